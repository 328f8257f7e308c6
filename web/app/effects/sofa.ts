import { msg, str } from '@lit/localize';
import type { RoomError, RoomState, ServerMessage } from '../../../signalling/protocol/events.ts';
import { isHalf, type SofaDevice } from '../../input/sofa-devices.ts';
import { randomCode } from '../room-code.ts';
import type { RoomCommand } from '../store/intent.ts';
import { findMember, hostsRunningParty, screenPlayers } from '../store/roles.ts';
import type { SofaProfile } from '../store/saved.ts';
import { isUnplugged, SOFA_SLOTS, sofaOf } from '../store/sofa.ts';
import { membershipOf, type SofaSeat } from '../store/state.ts';
import type { Store } from '../store/store.ts';
import { save } from './saved-data.ts';

/** Seats people on the page's link beside its own person, and again whenever that one comes back. */
export class Sofa {
  /** The slots whose `room:add_player` is unanswered. The answers name nobody, but come in order. */
  private awaitedSlots: number[] = [];
  /** Of the page's own person. It tells this screen from another tab in the same room. */
  private pageToken = '';
  /** Set when that person is let in. The others follow once the store has the room. */
  private mustReseat = false;
  /** Who is on this socket. It outlasts the store's seats, which go when the visit is over. */
  private readonly admittedIds = new Set<string>();

  constructor(
    private readonly store: Store,
    private readonly send: (command: RoomCommand) => void,
  ) {}

  private get seats(): readonly SofaSeat[] {
    return sofaOf(this.store.state);
  }

  start(signal: AbortSignal): void {
    this.store.watch(
      ({ pads }) => pads,
      (_, before) => this.pauseForLostPad(before),
      signal,
    );
  }

  /** A press of a join button: takes a seat, or opens one's own. Says whether it did either. */
  press(device: SofaDevice): boolean {
    const { state } = this.store;
    const membership = membershipOf(state);
    if (!membership || membership.rules.mode.isPrivate || state.link.state !== 'open') return false;
    const own = this.seats.find((seat) => seat.device === device);
    if (own) {
      if (membership.room.phase === 'running' || !own.playerId) return false;
      this.store.dispatch({ type: 'set', to: { dialog: `sofa ${own.slot}` } });
      return true;
    }
    const stranded = isHalf(device) ? null : this.seats.find((seat) => isUnplugged(state, seat));
    if (stranded) this.move(stranded, device);
    else this.add(device);
    return true;
  }

  leave(slot: number): void {
    const seat = this.seats.find((each) => each.slot === slot);
    if (!seat?.playerId) return;
    this.send({ event: 'room:leave', as: seat.playerId });
    this.remove(seat, { seatedWith: undefined });
  }

  /** Their seats are freed, but they come back with the page's own person. */
  leaveWithPage(): void {
    for (const as of this.admittedIds) this.send({ event: 'room:leave', as });
  }

  /** Call it with each new socket, on which no earlier question will be answered. */
  reset(): void {
    this.awaitedSlots = [];
    this.admittedIds.clear();
  }

  /** Says whether a message was about a sofa seat alone, and is dealt with. */
  intercept({ event, data }: ServerMessage): boolean {
    switch (event) {
      case 'room:joined':
        return this.admit(data.playerId, data.token);
      case 'room:error':
        return data.event === 'room:add_player' && this.recoverFrom(data);
      case 'room:dismissed': {
        const seat = this.seats.find(({ playerId }) => playerId === data.playerId);
        // The next person on a removed player's pad must not bring the barred token. After any other
        // dismissal the token stays, since another tab may be using it.
        const change = data.reason === 'removed' ? { token: undefined, seatedWith: undefined } : {};
        if (seat) this.remove(seat, change);
        return seat !== undefined;
      }
      default:
        return false;
    }
  }

  /** Call it once the store has the room's state. */
  follow(room: RoomState): void {
    if (this.mustReseat) this.reseat();
    for (const seat of this.seats) {
      const member = findMember(room, seat.playerId);
      const kept = this.store.state.saved.sofa[seat.device];
      if (!member || (member.displayName === seat.displayName && member.face === kept?.face))
        continue;
      const { displayName, face } = member;
      this.put({ ...seat, displayName });
      this.remember(seat.device, { displayName, face });
    }
  }

  remember(device: string, change: SofaProfile): void {
    const { sofa } = this.store.state.saved;
    save(this.store, 'sofa', { ...sofa, [device]: { ...sofa[device], ...change } });
  }

  private reseat(): void {
    this.mustReseat = false;
    if (this.seats.length > 0) return this.seats.forEach((seat) => this.requestSeat(seat));
    for (const [device, kept] of Object.entries(this.store.state.saved.sofa)) {
      if (kept?.seatedWith === this.pageToken) this.add(device as SofaDevice);
    }
  }

  private add(device: SofaDevice): void {
    const slot = SOFA_SLOTS.find((each) => !this.seats.some((seat) => seat.slot === each));
    if (slot === undefined) return this.store.dispatch({ type: 'sofa full' });
    const kept = this.store.state.saved.sofa[device];
    const { playerName = newHandle(), displayName = this.unusedName(), token } = kept ?? {};
    this.requestSeat({ slot, device, playerName, displayName, token, playerId: null });
  }

  private requestSeat(seat: SofaSeat): void {
    const { playerName, displayName, token } = seat;
    const face = this.store.state.saved.sofa[seat.device]?.face;
    this.put(seat);
    this.awaitedSlots.push(seat.slot);
    this.send({ event: 'room:add_player', playerName, displayName, token, face, wantsSeat: true });
  }

  private nextAnswered(): SofaSeat | undefined {
    const slot = this.awaitedSlots.shift();
    return this.seats.find((seat) => seat.slot === slot);
  }

  /** Says whether it was a sofa seat that was let in, and not the page's own person. */
  private admit(playerId: string, token: string): boolean {
    if (this.awaitedSlots.length === 0) {
      [this.pageToken, this.mustReseat] = [token, true];
      return false;
    }
    const seat = this.nextAnswered();
    if (!seat) return true;
    const { device, playerName, displayName } = seat;
    this.admittedIds.add(playerId);
    this.put({ ...seat, playerId, token });
    this.remember(device, { playerName, displayName, token, seatedWith: this.pageToken });
    return true;
  }

  /** Nobody has typed these names, so one that is taken is replaced without a word. */
  private recoverFrom({ reason }: RoomError): boolean {
    const seat = this.nextAnswered();
    if (!seat) return false;
    if (reason === 'name_taken') this.requestSeat({ ...seat, playerName: newHandle() });
    else if (reason === 'display_name_taken')
      this.requestSeat({ ...seat, displayName: this.unusedName() });
    else {
      this.remove(seat, {
        seatedWith: undefined,
        ...(reason === 'removed' && { token: undefined }),
      });
      return false;
    }
    return true;
  }

  /** A pad that comes back may have another number, and a flat one is swapped for a spare. */
  private move(seat: SofaSeat, device: SofaDevice): void {
    const { [seat.device]: profile, ...others } = this.store.state.saved.sofa;
    save(this.store, 'sofa', { ...others, [device]: profile });
    this.put({ ...seat, device });
  }

  private pauseForLostPad(before: readonly string[]): void {
    const { state } = this.store;
    const membership = membershipOf(state);
    if (!membership || !hostsRunningParty(membership) || membership.room.pausedByPlayerId) return;
    const lost = this.seats.filter(
      (seat) => before.includes(seat.device) && isUnplugged(state, seat),
    );
    const stranded = screenPlayers(membership).find(
      ({ id, isAlive }) => isAlive && lost.some(({ playerId }) => playerId === id),
    );
    if (stranded) this.send({ event: 'game:pause', lostPadPlayerId: stranded.id });
  }

  private put(seat: SofaSeat): void {
    const others = this.seats.filter(({ slot }) => slot !== seat.slot);
    this.store.dispatch({ type: 'sofa', sofa: [...others, seat].sort((a, b) => a.slot - b.slot) });
  }

  private remove(seat: SofaSeat, change: SofaProfile): void {
    if (seat.playerId) this.admittedIds.delete(seat.playerId);
    this.remember(seat.device, change);
    this.store.dispatch({ type: 'sofa', sofa: this.seats.filter((each) => each !== seat) });
  }

  private unusedName(): string {
    const { players = [], watchers = [] } = membershipOf(this.store.state)?.room ?? {};
    const taken = new Set([...players, ...watchers, ...this.seats].map((each) => each.displayName));
    const unseated = this.seats.filter(
      ({ playerId }) => !players.some(({ id }) => id === playerId),
    );
    let number = players.length + unseated.length + 1;
    const name = (): string => msg(str`Player ${number}`);
    while (taken.has(name())) number++;
    return name();
  }
}

function newHandle(): string {
  return `sofa-${randomCode(4)}`;
}
