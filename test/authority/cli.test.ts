import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { banner } from '../../authority/cli/banner.ts';
import { helpText, readCommandLine } from '../../authority/cli/command-line.ts';
import { parseEnvFile, readEnvFile } from '../../authority/cli/env-file.ts';
import { scratchFolder, serve } from '../support/in-process.ts';

function optionsOf(line: string, environment = {}, file = '') {
  const invocation = readCommandLine(line.split(' ').filter(Boolean), environment, () =>
    parseEnvFile(file),
  );
  assert.ok(invocation.wants === 'run');
  return invocation.options;
}

describe('the command line', () => {
  it('lets a flag beat its variable, which beats .env', () => {
    const ports = [
      optionsOf(''),
      optionsOf('', {}, 'PORT=1'),
      optionsOf('', { PORT: '2' }, 'PORT=1'),
      optionsOf('--port=3', { PORT: '2' }, 'PORT=1'),
    ];
    assert.deepEqual(
      ports.map(({ port }) => port),
      [4242, 1, 2, 3],
    );
    assert.deepEqual(
      [optionsOf('', { WEBRTC: 'off' }).webrtc, optionsOf('--no-webrtc', { WEBRTC: 'on' }).webrtc],
      [false, false],
    );
  });

  it('reads a public address with or without a port', () => {
    const read = (text: string) =>
      Object.values(optionsOf(`--public-address ${text}`).publicAddress!);
    assert.deepEqual(['home.test', 'home.test:9', '2001:db8::1', '[2001:db8::1]:9'].map(read), [
      ['home.test', undefined],
      ['home.test', 9],
      ['2001:db8::1', undefined],
      ['2001:db8::1', 9],
    ]);
  });

  const faults: [string, object, string, RegExp][] = [
    ['--port 70000', {}, '', /^--port is "70000", but must be a whole number from 0 to 65535\.$/],
    ['--port', {}, '', /--port needs a value/],
    ['--password --https-only', {}, '', /--password needs a value/],
    ['--prot 1', {}, '', /no flag --prot/],
    ['--https-only=no', {}, '', /takes no value/],
    ['--cert a.pem', {}, '', /go together/],
    ['--public-address http://home.test', {}, '', /host name or an IP address/],
    ['', { TRUST_PROXY: 'maybe' }, '', /^TRUST_PROXY is "maybe"/],
    ['', {}, 'MAX_ROOMS=0', /^MAX_ROOMS in \.env is "0"/],
    ['', {}, '\nSERVER_PASSWORD hunter2', /line 2: write it as SERVER_PASSWORD=value/],
    ['', {}, 'server_password=hunter2', /write it as SERVER_PASSWORD/],
    ['', {}, 'SERVER_PASSWORD=“hunter2”', /curly quotes/],
    ['', {}, 'SERVER_PASSWORD="hunter2', /never closed/],
    ['', {}, 'SERVER_PASSWORD=hunter#2', /put the value in quotes/],
    ['', {}, 'SERVER_PASSWORD=#hunter2', /put the value in quotes/],
  ];
  for (const [line, environment, file, message] of faults) {
    it(`names the fault in ${line || file.trim() || JSON.stringify(environment)}`, () => {
      assert.throws(() => optionsOf(line, environment, file), { message });
    });
  }

  it('reads .env as editors save it', () => {
    const text =
      '\uFEFF# ours\r\nexport PORT = 5000 # why not\r\n\r\nSERVER_PASSWORD="é #1"\r\nOTHER junk\r\n';
    const path = join(scratchFolder(), '.env');
    for (const bytes of [
      Buffer.from(text),
      Buffer.from(text, 'utf16le'),
      Buffer.from(text, 'utf16le').swap16(),
    ]) {
      writeFileSync(path, bytes);
      assert.deepEqual(readEnvFile(path), { PORT: '5000', SERVER_PASSWORD: 'é #1' });
    }
  });

  it('takes a name that starts with a dash as a command’s argument, wherever the flags are', () => {
    const read = (line: string) => {
      const invocation = readCommandLine(line.split(' '), {}, () => ({}));
      return invocation.wants === 'run'
        ? [...invocation.words, invocation.options.port]
        : invocation.wants;
    };
    for (const name of ['-dash-', '--x', '-h-', '---', '-hv', '-1-']) {
      for (const line of [
        `remove-name ${name} --port 1`,
        `remove-name --port 1 ${name}`,
        `--port=1 remove-name ${name}`,
        `remove-name --port=1 -- ${name}`,
      ])
        assert.deepEqual(read(line), ['remove-name', name, 1], line);
    }
    assert.deepEqual(['remove-name --help', 'remove-name -h', 'remove-name -- --help'].map(read), [
      'help',
      'help',
      ['remove-name', '--help', 4242],
    ]);
    assert.throws(() => read('remove-name bob --dta x'), /no flag --dta/);
  });

  it('lists each flag with its variable', () => {
    assert.match(
      helpText(),
      /--no-webrtc +WEBRTC=off[^]*--max-per-address <number> +MAX_PER_ADDRESS/,
    );
  });
});

it('prints the local and the LAN address, and a QR code', () => {
  assert.match(
    banner(optionsOf(''), 4242, '192.0.2.5'),
    /http:\/\/localhost:4242\n.*http:\/\/192\.0\.2\.5:4242\n[^]*[▀▄█]{8}/,
  );
});

it('says plainly that a port is busy', async (t) => {
  const { port } = await serve(t);
  await assert.rejects(serve(t, ['--port', `${port}`]), {
    message: new RegExp(`^Port ${port} is in use`),
  });
});
