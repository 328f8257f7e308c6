import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { whyUnranked } from '../../rules/round/ranking.ts';
import { settingsFrom, setupFor, resolveRules } from '../../rules/round/settings.ts';

const TOP_OUT = { reason: 'topout', frame: 600 };
const AT_GOAL = { reason: 'goal', frame: 600 };

describe('a run of ten seconds', () => {
  const table = [
    ['that tops out', {}, null],
    ['that is endless and was paused', { wasPaused: true }, null],
    ['of 100 pieces', { pieces: 100 }, null],
    ['of 101 pieces', { pieces: 101 }, 'too_fast'],
    ['by a script', { driver: 'plain' }, 'scripted'],
    ['without a point', { score: 0 }, 'no_score'],
    ['that completes a sprint', { goal: 'sprint', ending: AT_GOAL }, null],
    ['that tops out in a sprint', { goal: 'sprint' }, 'unfinished'],
    [
      'that completes a paused sprint',
      { goal: 'sprint', ending: AT_GOAL, wasPaused: true },
      'paused',
    ],
    ['in a paused ultra', { goal: 'ultra', wasPaused: true }, 'paused'],
    ['in a duel', { mode: 'versus', score: 0 }, null],
  ] as const;
  for (const [title, run, reason] of table) {
    it(`${title} has ${reason ?? 'nothing'} against it`, () => {
      const { mode = 'solo', goal, wasPaused = false, driver = 'page', ...figures } = run;
      const settings = settingsFrom(mode, { goal });
      const setup = setupFor(settings);
      const field = { setup, frame: 600, pieces: 20, score: 110, ending: TOP_OUT, ...figures };
      assert.equal(
        whyUnranked({ settings, mode: resolveRules(settings).mode, wasPaused }, { driver, field }),
        reason,
      );
    });
  }
});
