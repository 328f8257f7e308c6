import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { canPlay, ownStallOf } from '../../signalling/netcode/round-view.ts';
import { pick, seededDice } from '../support/fuzz.ts';
import { placementsShown, playBack } from '../support/placements.ts';
import { sampleSize } from '../support/sample-size.ts';
import type { Outage } from '../support/simulated-page.ts';
import { simulate, type Scenario } from '../support/simulation.ts';

/** A round of Pon-Trix takes several times as long to simulate as any other. */
const MODES = ['solo', 'versus', 'pontrix', 'party', 'solo', 'versus', 'versus', 'party'] as const;
const KINDS = ['both', 'both', 'up', 'down', 'cut'] as const;
const PARTY_PROMISE_MS = 6000;

/** A round in which each page suffers one outage, at a moment of its own. Some overlap. */
function stalledRound(seed: number) {
  const dice = seededDice(seed);
  const mode = MODES[seed % MODES.length];
  const ruleset = pick(dice, ['classic', 'modern', 'retro'] as const);
  const rule = mode === 'pontrix' || (mode !== 'solo' && dice(2)) ? 'score' : 'survival';
  const { world, pages, finish } = simulate({
    seed,
    settings: { mode, ruleset, rule },
    seats: mode === 'party' ? 3 : 2,
    network: { roundTripMs: dice(200), jitterMs: dice(40), lossPercent: pick(dice, [0, 0, 5]) },
    goodPieces: 45,
  });
  world.runUntil(() => world.game.stopwatch.isRunning(world.now));
  const stalls = pages.map((page, seat) => {
    const outage = { ms: 500 + dice(11_501), kind: pick(dice, KINDS), keepsPackets: dice(2) === 0 };
    const stall = { outage, before: 0, during: 0 };
    const startsAt = world.now + dice(12_000);
    const placed = () => placementsShown(page.events, seat).length;
    let stage = 'to come';
    world.onFrame.push(() => {
      if (stage === 'to come' && world.now >= startsAt && !world.game.outcome) {
        [stage, stall.before] = ['under way', placed()];
        page.suffer(outage);
      } else if (stage === 'under way' && !page.isCutOff) {
        [stage, stall.during] = ['over', placed() - stall.before];
      }
    });
    return stall;
  });
  return { mode, pages, stalls, record: finish() };
}

it('keeps every piece where its page showed it, through stalls of 0.5 to 12 s', (test) => {
  const rounds = sampleSize(16, 1000);
  const total = { promised: 0, inStalls: 0, newSockets: 0, penalties: 0 };
  for (let seed = 1; seed <= rounds; seed++) {
    const { mode, pages, stalls, record } = stalledRound(seed);
    pages.forEach((page, seat) => {
      const { outage, during } = stalls[seat];
      const label = `seed ${seed}, ${mode}, seat ${seat}, ${JSON.stringify(outage)}`;
      const { field, placements } = playBack(record, seat);
      assert.deepEqual(field, record.seats[seat].field, label);
      assert.deepEqual(page.view!.own!.board, field.board, label);
      if (mode === 'party' && outage.ms > PARTY_PROMISE_MS) return;

      // The last one standing plays on for a moment after the round is decided.
      const shown = placementsShown(page.events, seat).slice(
        0,
        field.ending ? Infinity : field.pieces,
      );
      assert.deepEqual(shown, placements, label);
      total.promised += shown.length;
      total.inStalls += during;
      total.newSockets += page.all('room:joined').length - 1;
      total.penalties += field.warnings;
    });
  }
  test.diagnostic(`${rounds} rounds: ${JSON.stringify(total)}`);
  assert.ok(Math.min(total.inStalls, total.newSockets, total.penalties) > rounds / 2);
});

/** A round that has run for two seconds, in which nobody presses anything unless told to. */
function calmRound(settings: Scenario['settings'], seats = 2) {
  const round = simulate({ seed: 1, settings, seats, network: { roundTripMs: 50 } });
  for (const page of round.pages) page.player = null;
  round.world.runUntil(() => round.pages[0].view!.frame >= 120);
  return round;
}

const blackout = (ms: number): Outage => ({ ms, kind: 'both' });

describe('a stalled page', () => {
  for (const kind of ['both', 'up', 'down', 'cut'] as const) {
    it(`warns within a second, plays on for 3 s and then holds its field (${kind})`, () => {
      const { world, pages } = calmRound({ mode: 'party' });
      pages[0].suffer({ ms: 6000, kind });
      const stalls = Array.from({ length: 300 }, () => {
        world.frames(1);
        return { stall: ownStallOf(pages[0].view!), canPlay: canPlay(pages[0].view!) };
      });
      const [warned, held] = ['warned', 'held'].map((name) =>
        stalls.findIndex(({ stall }) => stall === name),
      );
      assert.ok(warned >= 0 && warned < 60 && held >= 175 && held <= 195, `${warned} ${held}`);
      assert.equal(
        stalls.findLastIndex((each) => each.canPlay),
        held - 1,
      );
      assert.equal(pages[0].round!.act('hard_drop'), false);
    });
  }

  it('is never warned or marked on a sound link, however little happens', () => {
    const { world, pages } = calmRound({ mode: 'versus' });
    for (let frame = 0; frame < 600; frame++) {
      world.frames(1);
      assert.deepEqual(
        pages[0].view!.seats.map(({ stall }) => stall),
        [undefined, undefined],
      );
    }
  });

  it('is marked as waiting for its rivals, until it is back', () => {
    const { world, pages } = calmRound({ mode: 'party' });
    pages[0].suffer(blackout(2000));
    world.frames(75);
    assert.equal(pages[1].view!.seats[0].stall, 'waiting');
    world.frames(75);
    assert.equal(pages[1].view!.seats[0].stall, undefined);
  });

  it('catches up with the round without a leap', () => {
    const { world, pages } = calmRound({ mode: 'party' });
    pages[0].suffer(blackout(8500));
    for (let frame = 0; frame < 1300; frame++) {
      const before = pages[0].predicted!.frame;
      world.frames(1);
      assert.ok(pages[0].predicted!.frame - before <= 3, `on frame ${before}`);
    }
    assert.equal(pages[0].predicted!.frame, world.game.stopwatch.frame(world.now));
  });

  it('gets the whole warning of a penalty that was sent meanwhile', () => {
    const { world, pages } = calmRound({ mode: 'party', ruleset: 'classic' });
    const [victim] = world.game.players;
    pages[0].suffer(blackout(2500));
    victim.receive({ rows: 2, due: victim.field.frame + 20, sender: 1, hole: 0 });
    world.runUntil(() => pages[0].predicted!.pending.length > 0);
    const { frame, pending, received, setup } = pages[0].predicted!;
    assert.equal(received, 0);
    assert.ok(Math.abs(pending[0].due - frame - setup.ruleset.warning) <= 1);
    world.frames(60);
    assert.deepEqual([victim.field.received, pages[0].view!.corrections], [2, 0]);
  });

  it('keeps a solo pause that it made meanwhile', () => {
    const {
      world,
      pages: [page],
    } = calmRound({ mode: 'solo' });
    page.suffer({ ...blackout(2800), keepsPackets: true });
    world.frames(30);
    page.round!.act('hard_drop');
    const frame = page.round!.pause();
    page.send('game:pause', { frame });
    assert.equal(page.round!.unconfirmedPause, frame);
    world.frames(300);
    const { field } = world.game.players[0];
    assert.deepEqual(
      [field.frame, field.pieces, world.game.stopwatch.clock.stopAt, page.round!.unconfirmedPause],
      [frame, 1, frame, null],
    );
  });

  it('waits, after playing past a pause, until the round has come as far', () => {
    const { world, pages } = calmRound({ mode: 'versus' });
    pages[0].suffer({ ms: 4000, kind: 'cut' });
    world.runUntil(() => !pages[0].isCutOff);
    const { frame } = pages[0].predicted!;
    world.runUntil(() => canPlay(pages[1].view!));
    assert.equal(pages[0].view!.clock.state, 'countdown');
    world.runUntil(() => canPlay(pages[0].view!));
    assert.ok(Math.abs(pages[1].view!.frame - frame) <= 1);
  });
});

describe('an ultra', () => {
  for (const [when, frames, unranked] of [
    ['after a stall', 200, null],
    ['in a stall', 0, 'late'],
  ] as const) {
    it(`that ends ${when} has ${unranked ?? 'nothing'} against it`, () => {
      const {
        world,
        pages: [page],
        finish,
      } = calmRound({ mode: 'solo', goal: 'ultra' });
      page.suffer(blackout(2800));
      world.frames(frames);
      world.runUntil(() => !page.round!.act('hard_drop') && page.predicted!.ending);
      finish();
      assert.equal(page.room.result.standings[0].unranked, unranked);
    });
  }
});

describe('the allowance', () => {
  /** Whether a piece that is dropped early in a stall of 6 s is kept. */
  function survivesStall({ world, pages: [page] }: ReturnType<typeof calmRound>): boolean {
    page.suffer(blackout(6000));
    world.frames(30);
    page.round!.act('hard_drop');
    const { lastLock } = page.round!.view()!.own!;
    world.frames(400);
    return world.game.players[0].field.lastLock?.frame === lastLock!.frame;
  }

  it('is spent by one stall after another, and refills slowly', () => {
    const round = calmRound({ mode: 'party' });
    const kept = [survivesStall(round), survivesStall(round)];
    round.world.frames(4200);
    assert.deepEqual([...kept, survivesStall(round)], [true, false, true]);
  });

  it('is not spent while the round is paused', () => {
    const round = calmRound({ mode: 'party' });
    const { world, pages } = round;
    pages[0].send('game:pause');
    world.frames(5);
    pages[0].suffer(blackout(60_000));
    world.runUntil(() => !pages[0].isCutOff);
    world.frames(10);
    pages[0].send('game:resume');
    world.runUntil(() => canPlay(pages[0].view!));
    assert.equal(survivesStall(round), true);
  });
});
