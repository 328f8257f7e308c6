import type { ReactiveController, ReactiveElement } from 'lit';
import { MODES } from '../../rules/round/mode.ts';
import type { RoundView } from '../../signalling/netcode/round-view.ts';
import type { Control } from './bindings.ts';
import { settings } from '../app/settings/settings.ts';
import { isTyping, openDialog } from '../ui/focus.ts';
import { ActionTimer, type Playable } from './action-timer.ts';
import { listenToKeys } from './keyboard.ts';
import type { Receiver } from './receiver.ts';

/** What a round's screen offers to the player's hands. */
export interface InputTarget extends Playable {
  view(): RoundView | null;
  /** The pause control, which does what Escape does: pauses or resumes solo, and otherwise opens the menu. */
  pause(): void;
  /** The restart control. Only called in solo. */
  restart(): void;
  /** The next-target control. Only called in a party. */
  nextTarget(): void;
}

/** A hard drop already on its way at the end must not press the result card's button. */
const AFTERMATH_MS = 500;

const attached = new Set<InputController>();

/** The controller of the round on screen, if there is one. */
export function attachedInput(): InputController | null {
  return [...attached].at(-1) ?? null;
}

/** Plays the repeats that are due. Call it in each animation frame, before the round's `tick()`. */
export function pollInput(): void {
  for (const controller of attached) controller.poll();
}

/** Turns keyboard, gamepad and touch into a round's actions, while its host is on screen. */
export class InputController implements ReactiveController, Receiver {
  private readonly timer: ActionTimer;
  private listening = new AbortController();
  private counted = { round: 0, presses: 0, firstPiece: 0 };
  private lastLiveAt = -Infinity;

  constructor(
    host: ReactiveElement,
    /** A context gives the target only once the host is connected. */
    private readonly getTarget: () => InputTarget,
  ) {
    const playable: Playable = {
      fieldAt: (agoMs) => this.target.fieldAt(agoMs),
      act: (action, agoMs) => this.target.act(action, agoMs),
    };
    this.timer = new ActionTimer(playable, settings);
    host.addController(this);
  }

  private get target(): InputTarget {
    return this.getTarget();
  }

  /** Of the pieces that this page has played in this round. Repeats don't count. */
  get keysPerPiece(): number | null {
    const view = this.target.view();
    const { round, presses, firstPiece } = this.counted;
    const pieces = view?.number === round ? (view.own?.pieces ?? 0) - firstPiece : 0;
    return pieces > 0 ? presses / pieces : null;
  }

  get isPlaying(): boolean {
    const isInAftermath = performance.now() - this.lastLiveAt < AFTERMATH_MS;
    return (isLive(this.target.view()) || isInAftermath) && !isFocusElsewhere();
  }

  hostConnected(): void {
    attached.add(this);
    this.listening = new AbortController();
    const { signal } = this.listening;
    listenToKeys(window, this, signal);
  }

  hostDisconnected(): void {
    attached.delete(this);
    this.listening.abort();
    this.releaseAll();
  }

  press(source: string, control: Control, at: number): void {
    const view = this.target.view();
    if (!view || control === 'mute') return;
    if (control === 'pause') return this.target.pause();
    if (control === 'restart') {
      if (MODES[view.settings.mode].solitary) this.target.restart();
      return;
    }
    if (isFocusElsewhere()) return;
    if (control === 'nextTarget') {
      if (MODES[view.settings.mode].targeting) this.target.nextTarget();
      return;
    }
    if (view.clock.state === 'running' && view.own?.active && !control.startsWith('paddle')) {
      if (this.counted.round !== view.number)
        this.counted = { round: view.number, presses: 0, firstPiece: view.own.pieces };
      this.counted.presses++;
    }
    this.timer.press(source, control, at);
  }

  release(source: string, at: number): void {
    this.timer.release(source, at);
  }

  releaseAll(): void {
    this.timer.releaseAll();
  }

  poll(): void {
    // No event tells of a dialog that opens inside a shadow root.
    if (this.timer.isHolding && isFocusElsewhere()) this.releaseAll();
    this.timer.poll();
    const view = this.target.view();
    if (isLive(view)) this.lastLiveAt = performance.now();
    else if (view?.clock.state === 'paused') this.lastLiveAt = -Infinity;
  }
}

function isFocusElsewhere(): boolean {
  return isTyping() || openDialog() !== null;
}

/** Whether the player has, or is about to have, a piece or a paddle to move. */
export function isLive(view: RoundView | null): boolean {
  if (!view?.own || view.clock.state === 'paused' || view.clock.state === 'over') return false;
  return view.own.ending === null || view.own.setup.paddle;
}
