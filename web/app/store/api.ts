import { ContextConsumer, createContext } from '@lit/context';
import { initialState, Task, TaskStatus } from '@lit/task';
import type { ReactiveElement } from 'lit';
import type { FailureReason } from '../../../signalling/protocol/api-failures.ts';
import { every } from '../../ui/controllers.ts';

export type Answer<Value> =
  | { readonly ok: true; readonly value: Value }
  /** The status is 0, and the reason null, if the server could not be reached. */
  | { readonly ok: false; readonly status: number; readonly reason: FailureReason | null };

/** Reads a route of the HTTP API. It never throws. */
export type Loader = <Value>(route: string) => Promise<Answer<Value>>;

export const loaderContext = createContext<Loader>('loader');

export type ApiTask<Value> = Task<readonly [string | null], Answer<Value>>;

/** Loads a route for a view, and again whenever the route changes. Null loads nothing. */
export function loadRoute<Value>(
  host: ReactiveElement,
  route: () => string | null,
): ApiTask<Value> {
  const loader = new ContextConsumer(host, { context: loaderContext });
  return new Task(host, {
    args: () => [route()] as const,
    task: ([path]) => (path !== null && loader.value ? loader.value<Value>(path) : initialState),
  });
}

/** Loads a route at an interval while the page is visible. The last answer stays meanwhile. */
export function pollRoute<Value>(host: ReactiveElement, route: string, ms: number): ApiTask<Value> {
  const task = loadRoute<Value>(host, () => route);
  every(host, ms, () => {
    // A new run discards the pending one, so a slow server would never be heard.
    if (task.status === TaskStatus.COMPLETE && !document.hidden) void task.run();
  });
  return task;
}
