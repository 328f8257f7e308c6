import type { RoundClient } from '../../../signalling/netcode/round-client.ts';
import { canPlay, differs } from '../../../signalling/netcode/round-view.ts';
import type { InputTarget } from '../../input/input-controller.ts';
import { canPauseRivals, targetsOf } from '../store/roles.ts';
import { RoundFeed } from '../store/round-source.ts';
import { seatIn, SOFA_SLOTS } from '../store/sofa.ts';
import { membershipOf } from '../store/state.ts';
import type { Store } from '../store/store.ts';
import type { RoomLink } from './room-link.ts';

/** A room's rounds as they are played: takes the players' controls, and feeds the round screen. */
export class LiveRounds {
  readonly source = new RoundFeed([
    this.controlsOf(() => this.ownId),
    ...SOFA_SLOTS.map((slot) =>
      this.controlsOf(() => seatIn(this.store.state, slot)?.playerId ?? ''),
    ),
  ]);
  private readonly tickListeners = new Set<() => void>();

  constructor(
    private readonly link: RoomLink,
    private readonly store: Store,
  ) {}

  private get ownId(): string {
    return membershipOf(this.store.state)?.playerId ?? '';
  }

  start(signal: AbortSignal): void {
    const onFrame = (): void => {
      if (signal.aborted) return;
      requestAnimationFrame(onFrame);
      for (const listener of this.tickListeners) listener();
      this.link.round?.clients.forEach((client) => client.tick());
      this.showRound();
    };
    requestAnimationFrame(onFrame);
    signal.addEventListener('abort', () => this.tellCanPlay(false));
    document.addEventListener('visibilitychange', () => document.hidden && this.pauseSolo(), {
      signal,
    });
    this.store.watch(
      ({ dialog }) => dialog,
      (dialog) => dialog && this.pauseSolo(),
      signal,
    );
  }

  /** Pauses or resumes a solo round. Anywhere else in a room it opens the room's menu. */
  escape(): void {
    const membership = membershipOf(this.store.state);
    if (!membership) return;
    if (!membership.rules.mode.solitary || membership.room.phase !== 'running') {
      this.store.dispatch({ type: 'set', to: { dialog: 'room-menu' } });
    } else if (!this.pauseSolo()) this.link.send({ event: 'game:resume' });
  }

  /** `playerId` gives whoever has these controls now, or nothing. */
  private controlsOf(playerId: () => string): InputTarget {
    const client = (): RoundClient | undefined => this.link.round?.clients.get(playerId());
    return {
      view: () => this.link.round?.viewOf(playerId()) ?? null,
      beforeTick: (listener, signal) => {
        this.tickListeners.add(listener);
        signal.addEventListener('abort', () => this.tickListeners.delete(listener));
      },
      fieldAt: (agoMs) => client()?.fieldAt(agoMs) ?? null,
      act: (action, agoMs) => {
        const hasActed = client()?.act(action, agoMs) ?? false;
        if (hasActed) this.showRound();
        return hasActed;
      },
      pause: () => this.pause(),
      restart: () => this.restart(),
      nextTarget: () => this.nextTarget(playerId()),
    };
  }

  private pause(): void {
    const membership = membershipOf(this.store.state);
    if (!membership || !canPauseRivals(membership)) return this.escape();
    this.link.send({ event: membership.room.pausedByPlayerId ? 'game:resume' : 'game:pause' });
  }

  private restart(): void {
    const mode = membershipOf(this.store.state)?.rules.mode;
    if (mode?.restartsAtWill) this.link.send({ event: 'room:restart' });
  }

  /** Goes through the living rivals, and then back to attacking them in turn. */
  private nextTarget(as: string): void {
    const membership = membershipOf(this.store.state);
    const own = membership?.room.players.find(({ id }) => id === as);
    if (!membership || !this.link.round?.viewOf(as)?.own?.setup.attacks) return;
    const picked = own?.targetPlayerId;
    const rivals = targetsOf(membership, own).filter(({ isAlive }) => isAlive);
    if (rivals.length === 0) return;
    const next = rivals[rivals.findIndex(({ id }) => id === picked) + 1];
    this.link.send({ event: 'game:target', as, playerId: next?.id ?? null });
  }

  /** Says whether there was a running solo round to pause. */
  private pauseSolo(): boolean {
    const round = this.link.round?.clients.get(this.ownId);
    const frame = round?.rules.mode.solitary ? round.pause() : null;
    if (frame === null) return false;
    this.link.send({ event: 'game:pause', frame });
    this.showRound();
    return true;
  }

  private showRound(): void {
    const view = this.link.round?.view();
    if (view && differs(view, this.source.view)) this.source.show(view);
    this.tellCanPlay(view ? canPlay(view) : false);
  }

  private tellCanPlay(isPlayable: boolean): void {
    if (isPlayable !== this.store.state.canPlay)
      this.store.dispatch({ type: 'set', to: { canPlay: isPlayable } });
  }
}
