import assert from 'node:assert/strict';
import { it } from 'node:test';
import { openingGame, placePiece, playMove, type TenGame } from '../../rules/ten/game.ts';
import { TEN_PIECES } from '../../rules/ten/pieces.ts';

const [SINGLE, LYING_PAIR, BIG_SQUARE] = [0, 1, 10];

function game(picture: string, slots: (number | null)[]): TenGame {
  const rows = picture.split(' ');
  const grid = Array.from({ length: 10 }, (_, y) =>
    (rows[y] || '..........').split('').map((mark) => Number(mark === '#')),
  );
  return { grid, slots, step: 0, score: 0, ended: false, last: null };
}

it('has 19 pieces, weighted as the rules say', () => {
  const listed = TEN_PIECES.map(({ cells, weight }) => `${cells.length}:${weight}`).join(' ');
  assert.equal(
    listed,
    '1:4 2:2 2:2 3:2 3:2 4:2 4:2 5:2 5:2 4:4 9:4 3:1 3:1 3:1 3:1 5:1 5:1 5:1 5:1',
  );
});

it('lays a piece to the right of its spot, and below it', () => {
  const next = placePiece(game('', [BIG_SQUARE, SINGLE, null]), { slot: 0, x: 4, y: 1 }) as TenGame;
  assert.deepEqual(
    next.grid.slice(0, 5).map((row) => row.map((cell) => (cell ? '#' : '.')).join('')),
    ['..........', '....###...', '....###...', '....###...', '..........'],
  );
});

it('clears a row and a column together, and pays for their crossing once', () => {
  const next = placePiece(game(`.######### ${'#......... '.repeat(9)}`, [SINGLE, SINGLE, null]), {
    slot: 0,
    x: 0,
    y: 0,
  }) as TenGame;
  assert.deepEqual(
    [next.score, next.grid.flat().some(Boolean), next.slots],
    [20, false, [null, SINGLE, null]],
  );
});

it('refuses an empty slot, an overlap and the edge', () => {
  const start = game('#.........', [LYING_PAIR, null, SINGLE]);
  const answers = [
    { slot: 1, x: 3, y: 3 },
    { slot: 0, x: 0, y: 0 },
    { slot: 0, x: 9, y: 0 },
  ].map((move) => placePiece(start, move));
  assert.deepEqual(answers, ['no_piece_found', 'piece_did_not_fit', 'piece_did_not_fit']);
});

it('deals three more only when all are used, and the same for one seed', () => {
  const next = playMove(
    { ...game('', [null, SINGLE, null]), step: 2 },
    { slot: 1, x: 0, y: 0 },
    [1, 2, 3, 4],
  ) as TenGame;
  assert.ok(next.slots.every((slot) => slot !== null));
  assert.deepEqual(openingGame([1, 2, 3, 4]), openingGame([1, 2, 3, 4]));
});

it('ends when no offered piece fits', () => {
  const next = placePiece(game('#.#.#.#.#. .......... '.repeat(5), [SINGLE, BIG_SQUARE, null]), {
    slot: 0,
    x: 1,
    y: 1,
  }) as TenGame;
  assert.deepEqual(
    [next.ended, placePiece(next, { slot: 1, x: 0, y: 0 })],
    [true, 'finished_game'],
  );
});
