import fc from 'fast-check';
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { leadersOf, type Match } from '../../rules/round/match/match.ts';
import {
  followSeats,
  nextFixtureOf,
  openMatch,
  scoreRound,
  walkOver,
} from '../../rules/round/match/play.ts';
import { sampleSize } from '../support/sample-size.ts';

const seeds = (count: number) => Array.from({ length: count }, (_, seed) => `${seed + 1}`);

function win(match: Match, winnerId: string): Match {
  const placings = nextFixtureOf(match)!.playerIds.map((playerId) => ({
    playerId,
    place: playerId === winnerId ? 1 : 2,
    hasWon: playerId === winnerId,
  }));
  return scoreRound(match, placings);
}

it('a bracket of six gives the two top seeds byes, and lets them meet only in the final', () => {
  const met: string[] = [];
  let match = openMatch({ kind: 'bracket', wins: 1 }, seeds(6));
  for (let next = nextFixtureOf(match); next; next = nextFixtureOf(match)) {
    met.push(next.playerIds.join('-'));
    match = win(match, next.playerIds.toSorted()[0]);
  }
  assert.deepEqual(met, ['4-5', '3-6', '1-4', '2-3', '1-2']);
});

it('a bracket of any size that is played out has one champion, and a point for each who lost', () => {
  for (let size = 2; size <= 16; size++) {
    let match = openMatch({ kind: 'bracket', wins: 2 }, seeds(size));
    for (let next = nextFixtureOf(match); next; next = nextFixtureOf(match)) {
      match = win(match, next.playerIds[match.played % 2]);
    }
    const points = match.scores.reduce((sum, score) => sum + score.points, 0);
    assert.deepEqual([size, match.activeIds.length, points], [size, 1, size - 1]);
  }
});

it('a bracket ends in one champion who is still there, whoever wins, leaves or stays away', () => {
  const step = fc.record({ kind: fc.constantFrom('win', 'win', 'leave', 'away'), pick: fc.nat() });
  fc.assert(
    fc.property(fc.integer({ min: 2, max: 16 }), fc.infiniteStream(step), (size, steps) => {
      let seated = seeds(size);
      let match = openMatch({ kind: 'bracket', wins: 1 }, seated);
      for (let turns = 0, next = nextFixtureOf(match); next; next = nextFixtureOf(match)) {
        assert.ok(++turns < 2 * size && next.playerIds.every((id) => seated.includes(id)));
        const { kind, pick } = steps.next().value;
        if (kind === 'win') match = win(match, next.playerIds[pick % 2]);
        else if (kind === 'away') match = walkOver(match, next.playerIds.slice(pick % 2));
        else seated = seated.toSpliced(pick % seated.length, 1);
        match = followSeats(match, seated);
      }
      assert.deepEqual(
        leadersOf(match).map((id) => seated.includes(id)),
        [true],
      );
    }),
    { seed: 1, numRuns: sampleSize(300, 20_000) },
  );
});
