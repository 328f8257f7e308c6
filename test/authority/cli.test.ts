import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { homedir, hostname } from 'node:os';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { banner } from '../../authority/cli/banner.ts';
import { helpText, readCommandLine } from '../../authority/cli/command-line.ts';
import { parseEnvFile, readEnvFile } from '../../authority/cli/env-file.ts';
import { scratchFolder, serve } from '../support/in-process.ts';

function configurationOf(line: string, environment = {}, file = '') {
  const invocation = readCommandLine(line.split(' ').filter(Boolean), environment, () =>
    parseEnvFile(file),
  );
  assert.ok(invocation.wants === 'run');
  return invocation;
}

const optionsOf = (...given: Parameters<typeof configurationOf>) =>
  configurationOf(...given).options;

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
    ['--base-path /a/../b', {}, '', /^--base-path is "\/a\/..\/b", but must be a path such as/],
    ['--base-path https://home.test/tetris', {}, '', /must be a path such as/],
    ['--base-path /-', {}, '', /must be a path such as/],
    [
      '',
      {},
      'DATA_DIR="C:\\red-tetris"',
      /is "C:\\\\red-tetris", but must be a path on this system/,
    ],
    ['', {}, 'DATA_DIR=$HOME/tetris', /^DATA_DIR in \.env is "\$HOME\/tetris", but must be a path/],
    ['', {}, 'DATA_DIR=%APPDATA%/tetris', /with no variable/],
    ['', { DATA_DIR: '/srv/tetris\r' }, '', /^DATA_DIR is "\/srv\/tetris\\r"/],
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

  it('reads a base path with or without its slashes', () => {
    assert.deepEqual(
      ['/games/tetris', 'games/tetris/', '/'].map(
        (path) => optionsOf(`--base-path ${path}`).basePath,
      ),
      ['/games/tetris', '/games/tetris', ''],
    );
  });

  it('takes ~ for the home folder, and a backslash for a backslash', () => {
    const { data, password } = optionsOf(
      '',
      {},
      'DATA_DIR=~/tetris\nSERVER_PASSWORD="a\\red\\nose"',
    );
    assert.deepEqual([data, password], [join(homedir(), 'tetris'), 'a\\red\\nose']);
  });

  it('keeps to a misnamed folder that holds records, and says so', (t) => {
    const [before, folder] = [process.cwd(), scratchFolder()];
    process.chdir(folder);
    t.after(() => process.chdir(before));
    for (const [written, literal] of [
      ['~/tetris', '~/tetris'],
      ['"C:\\red-tetris"', 'C:\red-tetris'],
    ]) {
      mkdirSync(literal, { recursive: true });
      writeFileSync(join(literal, 'records.sqlite'), '');
      const { options, notes } = configurationOf('', {}, `DATA_DIR=${written}`);
      assert.equal(options.data, join(process.cwd(), literal));
      assert.match(notes.join(), /^DATA_DIR in \.env is taken literally, as ".*" holds records\.$/);
    }
  });

  it('passes over a HOST that Conda or the shell has set, and no other', () => {
    const machine = hostname() === 'localhost' ? [] : [hostname()];
    for (const HOST of ['x86_64-conda-linux-gnu', 'arm64-apple-darwin20.0.0', ...machine]) {
      const { options, notes } = configurationOf('', { HOST }, 'HOST=192.0.2.1');
      assert.equal(options.host, '192.0.2.1');
      assert.match(notes.join(), /^Not used, as other programs set it: HOST=/);
      assert.equal(optionsOf(`--host ${HOST}`).host, HOST);
    }
    assert.equal(optionsOf('', { HOST: 'localhost' }).host, 'localhost');
  });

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

describe('the banner', () => {
  const LAN = [
    { host: '192.0.2.5', adapter: 'Wi-Fi' },
    { host: '192.168.56.1', adapter: 'Ethernet 2' },
  ];
  const bannerOf = (...given: Parameters<typeof configurationOf>) =>
    banner(configurationOf(...given), 4242, LAN);

  it('has a QR code, and the local address before those on the network', () => {
    assert.match(
      bannerOf('--base-path /t'),
      /[▀▄█]{8}[^]*http:\/\/localhost:4242\/t\n.*http:\/\/192\.0\.2\.5:4242\/t\n.*http:\/\/192\.168\.56\.1:4242\/t \(Ethernet 2\)\n/,
    );
  });

  it('gives guests the proxy’s address, and not the port behind it', () => {
    const text = bannerOf('--trust-proxy --public-address home.test:5555 --base-path /t');
    assert.deepEqual(text.match(/https?:\S+/g), ['http://localhost:4242/t', 'https://home.test/t']);
  });

  it('says where each setting came from, and never what the password is', () => {
    const text = bannerOf(
      '--no-webrtc --port 1',
      { PORT: '2', MAX_ROOMS: '3' },
      'SERVER_PASSWORD=hunter2',
    );
    assert.match(
      text,
      /Password: +set\n.*\n +From flags: +--port=1, --no-webrtc\n +From variables: +MAX_ROOMS=3\n +From \.env: +SERVER_PASSWORD\n$/,
    );
    assert.doesNotMatch(text, /hunter2/);
  });

  const npm = {
    npm_lifecycle_event: 'start',
    npm_config_password: 'hunter2',
    npm_config_cert: 'x',
  };
  const slips: [string, object, string, RegExp][] = [
    ['a wrong name', {}, 'PASSWORD=hunter2', /Not used from \.env: PASSWORD\./],
    ['PowerShell’s spelling', {}, '$env:SERVER_PASSWORD="hunter2"', /From \.env: +nothing/],
    ['a -- that was swallowed', npm, '', /npm kept it: --password\. /],
  ];
  for (const [slip, environment, file, hint] of slips) {
    it(`says that there is no password after ${slip}`, () => {
      const text = bannerOf('', environment, file);
      assert.match(text, /Password: +none, so anyone/);
      assert.match(text, hint);
      assert.doesNotMatch(text, /hunter2/);
    });
  }
});

it('says plainly that a port is busy', async (t) => {
  const { port } = await serve(t);
  await assert.rejects(serve(t, ['--port', `${port}`]), {
    message: new RegExp(`^Port ${port} is in use`),
  });
});
