// docs/bots.md is all that a bot's author reads, so it is held to the engine.

import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { promisify } from 'node:util';
import { PIECE_ACTIONS } from '../../rules/field/action.ts';
import { cellsOf, PIECE_TYPES, ROTATIONS, shapeOf, type Piece } from '../../rules/field/piece.ts';
import { RULESETS, type Ruleset } from '../../rules/field/ruleset.ts';
import { spawnPosition } from '../../rules/field/spawn.ts';
import { turnPiece, type Turn } from '../../rules/field/turn.ts';
import { ROOT } from '../../scripts/sources.mjs';
import { connect } from '../support/plain-client.ts';
import { startBuiltServer } from '../support/server.ts';
import { until } from '../support/until.ts';
import { World } from '../support/world.ts';

const MANUAL = readFileSync(join(ROOT, 'docs/bots.md'), 'utf8');

/** The rows of the first table under a heading, each by the names of the columns. */
function tableUnder(heading: string): Record<string, string>[] {
  const [table] = /(^\|.*\n)+/m.exec(MANUAL.split(`# ${heading}\n`)[1])!;
  const [names, , ...rows] = table
    .replaceAll('`', '')
    .replaceAll('−', '-')
    .trim()
    .split('\n')
    .map((line) =>
      line
        .split('|')
        .slice(1, -1)
        .map((cell) => cell.trim()),
    );
  return rows.map((row) => Object.fromEntries(row.map((cell, index) => [names[index], cell])));
}

function namesUnder(heading: string): string[] {
  return tableUnder(heading)
    .flatMap((row) => Object.values(row)[0].split(', '))
    .sort();
}

/** Finds each kick by offering the engine a board on which nothing else fits. */
function kicksOf(ruleset: Ruleset, from: Piece, turn: Turn): string {
  const found: string[] = [];
  const range = (length: number, first = 0) => Array.from({ length }, (_, index) => first + index);
  for (const dx of range(7, -3)) {
    for (const dy of range(7, -3)) {
      const rotation = ROTATIONS[(from.rotation + turn) % 4];
      const free = cellsOf({ ...from, rotation, x: from.x + dx, y: from.y + dy }).map(String);
      const rows = range(10).map((y) =>
        range(10)
          .map((x) => (free.includes(`${x},${y}`) ? '.' : 'G'))
          .join(''),
      );
      const turned = turnPiece(ruleset, { width: 10, hidden: 0, rows }, from, turn);
      if (turned) found[turned.kick] = `(${dx}, ${dy})`;
    }
  }
  return found.join(' ');
}

describe('the manual for bots', () => {
  it('names every member of a state, and every action', () => {
    const [script] = new World().round('versus', 2);
    assert.deepEqual(namesUnder('The state'), Object.keys(script.field()).sort());
    assert.deepEqual(namesUnder('Actions'), [...PIECE_ACTIONS].sort());
  });

  it('gives every shape, how it turns, and where it spawns under each ruleset', () => {
    const table = tableUnder('Shapes and spawning');
    for (const type of PIECE_TYPES) {
      const row = table.find(({ Piece }) => Piece === type)!;
      const box = row.Box.split(' ');
      let cells = box.flatMap((line, y) =>
        line.split('').flatMap((mark, x) => (mark === '#' ? [[x, y]] : [])),
      );
      for (const rotation of ROTATIONS) {
        assert.deepEqual(cells.toSorted(), shapeOf(type, rotation).toSorted());
        cells = cells.map(([x, y]) => [box.length - 1 - y, x]);
      }
      for (const [name, ruleset] of Object.entries(RULESETS)) {
        const { x, y } = spawnPosition(ruleset, type);
        assert.equal(row[name], `(${x}, ${y})`, `${type} under ${name}`);
      }
    }
  });

  it('gives every kick, in order', () => {
    const table = tableUnder('Kicks');
    const turns = ROTATIONS.flatMap((rotation) =>
      ([1, 2, 3] as const).map((turn) => ({ rotation, turn })),
    );
    for (const [name, ruleset] of Object.entries(RULESETS).filter(([, { kicks }]) => kicks)) {
      for (const type of PIECE_TYPES.filter((each) => each !== 'O')) {
        for (const { rotation, turn } of turns) {
          const row = table.find(({ Turn }) => Turn === `${rotation} → ${(rotation + turn) % 4}`)!;
          assert.equal(
            `(0, 0) ${row[type === 'I' ? `I, ${name}` : 'J, L, S, T, Z']}`,
            kicksOf(ruleset, { type, rotation, x: 3, y: 3 }, turn),
            `${type} ${row.Turn} under ${name}`,
          );
        }
      }
    }
  });

  it('has a sample that plays a round and then a match, and stops when the room closes', async (t) => {
    const server = await startBuiltServer({ args: ['--no-webrtc'], quickCountdowns: true });
    t.after(() => server.stop());
    const host = await (await connect(server.socketUrl)).join('arena', 'host', { mode: 'versus' });
    const [, sample] = /```js\n([^]*?)```/.exec(MANUAL)!;
    const args = ['--input-type=module', '-', server.socketUrl, 'arena'];
    const running = promisify(execFile)(process.execPath, args, { cwd: ROOT });
    running.child.stdin!.end(sample);

    for (const pieces of [5, 1, 1]) {
      await until(() => host.room.players[1]?.isReady);
      host.messages.length = 0;
      host.send('room:start');
      await until(() => host.field('p2')?.pieces >= pieces);
      host.send('game:resign');
      await until(() => host.all('game:finished').length > 0);
      if (host.room.round > 1) continue;
      host.send('room:configure', { ruleset: 'modern', match: { kind: 'firstTo', wins: 2 } });
      await until(() => host.room.match);
    }
    host.send('room:leave');
    assert.equal((await running).stdout, 'I won\nI won\nI won\nI am the champion\n');
  });
});
