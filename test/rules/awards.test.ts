import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { awardFor } from '../../rules/round/match/awards.ts';
import { addRound } from '../../rules/round/match/totals.ts';

const NOTHING = { lines: 0, pieces: 0, attack: 0, knockouts: 0, falls: 0, score: 0, timeMs: 0 };
const played = (playerId: string, figures = {}) => ({ playerId, ...NOTHING, ...figures });

describe('a match’s totals', () => {
  it('add up the rounds that each has played, and keep those who sat out', () => {
    const first = addRound([], [played('ann', { lines: 3 }), played('bob', { lines: 5 })]);
    const second = addRound(first, [played('ann', { lines: 4 }), played('cy')]);
    assert.deepEqual(
      second.map(({ playerId, rounds, lines }) => `${playerId} ${rounds} ${lines}`),
      ['bob 1 5', 'ann 2 7', 'cy 1 0'],
    );
  });
});

describe('an award', () => {
  const ace = { lines: 20, attack: 10, pieces: 60, score: 900, timeMs: 60_000 };
  const slow = { pieces: 6, timeMs: 60_000 };
  // prettier-ignore
  const cases = [
    ['is the rarest record that one holds', { ...ace, lines: 30, knockouts: 2 }, 'record knockouts 2'],
    ['is no record if it is shared', ace, 'deed attack 10'],
    ['is one’s best figure beside the leader’s', { ...ace, attack: 1, lines: 18 }, 'deed lines 18'],
    ['finds something in the slowest', { ...slow, pieces: 4 }, 'record patience 15'],
    ['counts pieces where nothing was cleared', { ...slow, pieces: 9 }, 'deed pieces 9'],
    ['claims no record of nothing', {}, 'deed rounds 1'],
  ] as const;
  for (const [title, figures, expected] of cases) {
    it(title, () => {
      const totals = addRound(
        [],
        [played('ace', ace), played('slow', slow), played('me', figures)],
      );
      const { kind, name, figure } = awardFor('me', totals);
      assert.equal(`${kind} ${name} ${figure}`, expected);
    });
  }

  it('goes also to someone whose turn never came', () => {
    assert.deepEqual(awardFor('me', []), { kind: 'deed', name: 'rounds', figure: 0 });
  });
});
