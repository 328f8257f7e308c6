import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { stackHeightOf } from '../../rules/field/board.ts';
import type { Field } from '../../rules/field/field.ts';
import { framesToMs } from '../../rules/frame.ts';
import { decodeUpPacket, encodeUpPacket } from '../../signalling/netcode/stream/up-packet.ts';
import { sampleSize } from '../support/sample-size.ts';
import { ScriptedPlayer } from '../support/scripted-player.ts';
import type { SimulatedPage } from '../support/simulated-page.ts';
import { simulate } from '../support/simulation.ts';
import type { World } from '../support/world.ts';

type Strategy = (page: SimulatedPage, world: World) => boolean;

/** Each says whether to begin a stall now. The first two peek at the authority, as no page could. */
const STRATEGIES: Record<string, Strategy> = {
  'rows are on their way': ({ round }, { game }) =>
    game.players[round!.header.seat!].incoming.length > 0,
  'its rival is in trouble': ({ round }, { game }) =>
    stackHeightOf(game.players[1 - round!.header.seat!].field.board) >= 14,
  'its stack is high or rows are pending': ({ predicted }) =>
    predicted!.pending.length > 0 || stackHeightOf(predicted!.board) >= 12,
};

/** A duel between equal players. Seat `seed % 2` stalls whenever the strategy says so. */
function duel(seed: number, strategy: Strategy) {
  const { world, pages } = simulate({
    seed,
    settings: { mode: 'versus', ruleset: seed % 4 < 2 ? 'modern' : 'classic' },
    network: { roundTripMs: 50 },
  });
  // They must try to win to the end. One who gave up after so many pieces would gain by any delay.
  for (const page of pages) page.player = new ScriptedPlayer(world.dice, Infinity, 20);
  const page = pages[seed % 2];
  let [stalls, restsUntil] = [0, 0];
  world.onFrame.push(() => {
    if (world.now < restsUntil || !strategy(page, world)) return;
    // Just short of the silence that would count as a drop.
    page.suffer({ ms: 2900, kind: 'both' });
    restsUntil = world.now + 3300;
    stalls++;
  });
  world.runUntil(() => world.records.length > 0);
  return { stalls, hasWon: world.records[0].winner === seed % 2 };
}

describe('a client that stalls on purpose', () => {
  const seeds = Array.from({ length: sampleSize(6, 250) }, (_, index) => index + 1);
  let honest: boolean[] | undefined;

  for (const [when, strategy] of Object.entries(STRATEGIES)) {
    it(`when ${when} wins no more often than in the same rounds without stalling`, (test) => {
      const fair = (honest ??= seeds.map((seed) => duel(seed, () => false).hasWon));
      const rounds = seeds.map((seed) => duel(seed, strategy));
      const gained = rounds.filter(({ hasWon }, index) => hasWon && !fair[index]).length;
      const lost = rounds.filter(({ hasWon }, index) => !hasWon && fair[index]).length;
      const stalls = rounds.reduce((sum, round) => sum + round.stalls, 0);
      const wins = fair.filter(Boolean).length;
      test.diagnostic(
        `of ${seeds.length}: ${wins} won fairly, ${wins + gained - lost} with ${stalls} stalls`,
      );
      assert.ok(stalls >= seeds.length / 2, `only ${stalls} stalls`);
      // A one-sided sign test at 1%, over the rounds that ended differently.
      assert.ok(gained - lost <= 2.33 * Math.sqrt(gained + lost), `gained ${gained}, lost ${lost}`);
    });
  }

  function idleDuel() {
    const round = simulate({ seed: 1, settings: { mode: 'versus' }, network: { roundTripMs: 0 } });
    for (const page of round.pages) page.player = null;
    round.world.runUntil(() => round.pages[0].view!.frame > 60);
    return round;
  }

  function dropUntil(page: SimulatedPage, world: World, isDone: (field: Field) => unknown) {
    world.runUntil(() => {
      if (isDone(page.predicted!)) return true;
      page.round!.act('hard_drop');
      return false;
    }, 600);
  }

  const topOut = (page: SimulatedPage, world: World) =>
    dropUntil(page, world, ({ ending }) => ending);

  it('delays a verdict by less than 10 s, though it keeps its socket open', () => {
    const { world, pages } = idleDuel();
    pages[0].isBlackedOut = true;
    topOut(pages[1], world);
    const fellAt = world.now;
    world.runUntil(() => world.records.length > 0);
    assert.ok(world.now - fellAt < 10_000);
  });

  it('does not win by keeping quiet about its own top-out until its rival has fallen', () => {
    const { world, pages } = idleDuel();
    // A stalled page has too few pieces in hand to fill an empty board.
    dropUntil(pages[0], world, ({ pieces }) => pieces >= 7);
    world.frames(10);
    pages[0].suffer({ ms: 2900, kind: 'both' });
    topOut(pages[0], world);
    topOut(pages[1], world);
    world.runUntil(() => world.records.length > 0);
    assert.equal(world.records[0].winner, 1);
  });

  it('puts penalties off for seconds, and then no longer, by never owning up to them', () => {
    const { world, pages } = idleDuel();
    const [cheat] = world.game.players;
    pages[0].tamper = (bytes) => encodeUpPacket({ ...decodeUpPacket(bytes)!, actions: [] });
    const delaysMs = Array.from({ length: 5 }, (_, index) => {
      const due = world.game.stopwatch.frame(world.now) + 20;
      cheat.receive({ rows: 1, due, sender: 1, hole: 0 });
      world.runUntil(() => cheat.field.received > index);
      return framesToMs(cheat.field.frame - due);
    });
    assert.ok(Math.max(...delaysMs) < 4000 && delaysMs.at(-1)! < 500, delaysMs.join());
  });
});
