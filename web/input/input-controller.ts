import { ContextConsumer } from '@lit/context';
import type { ReactiveController, ReactiveElement } from 'lit';
import { MODES } from '../../rules/round/mode.ts';
import type { RoundView } from '../../signalling/netcode/round-view.ts';
import type { Control } from './bindings.ts';
import { isTyping, openDialog } from '../ui/focus.ts';
import { ActionTimer, type Playable } from './action-timer.ts';
import { listenToKeys } from './keyboard.ts';
import { playerContext, type ControlSettings, type LocalPlayer } from './local-player.ts';
import { REACTION_MS } from './press-guard.ts';
import type { RoundReceiver } from './receiver.ts';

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

const attached = new Set<InputController>();

/** Plays the repeats that are due. Call it in each animation frame, before the round's `tick()`. */
export function pollInput(): void {
  for (const controller of attached) controller.poll();
}

/** Turns one local player's presses into a round's actions, while its host is on screen. */
export class InputController implements ReactiveController, RoundReceiver {
  private player!: LocalPlayer;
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
    this.timer = new ActionTimer(playable, () => this.settings);
    new ContextConsumer(host, {
      context: playerContext,
      callback: (player) => (this.player = player),
    });
    host.addController(this);
  }

  private get target(): InputTarget {
    return this.getTarget();
  }

  get settings(): ControlSettings {
    return this.player.settings();
  }

  /** Of the pieces that this page has played in this round. Repeats don't count. */
  get keysPerPiece(): number | null {
    const view = this.target.view();
    const { round, presses, firstPiece } = this.counted;
    const pieces = view?.number === round ? (view.own?.pieces ?? 0) - firstPiece : 0;
    return pieces > 0 ? presses / pieces : null;
  }

  get isPlaying(): boolean {
    return (isLive(this.target.view()) || this.hasJustEnded) && !isFocusElsewhere();
  }

  get hasJustEnded(): boolean {
    return !isLive(this.target.view()) && performance.now() - this.lastLiveAt < REACTION_MS;
  }

  hostConnected(): void {
    attached.add(this);
    this.listening = new AbortController();
    const { signal } = this.listening;
    this.player.receiver = this;
    if (this.player.uses('keyboard')) listenToKeys(window, () => this.settings.keys, this, signal);
  }

  hostDisconnected(): void {
    attached.delete(this);
    if (this.player.receiver === this) this.player.receiver = null;
    this.listening.abort();
    this.releaseAll();
  }

  press(source: string, control: Control, at: number): void {
    const view = this.target.view();
    if (!view || control === 'mute' || isFocusElsewhere()) return;
    if (control === 'pause') return this.target.pause();
    if (control === 'restart') {
      if (MODES[view.settings.mode].solitary) this.target.restart();
      return;
    }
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
function isLive(view: RoundView | null): boolean {
  if (!view?.own || view.clock.state === 'paused' || view.clock.state === 'over') return false;
  return view.own.ending === null || view.own.setup.paddle;
}
