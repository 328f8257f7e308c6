import { randomCode } from '../room-code.ts';
import { tvRequest, type JoinRequest } from '../routes.ts';
import type { RoundSource } from '../store/round-source.ts';
import { lastTvRoom, ownSeat } from '../store/seats.ts';
import { membershipOf, type Destination, type Exit } from '../store/state.ts';
import type { Store } from '../store/store.ts';
import { LiveRounds } from './live-rounds.ts';
import { RoomLink } from './room-link.ts';
import { isReturn } from './seat-memory.ts';

/** After these a TV opens a new room by itself: nobody may be there to press a button. */
const TV_EXITS = new Set<Exit['reason']>([
  'gone',
  'idle',
  'failed',
  'removed',
  'display_name_taken',
]);

interface OpenVisit {
  readonly link: RoomLink;
  readonly rounds: LiveRounds;
  readonly lifetime: AbortController;
}

/** The page is in one room at a time. This opens and closes all that a visit to one needs. */
export class Visits {
  private open: OpenVisit | null = null;

  constructor(private readonly store: Store) {}

  get current(): Omit<OpenVisit, 'lifetime'> | null {
    return this.open;
  }

  start(signal: AbortSignal): void {
    this.store.watch(
      ({ visit }) => visit?.stage === 'over',
      (isOver) => isOver && this.wrapUp(),
      signal,
    );
    signal.addEventListener('abort', () => this.end());
  }

  begin(request: JoinRequest): void {
    this.enter({ request, isReturn: isReturn(this.store.state, request) });
  }

  /** Goes back to the room that this browser last hosted as a TV, or opens its first. */
  beginTv(): void {
    const roomId = lastTvRoom(this.store.state.saved);
    this.enter({ request: tvRequest(roomId ?? randomCode()), isReturn: roomId !== undefined });
  }

  /** A guest's link names no mode, so the new room takes that of the one that has gone. */
  renew(request: JoinRequest): void {
    const mode = ownSeat(this.store.state.saved, request)?.mode ?? request.mode ?? 'versus';
    const { watch: _, wantsSeat: __, ...choices } = request;
    this.enter({ request: { ...choices, mode }, isReturn: false });
  }

  end(): void {
    this.close();
    this.store.dispatch({ type: 'visit', visit: null });
  }

  private enter(destination: Destination): void {
    const { store } = this;
    this.close();
    const lifetime = new AbortController();
    const link = new RoomLink(destination, store);
    const rounds = new LiveRounds(link, store);
    this.open = { link, rounds, lifetime };
    const visit = {
      ...destination,
      stage: 'joining',
      playerId: null,
      closure: null,
      source: rounds.source,
    } as const;
    store.dispatch({ type: 'visit', visit });
    rounds.start(lifetime.signal);
    this.keepBestsIfAlone(rounds.source, lifetime.signal);
    link.start(lifetime.signal);
  }

  /** A solo room never changes its mode, and no other has personal bests. */
  private keepBestsIfAlone(source: RoundSource, signal: AbortSignal): void {
    const track = async (): Promise<void> => {
      const code = await import('./personal-bests.ts').catch(() => null);
      if (!signal.aborted) code?.trackPersonalBests(this.store, source, signal);
    };
    this.store.watch(
      (state) => membershipOf(state)?.rules.mode.solitary,
      (isAlone) => isAlone && void track(),
      signal,
    );
  }

  private wrapUp(): void {
    const { visit } = this.store.state;
    this.close();
    const hasLostTv =
      visit?.stage === 'over' && visit.request.host && TV_EXITS.has(visit.exit.reason);
    if (hasLostTv) this.enter({ request: tvRequest(randomCode()), isReturn: false });
  }

  private close(): void {
    const { open } = this;
    this.open = null;
    open?.lifetime.abort();
    open?.link.leave();
  }
}
