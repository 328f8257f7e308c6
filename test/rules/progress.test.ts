import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { fewestPresses } from '../../rules/finesse.ts';
import { historyOf } from '../../rules/replay/history.ts';
import { openReplay } from '../../signalling/protocol/replay-file.ts';
import { fieldFrom } from '../support/pictures.ts';

describe('the fewest presses', () => {
  const { ruleset } = fieldFrom('', { ruleset: 'modern' }).setup;
  const along = (type, rotation, first: number, count: number, width = 10) =>
    Array.from({ length: count }, (_, index) =>
      fewestPresses({ ...ruleset, width }, { type, rotation, x: first + index, y: 18 }),
    ).join('');

  for (const [name, found, expected] of [
    ['an O', along('O', 0, 0, 9), '122101221'],
    ['a flat T', along('T', 0, 0, 8), '12101221'],
    ['a T that points down', along('T', 2, 0, 8), '34323443'],
    ['a flat I', along('I', 0, 0, 7), '1210121'],
    ['an upright I', along('I', 1, -2, 10), '2222112222'],
    ['an upright S', along('S', 1, -1, 9), '222112322'],
    ['an S that was turned twice', along('S', 2, 0, 8), '12101221'],
    ['an O on four columns', along('O', 0, 0, 3, 4), '101'],
    ['an O on twelve columns', along('O', 0, 0, 11, 12), '12321012321'],
  ]) {
    it(`for ${name} are ${expected}, from left to right`, () => assert.equal(found, expected));
  }
});

describe('a round’s history', () => {
  const open = (file: string) => {
    const opened = openReplay(readFileSync(`test/fixtures/${file}`));
    assert(opened.kind === 'round');
    return { ...opened, ...historyOf(opened.tracks) };
  };

  it('holds every row of attack once', () => {
    const { seats, tracks } = open('v1/modern.json');
    const sums = seats.map(({ slices }) => slices.reduce((sum, { attack }) => sum + attack, 0));
    assert(sums.some((sum) => sum > 0));
    assert.deepEqual(
      sums,
      tracks.map(({ checkpoints }) => checkpoints.at(-1)!.field.attack),
    );
  });

  it('rises to the top for the one who topped out', () => {
    const { seats, replay } = open('v1/classic.json');
    const { slices } = seats[1 - replay.winner!];
    assert(slices[0].stack < 10 && slices.at(-1)!.stack >= 19);
  });
});
