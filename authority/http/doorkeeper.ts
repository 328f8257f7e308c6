import { parse } from 'hono/utils/cookie';
import { createHmac, timingSafeEqual } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import type { IncomingHttpHeaders } from 'node:http';
import { join } from 'node:path';
import { failure, type Failure } from '../../signalling/protocol/api-failures.ts';
import { AddressThrottle } from '../../signalling/server/address-throttle.ts';
import { WRONG_PASSWORDS } from '../limits.ts';
import type { Log } from '../log.ts';
import { newToken } from '../randomness.ts';

export const PASS_COOKIE = 'red-tetris-pass';

/** Lets in those who know the password, and slows down those who guess. */
export class Doorkeeper {
  /** What a page keeps in its cookie. It tells nothing of the password, and changes with it. */
  readonly pass: string;
  private readonly secret: string;
  private readonly guesses = new AddressThrottle(WRONG_PASSWORDS);

  constructor(
    private readonly password: string | undefined,
    folder: string,
    private readonly log: Log,
  ) {
    this.secret = password === undefined ? '' : keptSecret(join(folder, 'cookie-secret'));
    this.pass = this.digest(password ?? '').toString('hex');
  }

  /** A cookie cannot be guessed, so it still works while a neighbour's guesses are refused. */
  check({ cookie, authorization }: IncomingHttpHeaders, address: string): Failure | null {
    if (this.password === undefined) return null;
    if (this.isSame(parse(cookie ?? '', PASS_COOKIE)[PASS_COOKIE] ?? '', this.pass)) return null;
    const bearer = /^Bearer (.*)$/i.exec(authorization ?? '')?.[1];
    if (bearer === undefined) return failure('password_required');
    // Node gives a header's bytes as Latin-1, which is what `fetch` sends. curl sends UTF-8.
    return this.judge([bearer, Buffer.from(bearer, 'latin1').toString()], address);
  }

  /** `readings` are what one guess says in each encoding that it may be in. */
  judge(readings: readonly string[], address: string): Failure | null {
    const now = performance.now();
    if (!this.guesses.allows(address, now)) return failure('too_many_passwords');
    const { password } = this;
    if (password === undefined || readings.some((text) => this.isSame(text, password))) return null;
    this.guesses.take(address, now);
    this.log('wrong password', { address });
    return failure('wrong_password');
  }

  private isSame(a: string, b: string): boolean {
    return timingSafeEqual(this.digest(a), this.digest(b));
  }

  private digest(text: string): Buffer {
    return createHmac('sha256', this.secret).update(text.normalize()).digest();
  }
}

/** If the folder cannot be written, pages are asked again after each restart. */
function keptSecret(path: string): string {
  const fresh = newToken();
  try {
    writeFileSync(path, fresh, { flag: 'wx', mode: 0o600 });
    return fresh;
  } catch {
    try {
      return readFileSync(path, 'utf8') || fresh;
    } catch {
      return fresh;
    }
  }
}
