import { focusedElement } from '../ui/focus.ts';
import { DoublePress } from './double-press.ts';
import { HeldDirection } from './held-direction.ts';
import { repeatOnScreen, workScreen } from './pad-menus.ts';

/** What the makers of TVs call Back. webOS and Tizen give it only a number. */
const BACK_KEYS = new Set<string | number>([
  'Escape',
  'GoBack',
  'BrowserBack',
  'Backspace',
  461,
  10009,
]);

/** Lets a remote's arrows, OK and Back work the screen as a pad does, whenever `isWanted`. */
export function listenToRemote(isWanted: () => boolean, signal: AbortSignal): void {
  const presses = new DoublePress();
  const direction = new HeldDirection();
  const onKeyDown = (event: KeyboardEvent): void => {
    const key = screenKeyOf(event);
    if (!key || event.defaultPrevented || event.altKey || !isWanted()) return;
    event.preventDefault();
    if (key !== 'Enter') presses.forget();
    if (!event.repeat) {
      direction.press(key, key, event.timeStamp);
      workScreen(key, presses, event.timeStamp);
    } else if (direction.due((held) => held === key, event.timeStamp)) repeatOnScreen(key);
  };
  // After the elements that have their own use for a key, and before the listeners at the window.
  document.addEventListener('keydown', onKeyDown, { signal });
}

function screenKeyOf({ key, keyCode }: KeyboardEvent): string | null {
  const isInText = focusedElement()?.matches(':read-write') ?? false;
  if (isInText && ['ArrowLeft', 'ArrowRight', 'Backspace', 'Enter'].includes(key)) return null;
  if (BACK_KEYS.has(key) || BACK_KEYS.has(keyCode)) return 'Escape';
  return key === 'Enter' || key.startsWith('Arrow') ? key : null;
}
