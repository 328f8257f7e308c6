import { Pilot } from '../../authority/bots/pilot.ts';
import { Game } from '../../authority/round/game.ts';
import { framesToMs } from '../../rules/frame.ts';
import { settingsFrom, setupFor, type RoundSettings } from '../../rules/round/settings.ts';
import { seededDice } from '../support/fuzz.ts';
import { INSTANT_PLANNER, seedFrom } from '../support/world.ts';
import { report } from './report.ts';

function play(
  settings: RoundSettings,
  levels: number[],
  seed: number,
  mostPieces = Infinity,
): Game {
  const dice = seededDice(seed);
  const entrants = levels.map((botLevel, seat) => ({
    id: `${seat}`,
    name: 'bot',
    displayName: 'Bot',
    colour: seat,
    face: 0,
    driver: 'bot' as const,
    botLevel,
    engine: null,
    setup: mostPieces < Infinity ? { ...setupFor(settings), levelRise: null } : setupFor(settings),
  }));
  const game = new Game(
    settings,
    entrants,
    {
      hireBot: (order) => new Pilot(order, INSTANT_PLANNER),
      newSeed: () => seedFrom(dice),
    },
    0,
  );
  const [first] = game.players;
  for (let now = 0; !game.outcome && first.field.pieces < mostPieces; now += framesToMs(1)) {
    game.tick(now);
    game.takeEvents();
  }
  return game;
}

export function bots(): void {
  for (const ruleset of ['modern', 'classic'] as const) {
    for (const level of [2, 3, 4, 5]) {
      const winners = Array.from(
        { length: 10 },
        (_, seed) =>
          play(settingsFrom('versus', { ruleset }), [level, level - 1], seed).outcome!.winners[0],
      );
      const wins = winners.filter((winner) => winner === 0).length;
      report({
        figure: `Level ${level} beats level ${level - 1}, ${ruleset} rules`,
        measured: `${wins} of 10`,
        target: '8',
        holds: wins >= 8,
      });
    }
  }
  const began = performance.now();
  const { pieces, attack, frame } = play(
    settingsFrom('solo', { ruleset: 'modern' }),
    [5],
    1,
    10_000,
  ).players[0].field;
  const pace = `${((pieces * 60) / frame).toFixed(1)} a second, ${((performance.now() - began) / pieces).toFixed(1)} ms of thought each`;
  report({
    figure: 'Pieces that level 5 survives alone',
    measured: `${pieces} (${pace})`,
    target: '10,000',
    holds: pieces >= 10_000,
  });
  report({
    figure: 'Rows that level 5 sends a piece',
    measured: (attack / pieces).toFixed(2),
    target: '0.45',
    holds: attack / pieces >= 0.45,
  });
}
