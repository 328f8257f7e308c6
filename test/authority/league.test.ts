import assert from 'node:assert/strict';
import { it } from 'node:test';
import { fieldFrom } from '../support/pictures.ts';
import { Table } from '../support/table.ts';

it('sends a surge as three penalties, each due after 20 frames', () => {
  const { world, scripts } = new Table('versus', 2, { ruleset: 'league' }).start();
  const [player] = world.game.players;
  const { board, active } = fieldFrom('#......... ######iiii', { ruleset: 'league' });
  player.field = { ...player.field, board, active, difficultClears: 6 };
  scripts[0].input('soft_drop');
  assert.equal(scripts[0].field().chain, 5);
  scripts[0].input('hard_drop');
  const { pendingDue, frame } = scripts[1].field();
  assert.deepEqual(
    pendingDue,
    [2, 2, 1].map((rows) => ({ rows, frame: frame + 20 })),
  );
});
