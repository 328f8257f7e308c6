import { focusedElement, openDialog, visibleElements } from '../ui/focus.ts';
import type { DoublePress } from './double-press.ts';

/** The A of a standard pad. */
export const CONFIRM = 'Button0';
const FOCUSABLE = 'a[href], :is(button, input, select):enabled';
/** The key whose job an input does on a screen. */
const KEYS: Readonly<Record<string, string>> = {
  [CONFIRM]: 'Enter',
  Button1: 'Escape',
  Button12: 'ArrowUp',
  Button13: 'ArrowDown',
  Button14: 'ArrowLeft',
  Button15: 'ArrowRight',
  'Axis1-': 'ArrowUp',
  'Axis1+': 'ArrowDown',
  'Axis0-': 'ArrowLeft',
  'Axis0+': 'ArrowRight',
};

declare global {
  interface WindowEventMap {
    /** A pad's press, as a key's name. A screen that has its own use for it cancels the event. */
    'pad-key': CustomEvent<string>;
  }
}

/** Works a screen as the keyboard would: directions move the focus, A presses, and B goes back. */
export function workScreen(input: string, presses: DoublePress, now: number): boolean {
  const key = KEYS[input];
  if (!key) return false;
  const dialog = openDialog();
  const focused = focusedElement();
  if (!dispatchEvent(new CustomEvent('pad-key', { detail: key, cancelable: true }))) return true;
  if (key === 'Enter') {
    const [main] = visibleElements('.main:not(:disabled)', dialog ?? document);
    const target = focused?.matches(FOCUSABLE) ? focused : main;
    if (presses.hasChanged(target, now) || presses.hasGone(now)) return true;
    presses.note(target, now);
    if (target instanceof HTMLElement) target.click();
  } else if (key === 'Escape') {
    if (dialog) dialog.close();
    else dispatchEvent(new KeyboardEvent('keydown', { key }));
  } else {
    const by = key === 'ArrowUp' || key === 'ArrowLeft' ? -1 : 1;
    const isAcross = key === 'ArrowLeft' || key === 'ArrowRight';
    if (!isAcross || !adjust(focused, by)) moveFocus(dialog, focused, by);
  }
  return true;
}

function moveFocus(dialog: Element | null, focused: Element | null, by: number): void {
  const stops = visibleElements(FOCUSABLE, dialog ?? document);
  const index = stops.findIndex((stop) => stop === focused);
  const next =
    index < 0
      ? (stops.find((stop) => stop.matches('.main')) ?? stops[0])
      : stops.at((index + by) % stops.length);
  next?.focus({ focusVisible: true } as FocusOptions);
}

function adjust(element: Element | null, by: number): boolean {
  if (element instanceof HTMLSelectElement) {
    element.selectedIndex = (element.selectedIndex + by + element.length) % element.length;
  } else if (element instanceof HTMLInputElement && element.type === 'range') element.stepUp(by);
  else return false;
  for (const type of ['input', 'change']) element.dispatchEvent(new Event(type));
  return true;
}
