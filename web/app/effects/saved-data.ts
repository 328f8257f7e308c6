import * as v from 'valibot';
import type { JoinRequest } from '../routes.ts';
import { SAVED_SCHEMAS, tokenKey, type Saved } from '../store/saved.ts';
import type { Store } from '../store/store.ts';
import { readStored, writeStored } from './storage.ts';

const STORAGE_KEYS: Readonly<Record<keyof Saved, string>> = {
  bests: 'red-tetris:bests',
  choices: 'red-tetris:menu',
  tokens: 'red-tetris:seats',
};
const EARLIER_TOKENS_KEPT = 12;

/** Fills the store from the browser's storage, now and whenever another tab writes to it. */
export function loadSavedData(store: Store, signal: AbortSignal): void {
  const load = (): void => {
    const saved = { bests: read('bests'), choices: read('choices'), tokens: read('tokens') };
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

/** Kept beyond the tab, since a phone may discard a page while its player sends the invite. */
export function saveToken(store: Store, request: JoinRequest, token: string): void {
  const key = tokenKey(request);
  const others = Object.entries(store.state.saved.tokens).filter(([other]) => other !== key);
  save(store, 'tokens', Object.fromEntries([...others.slice(-EARLIER_TOKENS_KEPT), [key, token]]));
}

function read<Name extends keyof Saved>(name: Name): Saved[Name] {
  const { version: _, ...entries } = readStored(STORAGE_KEYS[name]);
  return v.parse<v.GenericSchema<unknown, Saved[Name]>>(SAVED_SCHEMAS[name], entries);
}
