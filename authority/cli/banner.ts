import { isIPv6 } from 'node:net';
import { renderUnicodeCompact } from 'uqr';
import type { Options } from './flags.ts';

/** Where to point a browser, and a QR code for a phone. */
export function banner(options: Options, port: number, lanHost: string | null): string {
  const { host, publicAddress, httpsOnly } = options;
  const url = (name: string, at = port): string =>
    `${httpsOnly ? 'https' : 'http'}://${isIPv6(name) ? `[${name}]` : name}:${at}`;
  const local = url(host && host !== '0.0.0.0' && host !== '::' ? host : 'localhost');
  const lan = lanHost && url(lanHost);
  const lines = [
    'Red Tetris is running.',
    '',
    `  On this machine:  ${local}`,
    ...(lan ? [`  On your network:  ${lan}`] : []),
    ...(publicAddress
      ? [`  On the internet:  ${url(publicAddress.host, publicAddress.port ?? port)}`]
      : []),
    '',
    renderUnicodeCompact(lan ?? local, { border: 2 }).replaceAll(/^/gm, '  '),
  ];
  return `\n${lines.join('\n')}\n`;
}
