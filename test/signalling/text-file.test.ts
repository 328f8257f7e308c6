import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { readEnvFile } from '../../authority/cli/env-file.ts';
import { openReplay } from '../../signalling/protocol/replay-file.ts';
import { scratchFolder } from '../support/in-process.ts';

const replay = readFileSync('test/fixtures/v1/ten.json', 'utf8').replace('{', '{"note":"é",');

const faults: [string, (text: string) => Buffer, string][] = [
  ['Windows-1252', (text) => Buffer.from(text, 'latin1'), 'it is not valid UTF-8 text'],
  [
    'UTF-16 without a mark',
    (text) => Buffer.from(text.replace('é', 'e'), 'utf16le'),
    'it holds NUL characters, so it is not UTF-8 text',
  ],
  [
    'UTF-16 that is cut off',
    (text) => Buffer.from(`\uFEFF${text}`, 'utf16le').subarray(0, -1),
    'it is not valid UTF-16LE text',
  ],
];

for (const [form, encode, fault] of faults) {
  describe(`a file in ${form}`, () => {
    it('stops the start if it is .env, and the error says why', () => {
      const path = join(scratchFolder(), '.env');
      writeFileSync(path, encode('SERVER_PASSWORD=sésame\n'));
      assert.throws(() => readEnvFile(path), {
        message: `${path} cannot be read: ${fault}. Save it as UTF-8.`,
      });
    });

    it('is refused as a replay, with the cause', () => {
      assert.deepEqual(openReplay(encode(replay)), {
        kind: 'refused',
        fault: 'not_replay',
        reason: `That file is not a Red Tetris replay: ${fault}.`,
      });
    });
  });
}
