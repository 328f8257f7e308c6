import { randomBytes } from 'node:crypto';
import type { Seed } from '../rules/random.ts';

const BYTES = 16;

export function newSeed(): Seed {
  const bytes = randomBytes(BYTES);
  const word = (index: number): number => bytes.readUInt32BE(index * 4);
  return [word(0), word(1), word(2), word(3)];
}

/** An unguessable string that is safe in a URL and on a command line. */
export function newToken(): string {
  return randomBytes(BYTES).toString('hex');
}
