import type { Action } from '../../../rules/field/action.ts';
import type { Field } from '../../../rules/field/field.ts';
import { MODES } from '../../../rules/round/mode.ts';
import { canPlay, differs, type RoundView } from '../../../signalling/netcode/round-view.ts';
import type { InputTarget } from '../../input/input-controller.ts';
import { canPauseRivals, ownPlayer, targetsOf } from '../store/roles.ts';
import { RoundFeed } from '../store/round-source.ts';
import { membershipOf } from '../store/state.ts';
import type { Store } from '../store/store.ts';
import type { RoomLink } from './room-link.ts';

/** A room's rounds as they are played: takes the player's controls, and feeds the round screen. */
export class LiveRounds implements InputTarget {
  readonly source = new RoundFeed([this]);
  private readonly tickListeners = new Set<() => void>();

  constructor(
    private readonly link: RoomLink,
    private readonly store: Store,
  ) {}

  start(signal: AbortSignal): void {
    const onFrame = (): void => {
      if (signal.aborted) return;
      requestAnimationFrame(onFrame);
      for (const listener of this.tickListeners) listener();
      this.link.round?.tick();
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

  view(): RoundView | null {
    return this.source.view;
  }

  beforeTick(listener: () => void, signal: AbortSignal): void {
    this.tickListeners.add(listener);
    signal.addEventListener('abort', () => this.tickListeners.delete(listener));
  }

  fieldAt(agoMs: number): Field | null {
    return this.link.round?.fieldAt(agoMs) ?? null;
  }

  act(action: Action, agoMs: number): boolean {
    const hasActed = this.link.round?.act(action, agoMs) ?? false;
    if (hasActed) this.showRound();
    return hasActed;
  }

  pause(): void {
    const membership = membershipOf(this.store.state);
    if (!membership || !canPauseRivals(membership)) return this.escape();
    this.link.send({ event: membership.room.pausedByPlayerId ? 'game:resume' : 'game:pause' });
  }

  /** Pauses or resumes a solo round. Anywhere else in a room it opens the room's menu. */
  escape(): void {
    const room = membershipOf(this.store.state)?.room;
    if (!room) return;
    if (!MODES[room.mode].solitary || room.phase !== 'running') {
      this.store.dispatch({ type: 'set', to: { dialog: 'room-menu' } });
    } else if (!this.pauseSolo()) this.link.send({ event: 'game:resume' });
  }

  restart(): void {
    const room = membershipOf(this.store.state)?.room;
    if (room && MODES[room.mode].solitary) this.link.send({ event: 'room:restart' });
  }

  /** Goes through the living rivals, and then back to attacking them in turn. */
  nextTarget(): void {
    const membership = membershipOf(this.store.state);
    if (!membership || !this.view()?.own?.setup.attacks) return;
    const picked = ownPlayer(membership)?.targetPlayerId;
    const rivals = targetsOf(membership).filter(({ isAlive }) => isAlive);
    if (rivals.length === 0) return;
    const next = rivals[rivals.findIndex(({ id }) => id === picked) + 1];
    this.link.send({ event: 'game:target', playerId: next?.id ?? null });
  }

  /** Says whether there was a running solo round to pause. */
  private pauseSolo(): boolean {
    const { round } = this.link;
    const frame = round && MODES[round.header.settings.mode].solitary ? round.pause() : null;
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
