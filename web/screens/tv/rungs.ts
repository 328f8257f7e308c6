// Who stands where, for the ladder of a broadcast.

import type { RoomState } from '../../../signalling/protocol/events.ts';
import type { MatchState } from '../../../signalling/protocol/match.ts';
import type { Seat } from '../../ui/stage/seat.ts';
import { briefFigure } from '../../ui/stage/figures.ts';
import { lineOf, tableOf } from '../room/match/table.ts';
import type { Rung } from './ladder.ts';

/** A running round's own standings, and otherwise the match's. Winner-stays always has its line. */
export function rungsOf(room: RoomState, seats: readonly Seat[]): Rung[] {
  const { match, phase } = room;
  const isOfMatch = match && (phase !== 'running' || match.kind === 'winnerStays');
  return isOfMatch ? matchRungs(room, match) : roundRungs(room, seats);
}

function roundRungs(room: RoomState, seats: readonly Seat[]): Rung[] {
  const most = Math.max(1, ...seats.map(({ points }) => points));
  // The authority knows of departures, which can change the places that the boards show.
  const placeOf = ({ id, place }: Seat): number =>
    room.result?.standings.find(({ playerId }) => playerId === id)?.place ?? place;
  return seats
    .toSorted(
      (a, b) =>
        placeOf(a) - placeOf(b) || (a.setup.team ?? 0) - (b.setup.team ?? 0) || b.points - a.points,
    )
    .map((seat) => ({
      ...seat,
      place: placeOf(seat),
      team: seat.setup.team,
      figure: briefFigure(seat),
      share: seat.points / most,
      state: seat.lead === 0 ? 'out' : presenceOf(room, seat.id),
    }));
}

function matchRungs(room: RoomState, match: MatchState): Rung[] {
  const table = tableOf(match);
  const most = Math.max(1, ...table.map(({ points }) => points));
  return (lineOf(match) ?? table).map((entry) => ({
    ...entry,
    team: null,
    figure: entry.points,
    share: entry.points / most,
    state: presenceOf(room, entry.id),
  }));
}

function presenceOf({ players }: RoomState, playerId: string): Rung['state'] {
  const player = players.find(({ id }) => id === playerId);
  if (!player) return 'out';
  return player.isConnected ? 'in' : 'away';
}
