import * as v from 'valibot';
import { SAVED_SCHEMAS, type Saved } from '../store/saved.ts';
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
  sofa: 'red-tetris:sofa',
  invite: 'red-tetris:invite',
};

/** Fills the store from the browser's storage, now and whenever another tab writes to it. */
export function loadSavedData(store: Store, signal: AbortSignal): void {
  const load = (): void => {
    const saved = {
      bests: read('bests'),
      splits: read('splits'),
      choices: read('choices'),
      tokens: read('tokens'),
      visits: read('visits'),
      look: read('look'),
      lesson: read('lesson'),
      sofa: read('sofa'),
      invite: read('invite'),
    };
    store.dispatch({ type: 'set', to: { saved } });
  };
  addEventListener('storage', load, { signal });
  load();
}

/** If storage refuses the value, it still lasts as long as the page. */
export function save<Name extends keyof Saved>(store: Store, name: Name, value: Saved[Name]): void {
  writeStored(STORAGE_KEYS[name], value);
  store.dispatch({ type: 'set', to: { saved: { ...store.state.saved, [name]: value } } });
}

function read<Name extends keyof Saved>(name: Name): Saved[Name] {
  const { version: _, ...entries } = readStored(STORAGE_KEYS[name]);
  return v.parse<v.GenericSchema<unknown, Saved[Name]>>(SAVED_SCHEMAS[name], entries);
}
