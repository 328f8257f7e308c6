import type { Census } from '../../signalling/protocol/api.ts';
import type { Gateway } from '../gateway/gateway.ts';

export function censusOf({ rooms, clients }: Gateway): Census {
  const paths = { webrtc: 0, websocket: 0 };
  let watchers = 0;
  for (const { place, connection } of clients) {
    for (const personId of place?.people.keys() ?? []) {
      if (place?.room.isPlayer(personId)) paths[connection.path]++;
      else watchers++;
    }
  }
  const players = paths.webrtc + paths.websocket;
  const inUse = rooms.all.filter(({ attendance }) => attendance !== 'dormant');
  return { rooms: inUse.length, players, watchers, bots: rooms.botCount, paths };
}
