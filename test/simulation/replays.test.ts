import assert from 'node:assert/strict';
import { it } from 'node:test';
import { GOAL_NAMES } from '../../rules/round/goal.ts';
import { MODE_NAMES } from '../../rules/round/mode.ts';
import { ballAt } from '../../rules/pong/journal.ts';
import { ballMarksOf, roundReplay } from '../../rules/replay/format.ts';
import { frameOfPiece, seek } from '../../rules/replay/playback.ts';
import { RULESET_NAMES } from '../../rules/field/ruleset.ts';
import { conflictIn, settingsFrom, resolveRules } from '../../rules/round/settings.ts';
import { contestOf } from '../../rules/round/sides.ts';
import { verdictOn } from '../../rules/round/verdict.ts';
import { openReplay } from '../../signalling/protocol/replay-file.ts';
import { simulate } from '../support/simulation.ts';
import { sampleSize } from '../support/sample-size.ts';

const DATE = '2026-01-01T00:00:00.000Z';
const everyChoice = MODE_NAMES.flatMap((mode) =>
  RULESET_NAMES.flatMap((ruleset) =>
    GOAL_NAMES.map((goal) => settingsFrom(mode, { ruleset, goal })),
  ),
).filter((settings) => !conflictIn(settings));

for (const settings of everyChoice) {
  it(`replays ${settings.mode} under ${settings.ruleset} rules (${settings.goal}) exactly, after any seeks`, () => {
    for (let seed = sampleSize(3, 1); seed <= 3; seed++) {
      const network = { roundTripMs: 70 * seed, jitterMs: 60, lossPercent: 10 };
      const { world, finish } = simulate({
        seed,
        settings,
        network,
        seats: settings.mode === 'party' ? 4 : 2,
      });
      const record = finish();
      const opened = openReplay(Buffer.from(JSON.stringify(roundReplay(record, DATE))));
      assert.ok(opened.kind === 'round', JSON.stringify(opened));

      const fields = opened.tracks.map((track) => {
        let cursor = seek(track, 0);
        for (let jumps = 0; jumps < 6; jumps++) {
          const frame = world.dice(record.frames);
          cursor = seek(track, frame, cursor);
          assert.deepEqual(cursor, seek(track, frame, seek(track, 0)));
        }
        const fifth = frameOfPiece(track, 5);
        assert.deepEqual(
          [fifth - 1, fifth].map((frame) => seek(track, frame).field.pieces >= 5),
          [false, true],
        );
        return seek(track, record.frames, cursor).field;
      });
      assert.deepEqual(
        fields,
        record.seats.map(({ field }) => field),
      );
      assert.deepEqual(
        verdictOn(
          resolveRules(settings),
          contestOf(fields.map((field) => ({ setup: field.setup, field }))),
          [],
        )?.places,
        opened.replay.seats.map(({ place }) => place),
      );
      const rally = world.game.pong?.rally;
      if (rally) {
        const { frame, ball, goals } = rally;
        assert.deepEqual(ballAt(ballMarksOf(opened.replay), frame), { frame, ball, goals });
      }
    }
  });
}

it('keeps five minutes of a fast duel under 50 kB', () => {
  const { world } = simulate({
    seed: 1,
    settings: { mode: 'versus', ruleset: 'modern', rule: 'score' },
    network: { roundTripMs: 50 },
    goodPieces: 1e6,
  });
  let frames = 0;
  world.runUntil(() => world.game.outcome || ++frames > 5 * 60 * 60);
  world.game.depart([world.game.players[1]], 'left', world.now);
  const record = world.records[0] ?? world.game.takeRecord();
  const seconds = record.seats.reduce((sum, { field }) => sum + field.frame / 60, 0) / 2;
  const actions = record.seats.flatMap(({ journal }) => journal).length;
  assert.ok(seconds > 60 && actions / seconds > 2 * 12, `${actions} actions in ${seconds} s`);
  assert.ok((JSON.stringify(roundReplay(record, DATE)).length * 300) / seconds < 50_000);
});
