import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { openReplay } from '../../signalling/protocol/replay-file.ts';

const FIXTURES = 'test/fixtures/v1';

describe('a replay file', () => {
  const text = readFileSync(`${FIXTURES}/modern.json`, 'utf8');
  const edited = (change: object) => JSON.stringify({ ...JSON.parse(text), ...change });

  it('opens after an editor has saved it again', () => {
    const resaved = `\uFEFF${JSON.stringify(JSON.parse(text), null, '\t').replaceAll('\n', '\r\n')}\r\n`;
    for (const encoding of ['utf8', 'utf16le'] as const)
      assert.deepEqual(openReplay(Buffer.from(resaved, encoding)), openReplay(Buffer.from(text)));
  });

  const faults = {
    'is empty': ' ',
    'is not JSON': 'GIF89a',
    'not a Red Tetris replay': '{"a":1}',
    'cut off': text.slice(0, 400),
    'too large': text.padEnd(17 * 2 ** 20),
    'newer Red Tetris': edited({ version: 3, seats: 'another layout' }),
    '"seed" is missing': edited({ seed: undefined }),
    'do not give the recorded score': edited({ seed: [1, 2, 3, 4] }),
  };
  for (const [cause, file] of Object.entries(faults)) {
    it(`is refused with its cause: ${cause}`, () => {
      const opened = openReplay(Buffer.from(file));
      assert.ok(
        opened.kind === 'refused' && opened.reason.includes(cause),
        JSON.stringify(opened).slice(0, 200),
      );
    });
  }
});
