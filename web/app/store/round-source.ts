import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { RoundView } from '../../../signalling/netcode/round-view.ts';
import type { InputTarget } from '../../input/input-controller.ts';
import { Listeners } from './listeners.ts';

/** Where a round screen gets its rounds from, such as the live link or a replay. */
export interface RoundSource {
  /** Those who play at this screen. They stay the same for as long as the source lasts. */
  readonly players: readonly InputTarget[];
  /** What to draw now. Null before the first round. */
  readonly view: RoundView | null;
  /** Calls `listener` after each change of `view`, until `signal` is aborted. */
  subscribe(listener: () => void, signal: AbortSignal): void;
}

/** A source that shows whatever view its owner gives it. */
export class RoundFeed implements RoundSource {
  view: RoundView | null = null;
  private readonly listeners = new Listeners();

  constructor(readonly players: readonly InputTarget[] = []) {}

  show(view: RoundView): void {
    this.view = view;
    this.listeners.notify();
  }

  subscribe(listener: () => void, signal: AbortSignal): void {
    this.listeners.add(listener, signal);
  }
}

/** One part of a source's view. Its host is redrawn only when that part changes. */
export class ViewSelection<Value> implements ReactiveController {
  private subscription: AbortController | null = null;

  constructor(
    private readonly host: ReactiveControllerHost,
    /** Must give the same source for as long as the host is connected. */
    private readonly source: () => RoundSource,
    private readonly select: (view: RoundView | null) => Value,
  ) {
    host.addController(this);
  }

  get value(): Value {
    return this.select(this.source().view);
  }

  hostConnected(): void {
    let seen = this.value;
    this.subscription = new AbortController();
    this.source().subscribe(() => {
      if (this.value !== seen) this.host.requestUpdate();
      seen = this.value;
    }, this.subscription.signal);
  }

  hostDisconnected(): void {
    this.subscription?.abort();
  }
}
