import { parseSaved, type Saved } from '../store/saved.ts';
import type { Store } from '../store/store.ts';
import { readStored, writeStored } from './storage.ts';

const STORAGE_KEYS: Readonly<Record<keyof Saved, string>> = {
  bests: 'red-tetris:bests',
  splits: 'red-tetris:splits',
  choices: 'red-tetris:menu',
  tokens: 'red-tetris:seats',
  visits: 'red-tetris:visits',
  look: 'red-tetris:look',
  lesson: 'red-tetris:lesson',
  played: 'red-tetris:played',
  sofa: 'red-tetris:sofa',
  invite: 'red-tetris:invite',
};

/** Fills the store from the browser's storage, now and whenever another tab writes to it. */
export function loadSavedData(store: Store, signal: AbortSignal): void {
  const load = (): void => store.dispatch({ type: 'set', to: { saved: parseSaved(entriesOf) } });
  addEventListener('storage', load, { signal });
  load();
}

/** If storage refuses the value, it still lasts as long as the page. */
export function save<Name extends keyof Saved>(store: Store, name: Name, value: Saved[Name]): void {
  writeStored(STORAGE_KEYS[name], value);
  store.dispatch({ type: 'set', to: { saved: { ...store.state.saved, [name]: value } } });
}

function entriesOf(part: keyof Saved): object {
  const { version: _, ...entries } = readStored(STORAGE_KEYS[part]);
  return entries;
}
