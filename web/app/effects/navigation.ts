import { randomCode } from '../room-code.ts';
import { pathOf, routeOf } from '../routes.ts';
import { membershipOf } from '../store/state.ts';
import type { Store } from '../store/store.ts';
import type { Visits } from './visits.ts';

/** Keeps the address bar and the page in step, whichever of them moves. */
export class Navigation {
  constructor(
    private readonly store: Store,
    private readonly visits: Visits,
  ) {}

  start(signal: AbortSignal): void {
    addEventListener('popstate', () => this.followAddress(), { signal });
    this.store.watch(
      (state) => membershipOf(state)?.request,
      () => this.followVisit(),
      signal,
    );
    this.followAddress();
  }

  go(path: string): void {
    history.pushState(null, '', path);
    this.followAddress();
  }

  /** Goes to a path without leaving a step for Back. */
  replace(path: string): void {
    history.replaceState(null, '', path);
    this.followAddress();
  }

  followAddress(): void {
    const route = routeOf(new URL(location.href), `tv-${randomCode(6)}`);
    this.store.dispatch({ type: 'set', to: { route } });
    if (route.page === 'room') this.visits.begin(route.request);
    else this.visits.end();
  }

  /** Once in a room, the address becomes the one that leads back to it after a reload. */
  private followVisit(): void {
    const { route } = this.store.state;
    const request = membershipOf(this.store.state)?.request;
    if (!request || (route.page === 'room' && route.request === request)) return;
    // Back leads to the menu, not to a question that has been answered.
    if (route.page === 'menu') history.pushState(null, '', pathOf(request));
    else history.replaceState(null, '', pathOf(request));
    this.store.dispatch({ type: 'set', to: { route: { page: 'room', request } } });
  }
}
