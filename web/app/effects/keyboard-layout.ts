import * as v from 'valibot';
import { keyLabel } from '../settings/key-labels.ts';
import type { Store } from '../store/store.ts';
import { readStored, writeStored } from './storage.ts';

const LAYOUT_KEY = 'red-tetris:layout';
const LAYOUT = v.record(v.string(), v.fallback(v.optional(v.string()), undefined));

interface KeyboardLayouts {
  readonly keyboard?: { getLayoutMap?(): Promise<ReadonlyMap<string, string>> };
}

/** Finds out what is printed on the player's keys, and keeps that for later visits. */
export function learnKeyboardLayout(store: Store, signal: AbortSignal): void {
  store.dispatch({ type: 'set', to: { keyLayout: v.parse(LAYOUT, readStored(LAYOUT_KEY)) } });
  // Only Chromium tells the whole layout, and only in a secure context.
  (navigator as KeyboardLayouts).keyboard?.getLayoutMap?.().then(
    (map) => map.forEach((character, code) => learn(store, code, character)),
    () => {},
  );
  addEventListener('keydown', (event) => learnFromPress(store, event), { signal, capture: true });
}

/** Each unmodified key press gives away one key's label. */
function learnFromPress(store: Store, event: KeyboardEvent): void {
  if (event.shiftKey || event.altKey || event.getModifierState('AltGraph')) return;
  if (/^\S$/u.test(event.key) && event.code && !event.code.startsWith('Numpad')) {
    learn(store, event.code, event.key);
  }
}

function learn(store: Store, code: string, character: string): void {
  const capital = character.toUpperCase();
  // The capital of ß is SS, which no key shows.
  const label = capital.length === character.length ? capital : character;
  if (label === keyLabel(store.state.keyLayout, code)) return;
  const keyLayout = { ...store.state.keyLayout, [code]: label };
  writeStored(LAYOUT_KEY, keyLayout);
  store.dispatch({ type: 'set', to: { keyLayout } });
}
