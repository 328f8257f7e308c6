import { focusedElement, openDialog, visibleElements } from '../ui/focus.ts';

const FOCUSABLE = 'a[href], :is(button, input, select):enabled';
const STEPS: Readonly<Record<string, readonly [axis: 'down' | 'across', by: number]>> = {
  Button12: ['down', -1],
  Button13: ['down', 1],
  Button14: ['across', -1],
  Button15: ['across', 1],
  'Axis1-': ['down', -1],
  'Axis1+': ['down', 1],
  'Axis0-': ['across', -1],
  'Axis0+': ['across', 1],
};

/** Works a screen as the keyboard would: directions move the focus, A presses, and B goes back. */
export function workScreen(input: string): boolean {
  const dialog = openDialog();
  const focused = focusedElement();
  const [axis, by = 0] = STEPS[input] ?? [];
  if (axis) {
    if (axis === 'down' || !adjust(focused, by)) moveFocus(dialog, focused, by);
  } else if (input === 'Button0') {
    const target = focused?.matches(FOCUSABLE)
      ? focused
      : visibleElements('.main:not(:disabled)', dialog ?? document)[0];
    if (target instanceof HTMLElement) target.click();
  } else if (input === 'Button1') {
    if (dialog) dialog.close();
    else dispatchEvent(new KeyboardEvent('keydown', { key: 'Escape' }));
  } else return false;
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
