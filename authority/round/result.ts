import { ownEndingOf } from '../../rules/field/field.ts';
import { hasIdledOut } from '../../rules/field/time-limits.ts';
import { framesToMs } from '../../rules/frame.ts';
import { whyUnranked } from '../../rules/round/ranking.ts';
import type { RoundRecord } from '../../rules/round/record.ts';
import { talliesOf } from '../../rules/round/tally.ts';
import type { RoundResult, Standing } from '../../signalling/protocol/result.ts';
import type { Game } from './game.ts';
import { contenderOf } from './judge.ts';

/** A decided round as it is announced, but for what only the store knows. */
export function resultOf(
  { players, rules, outcome, pong }: Game,
  record: RoundRecord,
): RoundResult {
  const tallies = talliesOf(rules.referee, players.map(contenderOf));
  const standings = record.seats.map((seat, index): Standing => {
    const { name, displayName, colour, face, place, field } = seat;
    const { score, lines, pieces, attack, setup } = field;
    const { points = 0, sidePoints = 0, knockouts = 0, falls = 0 } = tallies[index] ?? {};
    return {
      playerId: players[index]?.id ?? '',
      name,
      displayName,
      colour,
      face,
      place,
      score,
      lines,
      pieces,
      attack,
      knockouts,
      falls,
      points,
      sidePoints,
      team: setup.team,
      edge: setup.edge,
      timeMs: Math.round(framesToMs(field.ending?.frame ?? record.frames)),
      ending: ownEndingOf(field),
      wasIdle: hasIdledOut(field),
      rank: null,
      unranked: whyUnranked(record, seat),
    };
  });
  const winnerPlayerIds = (outcome?.winners ?? []).flatMap((seat) => players[seat]?.id ?? []);
  return {
    rule: record.settings.rule,
    winnerPlayerId: winnerPlayerIds[0] ?? null,
    winnerPlayerIds,
    reason: record.reason,
    stopped: outcome?.stopped ?? null,
    replayId: null,
    standings,
    goals: pong?.rally.goals ?? null,
  };
}
