import { NAME_PATTERN } from '../../signalling/protocol/names.ts';

/** With a hyphen and the suffix, that is the most that a handle has. */
const STEM_LENGTH = 7;
const SUFFIX_LENGTH = 4;

/**
 * What stands for a display name in addresses. A name that can be a handle is its own, and any other
 * always gives the same one. Each clash with someone else's handle gives another.
 */
export function handleFor(displayName: string, clashes = 0): string {
  if (clashes === 0 && NAME_PATTERN.test(displayName)) return displayName;
  const letters = displayName.normalize('NFKD').replaceAll(/[^A-Za-z\d]/g, '');
  const stem = letters.slice(0, STEM_LENGTH) || 'player';
  const digits = hashOf(`${clashes} ${displayName}`).toString(36);
  return `${stem}-${digits.padStart(SUFFIX_LENGTH, '0').slice(-SUFFIX_LENGTH)}`;
}

/** FNV-1a, of 32 bits. */
export function hashOf(text: string): number {
  let hash = 0x811c9dc5;
  for (const character of text) {
    hash = Math.imul(hash ^ (character.codePointAt(0) ?? 0), 0x01000193) >>> 0;
  }
  return hash;
}
