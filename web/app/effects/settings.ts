import { parseSettings, type Settings } from '../settings/schema.ts';
import type { Store } from '../store/store.ts';
import { readStored, writeStored } from './storage.ts';

export const SETTINGS_KEY = 'red-tetris:settings';

/** Fills the store from the browser's storage, now and whenever another tab changes a setting. */
export function loadSettings(store: Store, signal: AbortSignal): void {
  const load = (): void =>
    store.dispatch({ type: 'set', to: { settings: parseSettings(readStored(SETTINGS_KEY)) } });
  // Without this, two tabs would each write their stale copy over the other's changes.
  addEventListener('storage', ({ key }) => key === SETTINGS_KEY && load(), { signal });
  load();
}

export function changeSettings(store: Store, change: Partial<Settings>): void {
  const settings = { ...store.state.settings, ...change };
  const areSettingsKept = writeStored(SETTINGS_KEY, settings);
  store.dispatch({ type: 'set', to: { settings, areSettingsKept } });
}
