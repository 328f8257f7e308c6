import type { Control } from '../../input/bindings.ts';
import { settings } from './settings.ts';
import { readStored, writeStored } from '../effects/storage.ts';

const LAYOUT_KEY = 'red-tetris:layout';

/** Labels by code until the browser tells better. Other codes read well enough as they are. */
const US_LABELS: Readonly<Record<string, string>> = {
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
  ShiftLeft: 'Shift',
  ShiftRight: 'R Shift',
  Backquote: '`',
  Minus: '-',
  Equal: '=',
  BracketLeft: '[',
  BracketRight: ']',
  Backslash: '\\',
  Semicolon: ';',
  Quote: "'",
  Comma: ',',
  Period: '.',
  Slash: '/',
};

interface KeyboardLayouts {
  readonly keyboard?: { getLayoutMap?(): Promise<ReadonlyMap<string, string>> };
}

const listeners = new Set<() => void>();
let layout = readStored(LAYOUT_KEY);

/** What is printed on a physical key, as far as the browser has told. */
export function keyLabel(code: string): string {
  const learnt = layout[code];
  return typeof learnt === 'string' ? learnt : usLabel(code);
}

/** The labels of a control's keys, the main one first. */
export function keyLabelsFor(control: Control): string[] {
  return settings().keys[control].map(keyLabel);
}

export function onKeyLabelsChange(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Only Chromium tells the whole layout, and only in a secure context. */
export async function askForLayout(): Promise<void> {
  const map = await (navigator as KeyboardLayouts).keyboard?.getLayoutMap?.().catch(() => null);
  map?.forEach((character, code) => learn(code, character));
}

/** Everywhere else, each unmodified key press gives away one key's label. */
export function learnFromPress(event: KeyboardEvent): void {
  if (event.shiftKey || event.altKey || event.getModifierState('AltGraph')) return;
  if (/^\S$/u.test(event.key) && event.code && !event.code.startsWith('Numpad')) {
    learn(event.code, event.key);
  }
}

function usLabel(code: string): string {
  return US_LABELS[code] ?? code.replace(/^(Key|Digit)/, '').replace('Numpad', 'Num ');
}

function learn(code: string, character: string): void {
  const capital = character.toUpperCase();
  // The capital of ß is SS, which no key shows.
  const label = capital.length === character.length ? capital : character;
  if (label === keyLabel(code)) return;
  layout = { ...layout, [code]: label };
  writeStored(LAYOUT_KEY, layout);
  for (const listener of listeners) listener();
}
