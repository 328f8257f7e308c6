import envPaths from 'env-paths';
import { isIP } from 'node:net';
import { parseArgsStringToArgv } from 'string-argv';
import type { NamedAddress } from '../../signalling/server/candidates.ts';
import type { Engine } from '../bots/outside/engines.ts';
import { meantPath } from './paths.ts';

export interface Options {
  readonly port: number;
  /** Undefined listens on every interface. */
  readonly host: string | undefined;
  readonly lanHost: string | undefined;
  readonly publicAddress: NamedAddress | undefined;
  /** Empty, or a path such as `/games/tetris`, with no slash at its end. */
  readonly basePath: string;
  readonly webrtc: boolean;
  readonly httpsOnly: boolean;
  readonly cert: string | undefined;
  readonly key: string | undefined;
  readonly data: string;
  readonly password: string | undefined;
  readonly trustProxy: boolean;
  readonly maxRooms: number;
  readonly maxPerAddress: number;
  readonly engines: readonly Engine[];
}

export interface Reader<Value> {
  /** Ends the sentence "It must be …". */
  readonly expects: string;
  /** Null if the text is no such value. */
  readonly read: (text: string) => Value | null;
}

export interface Flag<Value> extends Reader<Value> {
  readonly name: string;
  readonly variable: string;
  /** What `--help` calls its value. A flag without one is a switch, which flips the default. */
  readonly takes?: string;
  /** For a flag that may be repeated: what stands between its values in the variable. Their lists are joined. */
  readonly separator?: RegExp;
  /** Its value may hold a secret, and is never printed. */
  readonly isSecret?: true;
  readonly fallback: Value;
  readonly help: string;
}

function wholeNumber(min: number, max: number): Reader<number> {
  return {
    expects: `a whole number from ${min} to ${max}`,
    read: (text) => (/^\d+$/.test(text) && +text >= min && +text <= max ? +text : null),
  };
}

const port = wholeNumber(0, 65535);
const limit = wholeNumber(1, 1_000_000);
const text: Reader<string> = { expects: 'some text', read: (value) => value || null };
const path: Reader<string> = {
  expects: 'a path on this system, with no variable, quote or control character in it',
  read: meantPath,
};

const basePath: Reader<string> = {
  expects: 'a path such as /games/tetris, of letters, digits, dashes, dots and underscores',
  read(value) {
    const segments = value.split('/').filter(Boolean);
    const isPlain = segments.every((segment) => /^[\w~]([\w.~-]*\w)?$/.test(segment));
    return isPlain ? segments.map((segment) => `/${segment}`).join('') : null;
  },
};

const onOrOff: Reader<boolean> = {
  expects: 'on or off',
  read(value) {
    if (/^(on|true|yes|1)$/i.test(value)) return true;
    return /^(off|false|no|0)$/i.test(value) ? false : null;
  },
};

const host: Reader<string> = {
  expects: 'a host name or an IP address',
  read(value) {
    const bare = value.replace(/^\[(.*)\]$/, '$1');
    const isName = /^[a-z\d]([\w.-]*[a-z\d])?$/i.test(bare) && !/^[\d.]+$/.test(bare);
    return isName || isIP(bare) ? bare : null;
  },
};

const address: Reader<NamedAddress> = {
  expects: 'a host name or an IP address, with an optional port, such as example.org:4242',
  read(value) {
    const [, name = value, digits] = isIP(value) ? [] : (/^(.*):(\d+)$/.exec(value) ?? []);
    const parts = {
      host: host.read(name),
      port: digits === undefined ? undefined : port.read(digits),
    };
    return parts.host && parts.port !== null && parts.port !== 0
      ? { ...parts, host: parts.host }
      : null;
  },
};

const engine: Reader<readonly Engine[]> = {
  expects:
    'name=command, with a name of up to 32 letters, digits, dots, dashes or underscores, and every quote closed',
  read(value) {
    const [, name, line = ''] = /^([\w.-]{1,32})=((?:[^"']|"[^"]*"|'[^']*')+)$/.exec(value) ?? [];
    const [file, ...args] = parseArgsStringToArgv(line);
    return name && file ? [{ name, command: [file, ...args] }] : null;
  },
};

// prettier-ignore
export const FLAGS: { readonly [Key in keyof Options]: Flag<Options[Key]> } = {
  port: { name: 'port', variable: 'PORT', takes: 'number', ...port, fallback: 4242,
    help: 'TCP and UDP port (4242)' },
  host: { name: 'host', variable: 'HOST', takes: 'address', ...host, fallback: undefined,
    help: 'Address to listen on (all interfaces)' },
  lanHost: { name: 'lan-host', variable: 'LAN_HOST', takes: 'address', ...host, fallback: undefined,
    help: 'Address in invite links made on localhost (detected)' },
  publicAddress: { name: 'public-address', variable: 'PUBLIC_ADDRESS', takes: 'name[:port]', ...address, fallback: undefined,
    help: 'Where a forwarded port is reached, for WebRTC' },
  basePath: { name: 'base-path', variable: 'BASE_PATH', takes: 'path', ...basePath, fallback: '',
    help: 'Serve everything under this path, for a proxy that passes it on' },
  webrtc: { name: 'no-webrtc', variable: 'WEBRTC', ...onOrOff, fallback: true,
    help: 'Keep every round on the WebSocket' },
  httpsOnly: { name: 'https-only', variable: 'HTTPS_ONLY', ...onOrOff, fallback: false,
    help: 'Redirect plain HTTP to HTTPS' },
  cert: { name: 'cert', variable: 'TLS_CERT', takes: 'file', ...path, fallback: undefined,
    help: 'Certificate in PEM (self-signed)' },
  key: { name: 'key', variable: 'TLS_KEY', takes: 'file', ...path, fallback: undefined,
    help: 'Its private key in PEM' },
  data: { name: 'data', variable: 'DATA_DIR', takes: 'folder', ...path, fallback: envPaths('red-tetris', { suffix: '' }).data,
    help: "Records and certificate (the user's data folder)" },
  password: { name: 'password', variable: 'SERVER_PASSWORD', takes: 'text', ...text, isSecret: true, fallback: undefined,
    help: 'Let in only those who know it' },
  trustProxy: { name: 'trust-proxy', variable: 'TRUST_PROXY', ...onOrOff, fallback: false,
    help: "Believe one reverse proxy's X-Forwarded headers" },
  maxRooms: { name: 'max-rooms', variable: 'MAX_ROOMS', takes: 'number', ...limit, fallback: 1000,
    help: 'Rooms at once (1000)' },
  maxPerAddress: { name: 'max-per-address', variable: 'MAX_PER_ADDRESS', takes: 'number', ...limit, fallback: 100,
    help: 'Connections from one address (100)' },
  engines: { name: 'bot', variable: 'BOTS', takes: 'name=command', ...engine, isSecret: true, separator: /;\s*(?=[\w.-]+=|$)/, fallback: [],
    help: 'Offer a Tetris Bot Protocol program as a bot. May be repeated' },
};
