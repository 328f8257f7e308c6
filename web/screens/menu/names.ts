import { NAME_PATTERN, NAME_RULE } from '../../../signalling/protocol/names.ts';
import { randomCode } from '../../app/room-code.ts';

export function guestName(): string {
  return `guest-${randomCode(3)}`;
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
