import { focusedElement, isTyping, openDialog, visibleElements } from '../ui/focus.ts';
import type { DoublePress } from './double-press.ts';

/** The A of a standard pad. */
export const CONFIRM = 'Button0';
const FOCUSABLE = 'a[href], button:enabled, input:enabled, [role=slider]';
/** A list that is longer than its box takes the focus too, and up and down then scroll it. */
const SCROLLER = '[tabindex="0"]';
/** The key whose job an input does on a screen. */
export const SCREEN_KEYS: Readonly<Record<string, string>> = {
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

/** Arrows move the focus or change a value, Enter presses, and Escape goes back. */
export function workScreen(key: string, presses: DoublePress, now: number): void {
  const dialog = openDialog();
  const focused = focusedElement();
  if (offerToScreen(key)) return;
  if (key === 'Enter') {
    const [main] = visibleElements('.main:not(:disabled)', dialog ?? document);
    const target = focused?.matches(FOCUSABLE) ? focused : main;
    if (presses.hasChanged(target, now) || presses.hasGone(now)) return;
    presses.note(target, now);
    if (target instanceof HTMLElement) target.click();
  } else if (key === 'Escape') {
    if (dialog) return dialog.close();
    // A field would keep the key for itself.
    if (isTyping() && focused instanceof HTMLElement) focused.blur();
    dispatchEvent(new KeyboardEvent('keydown', { key }));
  } else {
    steer(key, false);
  }
}

/** A held arrow stops at the end of a list, where a fresh press goes round. */
export function repeatOnScreen(key: string): void {
  if (!offerToScreen(key)) steer(key, true);
}

/** Lets the screen use the key in its own way, and says whether it did. */
function offerToScreen(key: string): boolean {
  return !dispatchEvent(new CustomEvent('pad-key', { detail: key, cancelable: true }));
}

function steer(key: string, isRepeat: boolean): void {
  const focused = focusedElement();
  const by = key === 'ArrowUp' || key === 'ArrowLeft' ? -1 : 1;
  if (key === 'ArrowUp' || key === 'ArrowDown') {
    if (!scroll(focused, by)) moveFocus(focused, rowStep(focused, by), isRepeat);
  } else if (focused?.matches('[role=slider]')) {
    focused.dispatchEvent(new KeyboardEvent('keydown', { key, repeat: isRepeat }));
  } else if (!adjust(focused, by)) moveFocus(focused, by, isRepeat);
}

function scroll(focused: Element | null, by: number): boolean {
  if (!focused?.matches(SCROLLER)) return false;
  const { scrollTop, clientHeight } = focused;
  focused.scrollTop += (by * clientHeight) / 2;
  return focused.scrollTop !== scrollTop;
}

/** In a grid that gives its `data-columns`, up and down go by a row, and then out of the grid. */
function rowStep(focused: Element | null, by: number): number {
  const grid = focused?.parentElement;
  if (!focused || !grid?.dataset.columns) return by;
  const index = [...grid.children].indexOf(focused);
  const toOutside = by < 0 ? index + 1 : grid.children.length - index;
  return by * Math.min(Number(grid.dataset.columns), toOutside);
}

function moveFocus(focused: Element | null, by: number, isRepeat: boolean): void {
  const stops = visibleElements(`${FOCUSABLE}, ${SCROLLER}`, openDialog() ?? document).filter(
    (stop) => stop.matches(FOCUSABLE) || stop.scrollHeight > stop.clientHeight + 1,
  );
  const index = stops.findIndex((stop) => stop === focused);
  if (isRepeat && !stops[index + by]) return;
  const next =
    index < 0
      ? (stops.find((stop) => stop.matches('.main')) ?? stops[0])
      : stops.at((index + by) % stops.length);
  next?.focus({ focusVisible: true } as FocusOptions);
}

function adjust(element: Element | null, by: number): boolean {
  if (!(element instanceof HTMLInputElement && element.type === 'range')) return false;
  element.stepUp(by);
  for (const type of ['input', 'change']) element.dispatchEvent(new Event(type, { bubbles: true }));
  return true;
}
