/*
 * A browser gives a click to whatever is under the pointer when it lifts, and a key to whatever has
 * the focus when it repeats. These guards make a press count only for what the player saw when it
 * began. A click made by a script, a pad or a screen reader has no press, and always counts.
 */
import { focusedElement, isTyping, openDialog, visibleElements } from '../ui/focus.ts';
import { DoublePress, REACTION_MS } from './double-press.ts';

const CONTROL = 'a[href], button, input, [role=slider], label';
/** A finger that touched the screen this recently was still playing. */
const PLAYING_MS = 2000;

/** A control as it looked when a press began. */
interface Snapshot {
  /** A list that shrinks hands its elements on to the next items, and only the label tells. */
  readonly label: string | null;
  readonly text: string | null;
  readonly box: DOMRect;
}
type Snapshots = ReadonlyMap<Element, Snapshot>;

/** `hasPlayJustEnded` tells that a touch is still meant for the round, not for what now covers it. */
export function guardPointer(hasPlayJustEnded: () => boolean, signal: AbortSignal): void {
  let atPress: Snapshots = new Map();
  /** What the previous press saw, which in a double click is the first. */
  let atPressBefore = atPress;
  let isTouch = false;
  let lastTouchAt = -Infinity;
  const taps = new DoublePress();

  function begin({ pointerType, timeStamp }: PointerEvent): void {
    isTouch = pointerType === 'touch';
    const isStillPlaying = isTouch && timeStamp - lastTouchAt < PLAYING_MS && hasPlayJustEnded();
    lastTouchAt = isTouch ? timeStamp : -Infinity;
    atPressBefore = atPress;
    if (!isStillPlaying) atPress = snapshotControls();
  }

  function noteLift({ pointerType, timeStamp }: PointerEvent): void {
    if (pointerType === 'touch') lastTouchAt = timeStamp;
  }

  function judge(event: MouseEvent): void {
    const control = event
      .composedPath()
      .find((node): node is Element => node instanceof Element && node.matches(CONTROL));
    if (!control || event.detail === 0) return;
    const isDouble = event.detail > 1;
    const seen = (isDouble ? atPressBefore : atPress).get(control);
    // Browsers don't agree on which taps make a double, so those are timed here.
    // A picker is meant to be pressed again and again.
    const isPicker = control.matches('[role=slider]');
    const hasNewWords = isTouch
      ? taps.hasChanged(control, event.timeStamp)
      : isDouble && !isPicker && seen?.text !== control.textContent;
    if (!seen || hasNewWords || !isUnchanged(control, seen)) swallow(event);
    else if (event.type === 'click') taps.note(control, event.timeStamp);
  }

  const options = { signal, capture: true };
  addEventListener('pointerdown', begin, options);
  addEventListener('pointerup', noteLift, options);
  // It is `mousedown` that focuses a field.
  addEventListener('mousedown', judge, options);
  addEventListener('click', judge, options);
}

/** Enter and Space act on the focus, so they are stopped when it has moved while they were at work. */
export function guardKeys(signal: AbortSignal): void {
  let last: { code: string; focus: Element | null; label: string | null } | null = null;
  let focusMovedAt = -Infinity;
  const presses = new DoublePress();

  function forget(): void {
    last = null;
    presses.forget();
  }

  function judge(event: KeyboardEvent): void {
    if (event.key !== 'Enter' && event.key !== ' ') return forget();
    const { timeStamp: at } = event;
    const focus = focusedElement();
    const label = focus && labelOf(focus);
    const hasMoved = last?.code === event.code && (last.focus !== focus || last.label !== label);
    // A field that has just taken the focus must not be sent off empty by one press too many.
    const isTooSoon = isTyping() && at - focusMovedAt < REACTION_MS;
    if (hasMoved && (event.repeat || isTooSoon)) return swallow(event);
    if (presses.hasChanged(focus, at) || presses.hasGone(at)) return swallow(event);
    last = { code: event.code, focus, label };
    presses.note(focus, at);
  }

  const options = { signal, capture: true };
  addEventListener('keydown', judge, options);
  addEventListener('pointerdown', forget, options);
  addEventListener('focusin', ({ timeStamp }) => (focusMovedAt = timeStamp), options);
}

function snapshotControls(): Snapshots {
  return new Map(
    visibleElements(CONTROL, openDialog() ?? document).map((control) => [
      control,
      { label: labelOf(control), text: control.textContent, box: control.getBoundingClientRect() },
    ]),
  );
}

/** Whether a control has the same label, and still covers the middle of where it was. */
function isUnchanged(control: Element, { label, box }: Snapshot): boolean {
  const { left, right, top, bottom } = control.getBoundingClientRect();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  return labelOf(control) === label && left <= x && x <= right && top <= y && y <= bottom;
}

function labelOf(control: Element): string | null {
  return control.getAttribute('aria-label');
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}
