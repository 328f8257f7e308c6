import { ContextConsumer, createContext } from '@lit/context';
import type { ReactiveController, ReactiveElement } from 'lit';
import { reduced, type Change } from './reducer.ts';
import { INITIAL_STATE, type AppState } from './state.ts';

export class Store {
  private readonly listeners = new Set<() => void>();

  constructor(public state: AppState = INITIAL_STATE) {}

  dispatch(change: Change): void {
    this.state = reduced(this.state, change);
    for (const listener of this.listeners) listener();
  }

  /** Gives the function that ends the subscription. */
  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }
}

export const storeContext = createContext<Store>('store');

/** One part of the state. Its host is redrawn only when that part changes. */
export class Selection<Value> implements ReactiveController {
  value: Value;
  private unsubscribe?: () => void;

  constructor(host: ReactiveElement, select: (state: AppState) => Value) {
    this.value = select(INITIAL_STATE);
    const follow = (store: Store): void => {
      const update = (): void => {
        const value = select(store.state);
        if (value !== this.value) host.requestUpdate();
        this.value = value;
      };
      this.unsubscribe?.();
      this.unsubscribe = store.subscribe(update);
      update();
    };
    new ContextConsumer(host, { context: storeContext, callback: follow });
    host.addController(this);
  }

  hostDisconnected(): void {
    this.unsubscribe?.();
  }
}
