import { NAME_PATTERN, NAME_RULE } from '../../../signalling/protocol/names.ts';

/** `crypto.randomUUID` is missing on plain HTTP. */
export function randomHex(digits: number): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(digits)), (byte) =>
    (byte % 16).toString(16),
  ).join('');
}

export function newRoomCode(): string {
  return randomHex(8);
}

export function guestName(): string {
  return `guest-${randomHex(3)}`;
}

/** The nearest name that is allowed. */
export function usableName(typed: string): string {
  const plain = typed
    .trim()
    .normalize('NFKD')
    .replaceAll(/\s+/g, '_')
    .replaceAll(/[^\w-]/g, '');
  return /[a-z\d]/i.test(plain) ? plain.slice(0, 12).padEnd(3, '_') : 'player';
}

/** Why a name cannot be used, or null if it can. */
export function faultInName(name: string): string | null {
  if (NAME_PATTERN.test(name)) return null;
  if (/\s/.test(name)) return 'A name cannot have spaces.';
  if (/[^\w-]/.test(name)) return 'A name cannot have accents or symbols.';
  return `A name has ${NAME_RULE}.`;
}

/** The room in whatever people paste or type: a code, or any link to it. Null if there is none. */
export function roomCodeIn(typed: string): string | null {
  const text = typed.trim();
  const [, path = text] =
    /(?:^|\/\/|\s)[^\s/]*\/(?!\/)(\S+)/.exec(text.replace(/\w+:\/\//, ' ')) ?? [];
  const code = path
    .replace(/^-\/watch\//, '')
    .replace(/[/?#.,)].*/, '')
    .replaceAll(/\s/g, '');
  if (/^[\dA-F]{8}$/i.test(code)) return code.toLowerCase();
  return NAME_PATTERN.test(code) ? code : null;
}
