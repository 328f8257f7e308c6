import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { RoundView } from '../../signalling/netcode/round-view.ts';
import { isTyping, openDialog } from '../ui/focus.ts';
import type { Technique } from '../ui/stage/own-figures.ts';
import { ActionTimer, type Playable } from './action-timer.ts';
import type { Control } from './bindings.ts';
import { REACTION_MS } from './double-press.ts';
import { listenToKeys } from './keyboard.ts';
import type { LocalPlayer } from './local-player.ts';
import { PressCounter } from './press-counter.ts';
import type { RoundReceiver } from './receiver.ts';

/** One seat, as its player's controls reach it. */
export interface InputTarget extends Playable {
  view(): RoundView | null;
  /** Calls `listener` in each animation frame, before the round's time moves on. */
  beforeTick(listener: () => void, signal: AbortSignal): void;
  /** Pauses or resumes the round if this player may, and otherwise opens the menu. */
  pause(): void;
  /** Does nothing in a round with rivals. */
  restart(): void;
  /** Does nothing in a round where no rival can be picked. */
  nextTarget(): void;
}

/** Turns one local player's presses into a seat's actions, while its host is on screen. */
export class InputController implements ReactiveController, RoundReceiver {
  private readonly timer: ActionTimer;
  private listening = new AbortController();
  private readonly counter = new PressCounter();
  private lastLiveAt = -Infinity;

  constructor(
    host: ReactiveControllerHost,
    readonly player: LocalPlayer,
    readonly target: InputTarget,
  ) {
    this.timer = new ActionTimer(target, player.settings);
    host.addController(this);
  }

  get technique(): Technique | null {
    return this.counter.technique;
  }

  get isPlaying(): boolean {
    return (isLive(this.target.view()) || this.hasJustEnded) && !isFocusElsewhere();
  }

  get hasJustEnded(): boolean {
    const view = this.target.view();
    const hasEnded = !isLive(view) && view?.clock.state !== 'paused';
    return hasEnded && performance.now() - this.lastLiveAt < REACTION_MS;
  }

  hostConnected(): void {
    const { player } = this;
    this.listening = new AbortController();
    const { signal } = this.listening;
    player.receiver = this;
    listenToKeys(window, () => player.settings().keys, this, signal);
    this.target.beforeTick(() => this.poll(), signal);
  }

  hostDisconnected(): void {
    if (this.player.receiver === this) this.player.receiver = null;
    this.listening.abort();
    this.releaseAll();
  }

  press(source: string, control: Control, at: number): void {
    const view = this.target.view();
    if (!view || control === 'mute' || isFocusElsewhere()) return;
    if (control === 'pause') return this.target.pause();
    if (control === 'restart') return this.target.restart();
    if (control === 'nextTarget') return this.target.nextTarget();
    this.counter.follow(view);
    this.timer.press(source, control, at);
    this.counter.follow(this.target.view());
    if (view.clock.state === 'running' && view.own?.active) this.counter.count(source, control);
  }

  release(source: string, at: number): void {
    this.timer.release(source, at);
  }

  releaseAll(): void {
    this.timer.releaseAll();
  }

  private poll(): void {
    // No event tells of a dialog that opens inside a shadow root.
    if (this.timer.isHolding && isFocusElsewhere()) this.releaseAll();
    this.timer.poll();
    const view = this.target.view();
    this.counter.follow(view);
    if (isLive(view)) this.lastLiveAt = performance.now();
  }
}

function isFocusElsewhere(): boolean {
  return isTyping() || openDialog() !== null;
}

/** Whether the player has, or is about to have, a piece or a paddle to move. */
function isLive(view: RoundView | null): boolean {
  if (!view?.own || view.clock.state === 'paused' || view.clock.state === 'over') return false;
  return view.own.ending === null || view.own.setup.paddle;
}
