import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { publicView } from '../../authority/round/secrets.ts';
import type { Field } from '../../rules/field/field.ts';
import type { RoundRecord } from '../../rules/round/record.ts';
import { RULESET_NAMES } from '../../rules/field/ruleset.ts';
import { SimulatedPage, type Network } from '../support/simulated-page.ts';
import { simulate } from '../support/simulation.ts';
import { sampleSize } from '../support/sample-size.ts';

const outline = ({ board, score, lines, pieces, hold, ending }: Field) => ({
  board,
  score,
  lines,
  pieces,
  hold,
  ending,
});
const penaltiesIn = ({ seats }: RoundRecord) =>
  seats.flatMap(({ journal }) => journal).filter(({ kind }) => kind === 'penalty').length;

function assertAllAgree(pages: SimulatedPage[], record: RoundRecord, label: string) {
  pages.forEach(({ view }, own) => {
    assert.deepEqual(outline(view!.own!), outline(record.seats[own].field), label);
    record.seats.forEach(({ field }, seat) => {
      if (seat !== own)
        assert.deepEqual(publicView(view!.seats[seat].field as Field), publicView(field), label);
    });
  });
}

const cleanNetwork = (seed: number): Network => ({ roundTripMs: (seed * 50) % 300, jitterMs: 30 });

for (const [ruleset, forcedLevel] of [
  ...RULESET_NAMES.map((name) => [name] as const),
  ['modern', 20] as const,
]) {
  describe(`${ruleset} rules${forcedLevel ? ' at 20 rows a frame' : ''}`, () => {
    const settings = { mode: 'versus', rule: 'score', ruleset } as const;

    it('need no correction on a link without loss, up to a 250 ms round trip with jitter', () => {
      const seeds = sampleSize(6, 30);
      let penalties = 0;
      for (let seed = 1; seed <= seeds; seed++) {
        const { pages, finish } = simulate({
          seed,
          settings,
          forcedLevel,
          network: cleanNetwork(seed),
        });
        const record = finish();
        assertAllAgree(pages, record, `seed ${seed}`);
        pages.forEach((page, seat) => {
          const { field, journal } = record.seats[seat];
          assert.equal(page.view!.corrections, 0, `seed ${seed}`);
          assert.deepEqual(outline(page.predicted!), outline(field), `seed ${seed}`);
          assert.equal(journal.filter(({ kind }) => kind === 'action').length, page.actionsPlayed);
        });
        penalties += penaltiesIn(record);
      }
      assert.ok(penalties > seeds / 2, `only ${penalties} penalties were played`);
    });

    it('end with the same fields on both ends under loss, duplication and reordering', () => {
      for (let seed = 1; seed <= 20; seed += sampleSize(5, 1)) {
        const network = {
          roundTripMs: (seed * 50) % 300,
          jitterMs: 80,
          lossPercent: 5 + seed,
          duplicatePercent: 10,
        };
        const rule = seed % 2 ? 'score' : 'survival';
        const { pages, finish } = simulate({
          seed,
          settings: { ...settings, rule },
          forcedLevel,
          network,
        });
        assertAllAgree(pages, finish(), `seed ${seed}`);
      }
    });
  });
}

describe('a duel', () => {
  const duel = (seed: number, roundTripMs = 100) =>
    simulate({
      seed,
      settings: { mode: 'versus', ruleset: 'modern', rule: 'score' },
      network: { roundTripMs },
      goodPieces: 100,
    });

  it('converges after a blackout of five seconds', () => {
    for (let seed = 1; seed <= sampleSize(2, 8); seed++) {
      const { world, pages } = duel(seed);
      world.frames(400);
      pages[0].isBlackedOut = true;
      world.frames(300);
      pages[0].isBlackedOut = false;
      for (const page of pages) page.player = null;
      world.frames(90);
      const { corrections } = pages[0].view!;
      world.frames(120);
      assert.deepEqual(outline(pages[0].predicted!), outline(world.game.players[0].field));
      assert.equal(pages[0].view!.corrections, corrections);
    }
  });

  /** How far a field is ahead of the round's clock on each frame after its page began to cheat. */
  function leadsOf(cheat: (page: SimulatedPage, from: number) => void, frames: number) {
    const { world, pages } = duel(3);
    world.frames(200);
    for (const page of pages) page.player = null;
    cheat(pages[0], world.now);
    return Array.from({ length: frames }, () => {
      world.frames(1);
      return world.game.players[0].field.frame - world.game.stopwatch.frame(world.now);
    });
  }

  it('holds a page that stamps too fast within 6 frames ahead', () => {
    const leads = leadsOf((page, from) => (page.clock = (now) => from + (now - from) * 3), 300);
    assert.equal(Math.max(...leads), 6);
  });

  const laggards = {
    'falls silent': (page) => (page.isBlackedOut = true),
    'stamps too slow': (page, from) => (page.clock = (now) => from + (now - from) / 3),
  };
  for (const [name, cheat] of Object.entries(laggards)) {
    it(`lets a page that ${name} get no more than 10 s behind, and brings it back to 1 s`, () => {
      const leads = leadsOf(cheat, 1700);
      assert.ok(Math.min(...leads) < -300 && Math.min(...leads) >= -600, `${Math.min(...leads)}`);
      assert.ok(leads.at(-1)! >= -62, `${leads.at(-1)}`);
    });
  }

  it('keeps a hidden tab’s field falling, within a second of the clock', () => {
    const leads = leadsOf((page) => (page.isHidden = true), 600);
    assert.ok(Math.min(...leads) > -60, `${Math.min(...leads)}`);
  });

  it('stops for a dropped seat, leaves its field as last confirmed, and goes on after a reload', () => {
    const { world, pages } = duel(5, 200);
    world.frames(400);
    pages[1].drop();
    world.frames(10);
    const confirmed = world.game.players[1].field.frame;
    world.frames(90);
    const { stopAt } = world.game.stopwatch.clock;
    assert.deepEqual(
      [...world.game.players.map(({ field }) => field.frame), pages[0].predicted!.frame],
      [stopAt, confirmed, stopAt],
    );

    const back = new SimulatedPage(world, { roundTripMs: 200 }).join('seat1', {
      token: pages[1].token,
    });
    back.player = pages[1].player;
    world.runUntil(() => (back.view?.frame ?? 0) > stopAt! + 200);
    assert.ok(back.actionsPlayed > 20);
    assert.deepEqual([pages[0].view!.corrections, back.view!.corrections], [0, 0]);
  });

  it('keeps what a page has played beyond a pause that it hears of late', () => {
    const { world, pages } = duel(6, 50);
    world.frames(400);
    pages[0].isBlackedOut = true;
    pages[1].drop();
    world.frames(120);
    pages[0].isBlackedOut = false;
    world.frames(90);
    assert.ok(pages[0].predicted!.frame > world.game.stopwatch.clock.stopAt! + 90);
    assert.equal(pages[0].view!.corrections, 0);
    assert.deepEqual(pages[0].predicted, world.game.players[0].field);
  });

  it('is never won by ping: the last one standing must live through the frame of the top-out', () => {
    const { world, pages } = simulate({
      seed: 1,
      settings: { mode: 'versus' },
      network: { roundTripMs: 0 },
    });
    for (const page of pages) page.player = null;
    pages[1].network.roundTripMs = 600;
    world.runUntil(() => pages[0].view!.frame > 60);
    // The distant player tops out first, but is heard of last.
    for (const page of pages.toReversed()) {
      while (!page.round!.view()!.own!.ending) {
        if (!page.round!.act('hard_drop')) world.frames(1);
      }
      world.frames(2);
    }
    assert.deepEqual(
      world.game.players.map(({ field }) => field.ending !== null),
      [true, false],
    );
    world.runUntil(() => world.records.length > 0);
    const [near, far] = world.records[0].seats.map(({ field }) => field.ending?.frame ?? Infinity);
    assert.ok(far < near, `the near one fell on ${near}, the far one on ${far}`);
    assert.equal(world.records[0].winner, 0);
  });
});

describe('a solo round', () => {
  it('pauses on the frame that the page stamps, with no correction at any ping', () => {
    const {
      world,
      pages: [page],
      finish,
    } = simulate({
      seed: 2,
      settings: { mode: 'solo', ruleset: 'modern' },
      network: { roundTripMs: 250 },
    });
    for (const frame of [100, 200]) {
      world.runUntil(() => page.view!.frame >= frame);
      const stamp = page.round!.pause();
      page.send('game:pause', { frame: stamp });
      world.frames(200);
      assert.deepEqual(
        [page.view!.clock.state, page.predicted!.frame, world.game.players[0].field.frame],
        ['paused', stamp, stamp],
      );
      page.send('game:resume');
    }
    assert.equal(finish().wasPaused, true);
    assert.equal(page.view!.corrections, 0);
  });
});

describe('a party of 16', () => {
  it('keeps its packets small, and shows a late watcher every field but no secret', () => {
    const network = { roundTripMs: 80, jitterMs: 20, lossPercent: 3 };
    const { world, pages, finish } = simulate({
      seed: 4,
      seats: 16,
      settings: { mode: 'party', ruleset: 'modern' },
      network,
    });
    world.frames(500);
    const watcher = new SimulatedPage(world, network).join('watcher', { watch: true });
    const record = finish();
    assertAllAgree(pages, record, 'party');
    assert.deepEqual(
      watcher.view!.seats.map(({ field }) => field.board),
      record.seats.map(({ field }) => field.board),
    );
    assert.ok(watcher.view!.seats.every(({ field }) => field.queue.length === 5));
    assert.ok(Math.max(...[watcher, ...pages].flatMap(({ packetSizes }) => packetSizes)) <= 300);
  });
});
