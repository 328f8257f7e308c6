// What has just happened in a room, for the feed of a broadcast.

import type { EndReason } from '../../../rules/field/events.ts';
import { framesToMs } from '../../../rules/frame.ts';
import type { RoundView } from '../../../signalling/netcode/round-view.ts';
import type { RoomState } from '../../../signalling/protocol/events.ts';
import type { Look } from '../../ui/person.ts';

export const NEWS_MS = 9000;

export interface Subject extends Look {
  readonly id: string;
  readonly displayName: string;
}

type NewsEvent =
  | { readonly kind: 'knockout'; readonly by: Subject }
  | { readonly kind: 'fell' | 'out' | 'finished' | 'joined' | 'away' | 'back' | 'left' };

export type News = NewsEvent & {
  readonly key: string;
  readonly who: Subject;
  /** On the clock of `performance.now()`. */
  readonly at: number;
};

/** A departure is the room's news, and a stop is nobody's. */
const ENDINGS: Readonly<Partial<Record<EndReason, 'out' | 'finished'>>> = {
  topout: 'out',
  resigned: 'out',
  timeout: 'out',
  goal: 'finished',
};

/** Every fall and ending so far. Each is dated by its frame, so that old ones are never news. */
export function newsOfRound({ number, seats, frame, rules }: RoundView, now: number): News[] {
  return seats.flatMap((who) => {
    const about = (when: number): Pick<News, 'key' | 'who' | 'at'> => ({
      key: `${number} ${who.id} ${when}`,
      who,
      at: now - framesToMs(frame - when),
    });
    const { falls, ending } = who.field;
    const news = falls.map((fall): News => {
      const by = seats[fall.by ?? -1];
      return by
        ? { ...about(fall.frame), kind: 'knockout', by }
        : { ...about(fall.frame), kind: 'fell' };
    });
    // A best score stands after a top-out, so that alone puts nobody out.
    const hasOnlyFallen = rules.referee.standsAfterTopOut && ending?.reason === 'topout';
    const kind = hasOnlyFallen ? 'fell' : ending && ENDINGS[ending.reason];
    return ending && kind ? [...news, { ...about(ending.frame), kind }] : news;
  });
}

/** Who has come, gone, dropped or returned between two states of a room. */
export function newsOfRoom(before: RoomState, after: RoomState, at: number): News[] {
  const [earlier, present] = [playersOf(before), playersOf(after)];
  const tell = (who: Subject, kind: 'joined' | 'away' | 'back' | 'left'): News[] => [
    { key: `${who.id} ${kind} ${at}`, who, kind, at },
  ];
  const changes = present.flatMap((who) => {
    const was = earlier.find(({ id }) => id === who.id);
    if (!was) return tell(who, 'joined');
    if (was.isConnected === who.isConnected) return [];
    return tell(who, who.isConnected ? 'back' : 'away');
  });
  const gone = earlier.filter((who) => !present.some(({ id }) => id === who.id));
  return [...changes, ...gone.flatMap((who) => tell(who, 'left'))];
}

/** Those who have a seat, or wait for one. */
function playersOf({ players, watchers }: RoomState): (Subject & { isConnected: boolean })[] {
  return [...players, ...watchers.filter(({ wantsSeat }) => wantsSeat)];
}
