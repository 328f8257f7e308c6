import { createPrivateKey, X509Certificate } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { isIP } from 'node:net';
import { dirname, join } from 'node:path';
import { createSecureContext } from 'node:tls';
import { describeError } from '../../signalling/server/link-log.ts';
import { StartError } from '../cli/start-error.ts';
import type { Log } from '../log.ts';

export interface Credentials {
  readonly cert: string;
  readonly key: string;
}

/** The key and the certificate share a file, so that no crash can leave a mismatched pair. */
const OWN_FILE = 'self-signed.pem';
const DAY_MS = 24 * 60 * 60 * 1000;
const VALID_MS = 365 * DAY_MS;
const RENEW_WITHIN_MS = 14 * DAY_MS;
/** X.509's numbers for the kinds of alternative name. */
const NAME_TYPE = { dns: 2, ip: 7 } as const;

/** The host's own files. TLS itself takes some pairs with which every handshake then fails. */
export function readCredentials(certPath: string, keyPath: string, log: Log): Credentials {
  const credentials = { cert: readPem('cert', certPath), key: readPem('key', keyPath) };
  const certificate = new X509Certificate(credentials.cert);
  if (!certificate.checkPrivateKey(createPrivateKey(credentials.key))) {
    throw new StartError(`--key ${keyPath} does not belong to --cert ${certPath}.`);
  }
  const end = new Date(certificate.validTo);
  // No reason to stop: plain HTTP works, and a renewal on disk is taken up without a restart.
  if (end.getTime() < Date.now()) {
    log('certificate expired', {
      file: certPath,
      on: end.toISOString().slice(0, 10),
      effect: 'browsers warn about HTTPS until it is renewed',
    });
  }
  return credentials;
}

function readPem(flag: 'cert' | 'key', path: string): string {
  try {
    const pem = readFileSync(path, 'utf8').replace(/^\uFEFF/, '');
    const fault = faultInPem(flag, pem);
    if (fault) throw new Error(fault);
    createSecureContext({ [flag]: pem });
    return pem;
  } catch (error) {
    throw new StartError(`--${flag} ${path} cannot be read: ${describeError(error)}`);
  }
}

/** Names the faults that OpenSSL would report only by a code. */
function faultInPem(flag: 'cert' | 'key', pem: string): string | null {
  if (!pem.includes('-----BEGIN')) return 'it is not in PEM';
  if (flag === 'cert') return pem.includes('CERTIFICATE-----') ? null : 'it holds no certificate';
  if (!pem.includes('PRIVATE KEY-----')) return 'it holds no private key';
  return /BEGIN ENCRYPTED|Proc-Type: 4,ENCRYPTED/.test(pem)
    ? 'it is encrypted. Make a copy without the passphrase: openssl pkey -in old.pem -out new.pem'
    : null;
}

/** The certificate in the data folder, made anew if it is damaged, near its end or short of a name. */
export async function ownCredentials(
  folder: string,
  names: readonly string[],
  log: Log,
  now = Date.now(),
): Promise<Credentials> {
  const path = join(folder, OWN_FILE);
  const pem = keptPem(path, names, now) ?? (await renew(path, names, log, now));
  return { cert: pem, key: pem };
}

function keptPem(path: string, names: readonly string[], now: number): string | null {
  try {
    const pem = readFileSync(path, 'utf8');
    createSecureContext({ cert: pem, key: pem });
    const certificate = new X509Certificate(pem);
    const covers = (name: string): unknown =>
      isIP(name) ? certificate.checkIP(name) : certificate.checkHost(name);
    return names.every(covers) && Date.parse(certificate.validTo) - now > RENEW_WITHIN_MS
      ? pem
      : null;
  } catch {
    return null;
  }
}

async function renew(
  path: string,
  names: readonly string[],
  log: Log,
  now: number,
): Promise<string> {
  const altNames = names.map((name) =>
    isIP(name) ? { type: NAME_TYPE.ip, ip: name } : { type: NAME_TYPE.dns, value: name },
  );
  // It is large, and needed about once a year.
  const { generate } = await import('selfsigned');
  const made = await generate([{ name: 'commonName', value: 'Red Tetris' }], {
    keyType: 'ec',
    algorithm: 'sha256',
    notBeforeDate: new Date(now - DAY_MS),
    notAfterDate: new Date(now + VALID_MS),
    extensions: [
      { name: 'subjectAltName', altNames },
      { name: 'extKeyUsage', serverAuth: true },
    ],
  });
  const pem = `${made.cert}\n${made.private}\n`;
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, pem, { mode: 0o600 });
    log('certificate made', { names: names.join() });
  } catch (error) {
    log('certificate not saved', { reason: describeError(error) });
  }
  return pem;
}
