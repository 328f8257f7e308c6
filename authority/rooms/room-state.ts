import type { ListedRoom, PlayerInfo, RoomState } from '../../signalling/protocol/events.ts';
import type { Seat } from './member.ts';
import type { Room } from './room.ts';

/** A room as its members see it. */
export function roomState(room: Room, now: number): RoomState {
  const { roster } = room;
  return {
    ...room.settings,
    phase: room.phase,
    hostPlayerId: roster.host?.id ?? null,
    listed: room.isListed,
    players: roster.seats.map((seat) => playerInfo(room, seat, now)),
    watchers: roster.watchers.map(({ id, name, wantsSeat }) => ({ id, name, wantsSeat })),
    closed: room.closed,
    result: room.round?.result ?? null,
  };
}

function playerInfo(room: Room, seat: Seat, now: number): PlayerInfo {
  const game = room.round?.game;
  const player = game?.playerOf(seat.id);
  return {
    id: seat.id,
    name: seat.name,
    isAlive: player ? !player.field.ending : room.phase !== 'running',
    isReady: seat.isReady,
    isConnected: !seat.drop,
    isBot: seat.botLevel !== null,
    botLevel: seat.botLevel,
    wins: seat.wins,
    handicap: seat.handicap,
    targetPlayerId: (player && game?.targetOf(player)?.id) ?? null,
    graceMs: seat.drop && Math.round(room.heldUntil(seat) - now),
  };
}

/** A room as anyone sees it in the menu, or null if its host has not listed it. */
export function listing({
  id,
  settings,
  phase,
  roster,
  mode,
  isListed,
  closed,
}: Room): ListedRoom | null {
  if (!isListed || closed || !roster.host) return null;
  return {
    ...settings,
    roomId: id,
    phase,
    hostName: roster.host.name,
    players: roster.seats.length,
    seats: mode.maxSeats,
    watchers: roster.watchers.length,
  };
}
