import { createContext } from '@lit/context';
import type { Action } from '../../../rules/field/action.ts';
import type { Field } from '../../../rules/field/field.ts';
import { MODES } from '../../../rules/round/mode.ts';
import { pollInput, type InputTarget } from '../../input/input-controller.ts';
import { randomHex } from '../../screens/menu/names.ts';
import { differs, type RoundView } from '../../../signalling/netcode/round-view.ts';
import type { Intent } from '../store/intent.ts';
import { pathOf, routeOf, type JoinRequest } from '../routes.ts';
import { membershipOf, type AppState } from '../store/state.ts';
import type { Store } from '../store/store.ts';
import { RoomLink } from './room-link.ts';
import { checkServer, reloadForUpgrade } from './server-watch.ts';

const SERVER_CHECK_MS = 15_000;

export const playContext = createContext<InputTarget>('play');

/** Carries out what the components ask for: the only way to the link and to the address bar. */
export class Bridge implements InputTarget {
  private room: RoomLink | null = null;
  private seen: AppState;
  private frameRequest = 0;

  constructor(private readonly store: Store) {
    this.seen = store.state;
  }

  start(signal: AbortSignal): void {
    const unsubscribe = this.store.subscribe(() => this.react());
    const timer = setInterval(() => void checkServer(this.store), SERVER_CHECK_MS);
    signal.addEventListener('abort', () => {
      unsubscribe();
      clearInterval(timer);
      this.visit(null);
    });
    addEventListener('popstate', () => this.followAddress(), { signal });
    document.addEventListener('visibilitychange', () => document.hidden && this.pauseSolo(), {
      signal,
    });
    void checkServer(this.store);
    this.followAddress();
  }

  obey(intent: Intent): void {
    switch (intent.type) {
      case 'go':
        history.pushState(null, '', intent.path);
        return this.followAddress();
      case 'join':
        return this.visit(intent.request);
      case 'command':
        return this.room?.send(intent.command);
      case 'dialog':
        if (intent.dialog) this.pauseSolo();
        return this.store.dispatch({ type: 'set', to: { dialog: intent.dialog } });
      case 'escape':
        return this.pause();
      case 'unlocked':
        return void checkServer(this.store).then(() => this.followAddress());
    }
  }

  view(): RoundView | null {
    return this.store.state.round;
  }

  fieldAt(agoMs: number): Field | null {
    return this.room?.round?.fieldAt(agoMs) ?? null;
  }

  act(action: Action, agoMs: number): boolean {
    const hasActed = this.room?.round?.act(action, agoMs) ?? false;
    if (hasActed) this.showRound();
    return hasActed;
  }

  pause(): void {
    const room = membershipOf(this.store.state)?.room;
    if (!room)
      return this.store.state.route.page === 'menu'
        ? undefined
        : this.obey({ type: 'go', path: '/' });
    if (!MODES[room.mode].solitary || room.phase !== 'running') {
      return this.obey({ type: 'dialog', dialog: 'room-menu' });
    }
    if (!this.pauseSolo()) this.room?.send({ event: 'game:resume' });
  }

  restart(): void {
    this.room?.send({ event: 'room:restart' });
  }

  /** Goes through the living rivals, and then back to attacking them in turn. */
  nextTarget(): void {
    const membership = membershipOf(this.store.state);
    const players = membership?.room.players ?? [];
    const picked = players.find(({ id }) => id === membership?.playerId)?.targetPlayerId;
    const rivals = players.filter(({ id, isAlive }) => isAlive && id !== membership?.playerId);
    const next = rivals[rivals.findIndex(({ id }) => id === picked) + 1];
    this.room?.send({ event: 'game:target', playerId: next?.id ?? null });
  }

  private pauseSolo(): boolean {
    const round = this.room?.round;
    const frame = round && MODES[round.header.settings.mode].solitary ? round.pause() : null;
    if (frame === null) return false;
    this.room?.send({ event: 'game:pause', frame });
    this.showRound();
    return true;
  }

  private followAddress(): void {
    const route = routeOf(new URL(location.href), `tv-${randomHex(6)}`);
    this.store.dispatch({ type: 'set', to: { route } });
    this.visit(route.page === 'room' ? route.request : null);
  }

  private visit(request: JoinRequest | null): void {
    this.hangUp();
    this.store.dispatch({ type: 'visit', request });
    if (!request) return;
    this.room = new RoomLink(request, this.store);
    this.frameRequest = requestAnimationFrame(this.onFrame);
  }

  private hangUp(): void {
    cancelAnimationFrame(this.frameRequest);
    this.room?.leave();
    this.room = null;
  }

  private readonly onFrame = (): void => {
    this.frameRequest = requestAnimationFrame(this.onFrame);
    pollInput();
    this.room?.round?.tick();
    this.showRound();
  };

  private showRound(): void {
    const round = this.room?.round?.view();
    if (round && differs(round, this.view())) this.store.dispatch({ type: 'set', to: { round } });
  }

  /** The effects of changes that came from the server. */
  private react(): void {
    const before = this.seen;
    const { visit, link, route } = (this.seen = this.store.state);
    // The server that comes back may be another version, or want a password.
    if (link.state !== before.link.state && [link.state, before.link.state].includes('away')) {
      void checkServer(this.store);
    }
    if (!visit || visit.stage === before.visit?.stage) return;
    if (visit.stage === 'over') {
      this.hangUp();
      if (visit.reason === 'upgraded') reloadForUpgrade();
    } else if (visit.stage === 'in' && (route.page !== 'room' || route.request !== visit.request)) {
      // Back leads to the menu, not to a question that has been answered.
      history[route.page === 'menu' ? 'pushState' : 'replaceState'](
        null,
        '',
        pathOf(visit.request),
      );
      this.store.dispatch({ type: 'set', to: { route: { page: 'room', request: visit.request } } });
    }
  }
}
