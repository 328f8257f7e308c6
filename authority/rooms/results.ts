// A decided round is stored, then saved with the room's tally, and only then announced.

import { scoreRound } from '../../rules/round/match/play.ts';
import { addRound } from '../../rules/round/match/totals.ts';
import type { RoundRecord } from '../../rules/round/record.ts';
import type { RoundResult } from '../../signalling/protocol/result.ts';
import type { SavedRound } from '../ports.ts';
import type { Game } from '../round/game.ts';
import { resultOf } from '../round/result.ts';
import type { Context } from './context.ts';
import { withRatingsAfter } from './edges.ts';
import { isPerson, withProfiles } from './members.ts';
import type { RoomData, RoomMatch } from './room-data.ts';
import { withBossAfter } from './teams.ts';

/** A round that nobody played, and whose result nobody is left to see, is not worth the disk. */
export function conclude(room: RoomData, game: Game, context: Context): RoomData {
  game.stop();
  const record = game.takeRecord();
  if (hasPlay(record) || room.members.some(isPerson)) {
    context.emit({ event: 'store round', round: room.rounds, record });
  }
  const stage = { name: 'storing', result: resultOf(game, record) } as const;
  return { ...room, stage, activeAt: context.now };
}

/** The round that is given up is kept like any other, but its result interrupts nobody. */
export function giveUpSoloRound(room: RoomData, context: Context): void {
  const game = context.game();
  if (room.stage.name !== 'running' || !game) return;
  for (const player of game.players) game.resign(player, context.now);
  const record = game.takeRecord();
  if (hasPlay(record)) context.emit({ event: 'store round', round: room.rounds, record });
}

function hasPlay({ seats }: RoundRecord): boolean {
  return seats.some(({ field }) => field.pieces > 0);
}

/** The store also answers for a solo round that was given up. That answer is ignored here. */
export function noteStored(
  room: RoomData,
  round: number,
  saved: SavedRound | null,
  context: Context,
): RoomData {
  if (room.stage.name !== 'storing' || round !== room.rounds) return room;
  const { result } = room.stage;
  const standings = result.standings.map((standing, seat) => ({
    ...standing,
    rank: saved?.ranks[seat] ?? null,
  }));
  context.emit({ event: 'save room', round });
  const replayId = saved?.replayId ?? null;
  return { ...room, stage: { name: 'saving', result: { ...result, standings, replayId } } };
}

export function announceResult(room: RoomData, round: number, context: Context): RoomData {
  if (room.stage.name !== 'saving' || round !== room.rounds) return room;
  const { result } = room.stage;
  const { winnerPlayerId, reason, replayId, standings } = result;
  const winner = standings.find(({ playerId }) => playerId === winnerPlayerId)?.name;
  context.emit({ event: 'game:finished', data: result });
  context.log('round finished', { winner, reason, saved: replayId !== null });
  return withResult(room, result, context.now);
}

/** The win also goes to a winner who has gone meanwhile, and is theirs when they come back. */
export function withResult(room: RoomData, result: RoundResult, endedAt: number): RoomData {
  const tallied = withProfiles(room, ({ id, wins }) => ({
    wins: wins + Number(result.winnerPlayerIds.includes(id)),
  }));
  return {
    ...withBossAfter(withRatingsAfter(tallied, result), result),
    match: room.match && withRound(room.match, result),
    stage: { name: 'finished', result, endedAt },
  };
}

function withRound(
  match: RoomMatch,
  { standings, winnerPlayerIds, replayId }: RoundResult,
): RoomMatch {
  if (match.championIds) return match;
  const placings = standings.map(({ playerId, place }) => ({
    playerId,
    place,
    hasWon: winnerPlayerIds.includes(playerId),
  }));
  const replayIds = replayId ? [...match.replayIds, replayId] : match.replayIds;
  return {
    ...match,
    progress: scoreRound(match.progress, placings),
    replayIds,
    totals: addRound(match.totals, standings),
  };
}
