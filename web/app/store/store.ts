import { ContextConsumer, createContext } from '@lit/context';
import type { ReactiveElement } from 'lit';
import type { ServerMessage } from '../../../signalling/protocol/events.ts';
import { whileConnected } from '../../ui/controllers.ts';
import { Listeners } from './listeners.ts';
import { reduce, type Change } from './reducer.ts';
import { INITIAL_STATE, type AppState } from './state.ts';

export class Store {
  private readonly listeners = new Listeners<Change>();

  constructor(public state: AppState = INITIAL_STATE) {}

  dispatch(change: Change): void {
    this.state = reduce(this.state, change);
    this.listeners.notify(change);
  }

  /** Calls `react` with each message from the server, once the state has taken it in. */
  listen(react: (message: ServerMessage) => void, signal: AbortSignal): void {
    this.listeners.add((change) => change.type === 'message' && react(change.message), signal);
  }

  /** Calls `react` each time that a part of the state changes, until `signal` is aborted. */
  watch<Value>(
    select: (state: AppState) => Value,
    react: (value: Value, before: Value) => unknown,
    signal: AbortSignal,
  ): void {
    let seen = select(this.state);
    const listener = (): void => {
      const before = seen;
      // Noted before reacting, because a reaction may dispatch in its turn.
      seen = select(this.state);
      if (seen !== before) react(seen, before);
    };
    this.listeners.add(listener, signal);
  }
}

export const storeContext = createContext<Store>('store');

/** One part of the state. Its host is redrawn only when that part changes. */
export class Selection<Value> {
  value: Value;

  constructor(host: ReactiveElement, select: (state: AppState) => Value) {
    this.value = select(INITIAL_STATE);
    const adopt = (value: Value): void => {
      this.value = value;
      host.requestUpdate();
    };
    const consumer = new ContextConsumer(host, { context: storeContext });
    whileConnected(host, (signal) => {
      const store = consumer.value;
      if (!store) return;
      store.watch(select, adopt, signal);
      adopt(select(store.state));
    });
  }
}
