import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { suggestionFor } from '../../rules/bot/suggestion.ts';
import { cellsOf } from '../../rules/field/piece.ts';
import { edgeFrom, rerate, type Rating } from '../../rules/round/rating.ts';
import { settingsFrom, setupFor } from '../../rules/round/settings.ts';
import { balanceTeams, smallestTeamAmong } from '../../rules/round/teams.ts';
import { after, fieldFrom } from '../support/pictures.ts';

describe('making teams', () => {
  it('pairs the strongest with the weakest', () => {
    const players = [0, 3, -2, 0].map((edge, at) => ({
      id: `p${at}`,
      edge,
      wins: at,
      botLevel: null,
    }));
    assert.deepEqual(balanceTeams(players, 2), { p2: 0, p3: 1, p0: 1, p1: 0 });
  });

  it('opens a second team for a newcomer, but no third', () => {
    assert.deepEqual([[], [0, 0], [0, 0, 3]].map(smallestTeamAmong), [0, 1, 3]);
  });
});

describe('a suggested placement', () => {
  const field = fieldFrom('###..##### ###..#####');
  const withEdge = (edge: number) => setupFor(settingsFrom('versus'), { edge });

  it('fills the gap, wherever the piece has been moved', () => {
    const landing = suggestionFor(withEdge(2), after(field, 'slide_right'))!;
    assert.deepEqual(cellsOf(landing).map(String).sort(), ['3,18', '3,19', '4,18', '4,19']);
  });

  it('is only for the highest edges', () => {
    assert.equal(suggestionFor(withEdge(1), field), null);
  });
});

describe('a rating', () => {
  function rate(ratings: Rating[], points: number[]): Rating[] {
    const played = ratings.map((rating, at) => ({
      rating,
      performance: {
        edge: edgeFrom(rating),
        lines: points[at],
        attack: 0,
        knockouts: 0,
        timeMs: 120_000,
      },
    }));
    return rerate('points', played);
  }
  const gapOf = ([weak, strong]: Rating[]): number => edgeFrom(weak) - edgeFrom(strong);
  const unrated = { edge: 0, rounds: 0 };

  it('gives two who are a step and a half apart one step and two in turn', () => {
    let ratings = [unrated, unrated];
    const gaps = Array.from({ length: 24 }, () => gapOf((ratings = rate(ratings, [100, 223]))));
    const settled = gaps.slice(4);
    assert.deepEqual([...new Set(settled)].sort(), [1, 2]);
    assert.equal(settled.filter((gap) => gap === 2).length, 10);
  });

  it('gives a known player one step at most for a round of doing nothing', () => {
    const known = { edge: 0.25, rounds: 2 };
    assert.equal(gapOf(rate([known, known], [0, 300])), 1);
  });
});
