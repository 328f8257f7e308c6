// Whether edges give equal chances: seeded evenings in real rooms, on the virtual clock.

import { STREAM_VERSION } from '../../signalling/netcode/stream/version.ts';
import type { RoundResult } from '../../signalling/protocol/result.ts';
import { World } from '../support/world.ts';
import { report } from './report.ts';

const UNTOUCHED = 'untouched';
/** A bot's level, or someone who never presses a key. */
type Seat = number | typeof UNTOUCHED;

const EVENINGS = 6;
const ROUNDS = 9;
/** Automatic edges have two rounds to find out who is who. */
const ROUNDS_TO_SETTLE = 2;
const PLAIN_ROUNDS = 21;
const RULES = { survival: 'Last standing', knockouts: 'Knockouts' };

/** On the packed stream, a client is spared a JSON state for every step. */
const PACKED = { stream: 'packed', version: STREAM_VERSION };

function playEvening(seed: number, seats: Seat[], choices: object, rounds: number): RoundResult[] {
  const world = new World(seed);
  const mode = seats.length > 2 ? 'party' : 'versus';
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
  return Array.from({ length: rounds }, () => {
    for (const client of [...guests, host]) client.send('room:start');
    world.runUntil(() => world.game.outcome);
    return host.last('game:finished');
  });
}

function settledRounds(seats: Seat[], rule: string): RoundResult[] {
  return Array.from({ length: EVENINGS }, (_, evening) =>
    playEvening(evening + 1, seats, { rule, autoEdge: true }, ROUNDS).slice(ROUNDS_TO_SETTLE),
  ).flat();
}

function reportShare(
  figure: string,
  outcomes: boolean[],
  target: string,
  holds: (percent: number) => boolean,
): void {
  const count = outcomes.filter(Boolean).length;
  const percent = (100 * count) / outcomes.length;
  const measured = `${percent.toFixed(0)} % (${count} of ${outcomes.length})`;
  report({ figure, measured, target, holds: holds(percent) });
}

function isWonByFirstSeat({ winnerPlayerId, standings }: RoundResult): boolean {
  return winnerPlayerId === standings[0].playerId;
}

function duel(weak: number, strong: number, rule: string): void {
  const figure = `Level ${weak} beats level ${strong}, ${RULES[rule]}`;
  const plain = playEvening(0, [weak, strong], { rule }, PLAIN_ROUNDS).map(isWonByFirstSeat);
  reportShare(`${figure}, plain rules`, plain, 'under 5 %', (percent) => percent < 5);
  reportShare(
    `${figure}, automatic edges`,
    settledRounds([weak, strong], rule).map(isWonByFirstSeat),
    '35 to 65 %',
    (percent) => percent >= 35 && percent <= 65,
  );
}

function party(rule: string): void {
  const results = settledRounds([1, 2, 3, 4, UNTOUCHED], rule);
  const where = `in a party of levels 1 to 4, ${RULES[rule]}`;
  const wins = results.map(isWonByFirstSeat);
  const lastPlaces = results.map(({ standings }) => standings.at(-1)!.place === standings.length);
  reportShare(`Level 1 wins ${where}`, wins, '10 %', (percent) => percent >= 10);
  reportShare(`An untouched seat is last ${where}`, lastPlaces, '90 %', (percent) => percent >= 90);
}

export function edges(): void {
  for (const rule of Object.keys(RULES)) {
    duel(1, 4, rule);
    duel(2, 5, rule);
    party(rule);
  }
}
