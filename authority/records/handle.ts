import { createHash } from 'node:crypto';
import type { Named } from '../../signalling/protocol/api.ts';
import { NAME_PATTERN } from '../../signalling/protocol/names.ts';

/**
 * Records go by display name, but clients may rely on a row's `name` matching the name pattern.
 * A display name that doesn't match gets a handle that is always the same, such as `Jose-1f3a`.
 */
export function namesOf(displayName: string): Named {
  if (NAME_PATTERN.test(displayName)) return { name: displayName, displayName };
  const letters = displayName.normalize('NFKD').replaceAll(/[^A-Za-z0-9]/g, '');
  const digest = createHash('sha256').update(displayName).digest('hex');
  const stem = letters.slice(0, 7) || 'name';
  return { name: `${stem}-${digest.slice(0, 4)}`, displayName };
}
