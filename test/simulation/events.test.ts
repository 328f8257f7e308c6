import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { RoundSounds } from '../../web/app/effects/sound/round-sounds.ts';
import { SimulatedPage, type Network } from '../support/simulated-page.ts';
import { simulate } from '../support/simulation.ts';

const duel = (network: Network) =>
  simulate({
    seed: 3,
    settings: { mode: 'versus', ruleset: 'modern', rule: 'score' },
    network,
    goodPieces: 60,
  });

const serialsOf = (page: SimulatedPage, seat: number, kind: string) =>
  page.events.flatMap((entry) =>
    entry.seat === seat && entry.event.kind === kind && 'serial' in entry.event
      ? [entry.event.serial]
      : [],
  );
const upTo = (count: number) => Array.from({ length: count }, (_, index) => index + 1);

describe('a page’s events', () => {
  it('tell of each lock and warning once, on its own field and on its rival’s', () => {
    const { pages, finish } = duel({ roundTripMs: 200 });
    const { seats } = finish();
    assert.ok(seats.some(({ field }) => field.warnings > 0));
    for (const page of pages) {
      seats.forEach(({ field }, seat) => {
        assert.deepEqual(serialsOf(page, seat, 'lock'), upTo(field.pieces));
        assert.deepEqual(serialsOf(page, seat, 'warning'), upTo(field.warnings));
      });
    }
  });

  it('never come twice, even when corrections take the field through them again', () => {
    const {
      world,
      pages: [page],
      finish,
    } = duel({ roundTripMs: 200, jitterMs: 80, lossPercent: 20, duplicatePercent: 20 });
    world.frames(400);
    page.isBlackedOut = true;
    // Long enough to spend the allowance, so that the authority runs the field's gravity.
    world.frames(800);
    page.isBlackedOut = false;
    finish();
    assert.ok(page.view!.corrections > 0);
    const locks = serialsOf(page, 0, 'lock');
    assert.deepEqual(locks, upTo(locks.at(-1)!));
    const moves = page.events.filter(({ event }) => ['move', 'turn', 'hold'].includes(event.kind));
    assert.ok(moves.length > 0 && moves.length <= page.actionsPlayed);
  });

  it('leave out what a hidden tab has missed, and what a watcher came too late for', () => {
    const { world, pages } = duel({ roundTripMs: 50 });
    world.frames(300);
    pages[0].isHidden = true;
    world.frames(40);
    const { pieces } = world.game.players[1].field;
    world.frames(200);
    pages[1].player = null;
    world.frames(10);
    const watcher = new SimulatedPage(world, { roundTripMs: 50 }).join('watcher', { watch: true });
    pages[0].isHidden = false;
    pages[0].player = null;
    world.frames(20);
    assert.ok(watcher.view!.seats[1].field.pieces > pieces);
    assert.deepEqual(
      serialsOf(pages[0], 1, 'lock').filter((serial) => serial > pieces),
      [],
    );
    assert.deepEqual(watcher.view!.events, []);
  });

  it('tell of a drop that is pressed during a frame of a whole second', () => {
    const {
      world,
      pages: [page],
    } = duel({ roundTripMs: 50 });
    page.player = null;
    world.frames(300);
    page.isHidden = true;
    world.frames(60);
    page.round!.act('hard_drop');
    page.isHidden = false;
    world.frames(1);
    assert.deepEqual(serialsOf(page, 0, 'lock'), [1]);
  });

  it('are sounded for the countdown and the own field, and not for a rival’s', () => {
    const { world, pages } = duel({ roundTripMs: 50 });
    const heard: string[] = [];
    const sounds = new RoundSounds((name) => heard.push(name));
    pages[0].player = null;
    world.onFrame.push(() => sounds.hear(pages[0].view!, 'players'));
    world.runUntil(() => pages[0].view!.seats[1].field.pieces > 1);
    for (const action of ['move_left', 'hold', 'hard_drop'] as const) pages[0].round!.act(action);
    world.frames(20);
    assert.deepEqual(heard, ['count', 'count', 'count', 'go', 'move', 'hold', 'drop']);
  });
});
