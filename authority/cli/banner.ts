import { isIPv6 } from 'node:net';
import { renderUnicodeCompact } from 'uqr';
import type { LanAddress } from '../../signalling/protocol/api.ts';
import { isWildcard } from '../../signalling/server/address.ts';
import type { Configuration, Setting, Source } from './configuration.ts';
import type { Options } from './flags.ts';

type Row = readonly [label: string, text: string];

const LABEL_WIDTH = 18;

/** What the server was told and by what, where to point a browser, and a QR code for a phone. */
export function banner(
  configuration: Configuration,
  port: number,
  lan: readonly LanAddress[],
): string {
  const { options, notes } = configuration;
  const { rows, invite } = addressRows(options, port, lan);
  const blocks = [
    renderUnicodeCompact(invite, { border: 2 }),
    table(rows),
    table(settingRows(configuration)),
    ...(notes.length > 0 ? [notes.join('\n')] : []),
  ];
  // The words come last, since a small terminal shows only the end.
  return `\nRed Tetris is running.\n\n${blocks.join('\n\n').replaceAll(/^(?=.)/gm, '  ')}\n`;
}

function addressRows(
  { host, publicAddress, httpsOnly, trustProxy, basePath }: Options,
  port: number,
  lan: readonly LanAddress[],
): { readonly rows: readonly Row[]; readonly invite: string } {
  const url = (name: string, at = port): string =>
    `${httpsOnly ? 'https' : 'http'}://${inUrl(name)}:${at}${basePath}`;
  const local = url(isWildcard(host) ? 'localhost' : host);
  const here: Row = ['On this machine', local];
  if (trustProxy && publicAddress) {
    // Guests come through the proxy. A port in the public address is WebRTC's.
    const proxied = `https://${inUrl(publicAddress.host)}${basePath}`;
    return { rows: [here, ['For guests', `${proxied} (through your proxy)`]], invite: proxied };
  }
  const rows = [here];
  if (trustProxy) rows.push(['For guests', "your proxy's address. Name it with --public-address"]);
  const [first, ...others] = lan;
  if (first) rows.push(['On your network', url(first.host)]);
  for (const other of others) rows.push(['Or', `${url(other.host)} (${other.adapter})`]);
  if (publicAddress)
    rows.push(['On the internet', url(publicAddress.host, publicAddress.port ?? port)]);
  return { rows, invite: first ? url(first.host) : local };
}

function settingRows({ options, settings }: Configuration): Row[] {
  const from = (source: Source): string =>
    settings
      .filter((setting) => setting.source === source)
      .map(spell)
      .join(', ') || 'nothing';
  return [
    ['Password', options.password ? 'set' : 'none, so anyone who reaches the server can play'],
    ['Records', options.data],
    ['From flags', from('flags')],
    ['From variables', from('environment')],
    ['From .env', from('file')],
  ];
}

function spell({ flag, source, texts }: Setting): string {
  const name = source === 'flags' ? `--${flag.name}` : flag.variable;
  const isSwitch = source === 'flags' && !flag.takes;
  return isSwitch || flag.isSecret ? name : `${name}=${texts.at(-1)}`;
}

function inUrl(host: string): string {
  return isIPv6(host) ? `[${host}]` : host;
}

function table(rows: readonly Row[]): string {
  return rows
    .map(([label, text]) => `${label}:`.padEnd(LABEL_WIDTH) + text.replaceAll(/\p{Cc}/gu, '?'))
    .join('\n');
}
