import { randomCode } from '../room-code.ts';
import { pathOf, routeOf } from '../routes.ts';
import { wouldForfeit } from '../store/forfeit.ts';
import { membershipOf } from '../store/state.ts';
import type { Store } from '../store/store.ts';
import { hrefOf } from '../../ui/base-path.ts';
import type { Visits } from './visits.ts';

/**
 * The state of a second history entry at the room's address. Without it, Back from a room that was
 * opened by its link would leave the document, and iOS lets no page ask about that.
 */
const SPARE_ENTRY = 'spare';

/** Keeps the address bar and the page in step, whichever of them moves, and asks before a forfeit. */
export class Navigation {
  /** The address of what is on screen. By the time of `popstate`, `location` has moved on. */
  private shownAddress = '';

  constructor(
    private readonly store: Store,
    private readonly visits: Visits,
  ) {}

  start(signal: AbortSignal): void {
    const { store } = this;
    addEventListener('popstate', () => this.followHistory(), { signal });
    addEventListener(
      'beforeunload',
      (event) => wouldForfeit(store.state) && event.preventDefault(),
      { signal },
    );
    store.watch(
      (state) => membershipOf(state)?.request,
      () => this.followVisit(),
      signal,
    );
    store.watch(wouldForfeit, (canBeForfeited) => this.guardRound(canBeForfeited), signal);
    this.followAddress();
  }

  go(path: string): void {
    if (wouldForfeit(this.store.state)) this.askFirst();
    else this.goAnyway(path);
  }

  goAnyway(path: string): void {
    history.pushState(null, '', hrefOf(path));
    this.followAddress();
  }

  /** Goes to a path without leaving a step for Back. */
  replace(path: string): void {
    history.replaceState(null, '', hrefOf(path));
    this.followAddress();
  }

  followAddress(): void {
    this.shownAddress = location.href;
    const route = routeOf(new URL(location.href), `tv-${randomCode(6)}`);
    this.store.dispatch({ type: 'set', to: { route } });
    if (route.page === 'room') this.visits.begin(route.request);
    else if (route.page === 'tv') this.visits.beginTv();
    else this.visits.end();
  }

  private followHistory(): void {
    const { state } = this.store;
    if (wouldForfeit(state)) {
      history.pushState(SPARE_ENTRY, '', this.shownAddress);
      this.askFirst();
    } else if (location.href !== this.shownAddress || !state.visit) this.followAddress();
    // Between rounds, Back has only stepped off the spare entry, and is meant to leave the room.
    else if (history.state !== SPARE_ENTRY) history.back();
  }

  private askFirst(): void {
    this.store.dispatch({ type: 'set', to: { dialog: 'leave' } });
  }

  private guardRound(canBeForfeited: boolean): void {
    if (canBeForfeited) {
      if (history.state !== SPARE_ENTRY) history.pushState(SPARE_ENTRY, '');
    } else if (this.store.state.dialog === 'leave') {
      this.store.dispatch({ type: 'set', to: { dialog: null } });
    }
  }

  /** Once in a room, the address becomes the one that leads back to it after a reload. */
  private followVisit(): void {
    const { route } = this.store.state;
    const request = membershipOf(this.store.state)?.request;
    if (!request || (route.page === 'room' && route.request === request)) return;
    // Back leads to the menu, not to a question that has been answered.
    if (route.page === 'menu') history.pushState(null, '', hrefOf(pathOf(request)));
    else history.replaceState(history.state, '', hrefOf(pathOf(request)));
    this.shownAddress = location.href;
    this.store.dispatch({ type: 'set', to: { route: { page: 'room', request } } });
  }
}
