import { parseSettings, type Settings } from './schema.ts';
import { readStored, writeStored } from '../effects/storage.ts';

export type { Settings };

export const SETTINGS_KEY = 'red-tetris:settings';

const listeners = new Set<() => void>();
let current = parseSettings(readStored(SETTINGS_KEY));

export function settings(): Settings {
  return current;
}

/** Takes effect at once. False if the browser would not keep it for the next visit. */
export function updateSettings(change: Partial<Settings>): boolean {
  adopt({ ...current, ...change });
  return writeStored(SETTINGS_KEY, current);
}

/** Gives the function that ends the subscription. */
export function onSettingsChange(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function adopt(next: Settings): void {
  current = next;
  for (const listener of listeners) listener();
}

// Without this, two tabs would each write their stale copy over the other's changes.
addEventListener('storage', ({ key }) => {
  if (key === SETTINGS_KEY) adopt(parseSettings(readStored(SETTINGS_KEY)));
});
