// Whether edges give equal chances: seeded evenings in real rooms, on the virtual clock.

import { STREAM_VERSION } from '../../signalling/netcode/stream/version.ts';
import type { RoundResult } from '../../signalling/protocol/result.ts';
import { World } from '../support/world.ts';
import { report } from './report.ts';

const UNTOUCHED = 'untouched';
type Seat = number | typeof UNTOUCHED;

const PACKED = { stream: 'packed', version: STREAM_VERSION };
const EVENINGS = Number(process.env.EVENINGS ?? 10);
const ROUNDS = 10;
/** Automatic edges have two rounds to find out who is who. */
const ROUNDS_TO_SETTLE = 2;

/** The results of one room's rounds. A seat is a bot's level, or someone who never presses a key. */
export function playEvening(seed: number, seats: Seat[], choices: object, rounds: number) {
  const world = new World(seed);
  const mode = seats.length > 2 ? 'party' : 'versus';
  // On the packed stream, a host who only watches is spared a JSON state for every step.
  const host = world.join('the-tv', {
    mode,
    ruleset: 'modern',
    watch: true,
    host: true,
    ...PACKED,
  });
  const guests = seats.flatMap((seat) => {
    if (seat === UNTOUCHED) return world.join(UNTOUCHED, PACKED);
    host.send('room:add_bot', { level: seat });
    return [];
  });
  host.send('room:configure', choices);
  return Array.from({ length: rounds }, (): RoundResult => {
    for (const client of [...guests, host]) client.send('room:start');
    world.runUntil(() => world.game.outcome);
    return host.last('game:finished');
  });
}

function settledRounds(seats: Seat[], choices: object): RoundResult[] {
  return Array.from({ length: EVENINGS }, (_, evening) =>
    playEvening(evening + 1, seats, { ...choices, autoEdge: true }, ROUNDS).slice(ROUNDS_TO_SETTLE),
  ).flat();
}

function reportShare(
  figure: string,
  results: RoundResult[],
  counts: (result: RoundResult) => boolean,
  target: { words: string; holds: (percent: number) => boolean },
): void {
  const count = results.filter(counts).length;
  const percent = (100 * count) / results.length;
  const measured = `${percent.toFixed(0)} % (${count} of ${results.length})`;
  report({ figure, measured, target: target.words, holds: target.holds(percent) });
}

const isWonBy = (seat: number) => (result: RoundResult) =>
  result.winnerPlayerId === result.standings[seat].playerId;

const RULES = { survival: 'Last standing', knockouts: 'Knockouts' };

export function edges(): void {
  for (const [weak, strong] of [
    [1, 4],
    [2, 5],
  ]) {
    for (const [rule, name] of Object.entries(RULES)) {
      const figure = `Level ${weak} beats level ${strong}, ${name}`;
      reportShare(
        `${figure}, plain`,
        playEvening(0, [weak, strong], { rule }, 3 * EVENINGS),
        isWonBy(0),
        { words: 'under 5 %', holds: (percent) => percent < 5 },
      );
      reportShare(
        `${figure}, automatic edges`,
        settledRounds([weak, strong], { rule }),
        isWonBy(0),
        {
          words: '35 to 65 %',
          holds: (percent) => percent >= 35 && percent <= 65,
        },
      );
    }
  }
  for (const [rule, name] of Object.entries(RULES)) {
    const results = settledRounds([1, 3, 3, 5, UNTOUCHED], { rule });
    const party = `in a party of levels 1, 3, 3 and 5, ${name}`;
    reportShare(`Level 1 wins ${party}`, results, isWonBy(0), {
      words: '10 %',
      holds: (percent) => percent >= 10,
    });
    reportShare(
      `An untouched seat is last ${party}`,
      results,
      ({ standings }) => standings[4].place === standings.length,
      { words: '90 %', holds: (percent) => percent >= 90 },
    );
  }
}
