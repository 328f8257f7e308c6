import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { it } from 'node:test';
import { DEFAULT_SETTINGS } from '../../web/app/settings/schema.ts';
import { readSettingsFile, writeSettingsFile } from '../../web/app/settings/settings-file.ts';

const TEXT = readFileSync('test/fixtures/settings-file-v1/settings.json', 'utf8');
const { format, version, ...SAVED } = JSON.parse(TEXT);
const WHOLE = {
  settings: { ...DEFAULT_SETTINGS, ...SAVED, musicVolume: SAVED.volume },
  ignored: [],
};
const read = (content) => readSettingsFile(new Blob([content]));
const fileWith = (entries: object) => JSON.stringify({ format, version, ...entries });

it('imports a file of version 1 the same however an editor has saved it', async () => {
  const utf16 = Buffer.from(`\uFEFF${TEXT}`, 'utf16le');
  const forms = [TEXT, `\uFEFF${TEXT}`, TEXT.replaceAll('\n', '\r\n'), utf16];
  for (const form of [...forms, Buffer.from(utf16).swap16()]) {
    assert.deepEqual(await read(form), WHOLE);
  }
});

it('imports what it exports', async () => {
  assert.deepEqual(await read(writeSettingsFile(WHOLE.settings)), WHOLE);
});

it('imports the settings that the first release stored', async () => {
  const text = readFileSync('test/fixtures/v1/settings.txt', 'utf8');
  const { version: _, ...stored } = JSON.parse(text);
  assert.deepEqual(await read(text), {
    settings: { ...DEFAULT_SETTINGS, ...stored, musicVolume: 15 },
    ignored: [],
  });
});

it('takes nothing but settings from a file, and names the rest', async () => {
  assert.deepEqual(
    await read(fileWith({ arrMs: 0, token: 'secret', keys: { harddrop: ['KeyV'] } })),
    {
      settings: { ...DEFAULT_SETTINGS, arrMs: 0 },
      ignored: ['token', 'keys.harddrop'],
    },
  );
});

it('reads the name of a key or a button in any case', async () => {
  const typed = { keys: { hold: ['Keyv', 'SHIFTLEFT', 'MediaStop'] }, pad: { hold: ['axis2-'] } };
  const { keys, pad } = Reflect.get(await read(fileWith(typed)), 'settings');
  assert.deepEqual([keys.hold, pad.hold], [['KeyV', 'ShiftLeft', 'MediaStop'], ['Axis2-']]);
});

it('names what is wrong with a file', async () => {
  const cases: [string | Buffer, RegExp][] = [
    [' \n', /is empty/],
    [TEXT.slice(0, 200), /not whole JSON/],
    [TEXT.padEnd(70_000), /too large/],
    [Buffer.from(TEXT, 'latin1'), /not valid UTF-8/],
    ['[]', /holds no Red Tetris settings/],
    [readFileSync('test/fixtures/v1/ten.json'), /holds no Red Tetris settings/],
    [fileWith({ version: 2 }), /newer Red Tetris/],
    [fileWith({ version: 'one' }), /version must be a number/],
    [fileWith({ dasMs: 9000 }), /dasMs is 9000. It must be a number from 0 to 400/],
    [fileWith({ keys: { hold: ['v'] } }), /keys.hold.0 is "v". It must be a name such as KeyX/],
    [fileWith({ ghost: null }), /ghost is null. It must be true or false/],
    [fileWith({ keys: { left: ['Escape'] } }), /keys.left.0 is "Escape". That key belongs to/],
    [fileWith({ keys: { left: ['escape'] } }), /"Escape". That key belongs to/],
    [fileWith({ keys: { left: ['Left'] } }), /"Left". It must be a name such as KeyX/],
    [fileWith({ keys: { left: ['Button1'] } }), /"Button1". It must be a name such as KeyX/],
    [fileWith({ pad: { left: ['Axis0'] } }), /"Axis0". It must be a name such as Button3/],
    [fileWith({ keys: { left: Array(5).fill('KeyJ') } }), /a list of up to 4 keys/],
    [fileWith({ keys: 'wasd' }), /keys is "wasd". It must give the bindings/],
    [fileWith({ theme: 'pink' }), /It must be system, dark or light/],
  ];
  for (const [content, cause] of cases)
    assert.match(Reflect.get(await read(content), 'fault'), cause);
});
