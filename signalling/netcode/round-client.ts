import type { Action } from '../../rules/field/action.ts';
import type { Field } from '../../rules/field/field.ts';
import { msToFrames } from '../../rules/frame.ts';
import { resolveRules, type RoundRules } from '../../rules/round/settings.ts';
import type { StreamHeader } from '../protocol/events.ts';
import { EventLog, type RoundEvent } from './event-log.ts';
import { OwnClock } from './own-clock.ts';
import { PongPredictor } from './pong-predictor.ts';
import { Predictor } from './predictor.ts';
import { clockStateAt, frameAt, freeFrameAt, withinPlay, type RoundClock } from './round-clock.ts';
import type { ClockView, RoundView, SeatView, Stall } from './round-view.ts';
import { choiceAt } from './stream/codec.ts';
import type { FieldSnapshot } from './stream/field-layout.ts';
import { eventsIn } from './stream/latest-events.ts';
import { StreamReceiver, type RoundSnapshot } from './stream/receiver.ts';
import { FRAMES_BEHIND, isInPlay } from './time-window.ts';
import { Uplink, type PacketLink } from './uplink.ts';

/** A key is sent at once, unless a packet has left within this time: then it waits for the frame. */
const BATCH_MS = 8;
/** With no tick for this long the tab is hidden, and it is packets that let its time pass. */
const HIDDEN_AFTER_MS = 100;
/** What happens after this long without a tick or an action is not shown or sounded, then or later. */
const UNWATCHED_AFTER_MS = 500;
/** The player is warned once so many frames are unconfirmed, beyond those of a round trip. */
const WARN_AFTER_FRAMES = 50;

/** The client for a stream. One that goes on with the same round keeps what was played meanwhile. */
export function followStream(
  earlier: RoundClient | null,
  header: StreamHeader,
  link: PacketLink,
  log?: EventLog,
): RoundClient {
  const isSameRound = earlier?.header.round === header.round && earlier.header.seat === header.seat;
  if (!earlier || !isSameRound) return new RoundClient(header, link, log);
  earlier.attach(header.stream);
  return earlier;
}

/** One page's part in one round: takes packets and key presses, and gives what to draw and send. */
export class RoundClient {
  readonly rules: RoundRules;
  /** Null outside Pon-Trix. */
  readonly pong: PongPredictor | null;
  private readonly receiver: StreamReceiver;
  /** Null between a lost socket and the next stream. */
  private uplink: Uplink | null;
  private own: Predictor | null = null;
  private clock: OwnClock | null = null;
  private tickedAt = -Infinity;
  private actedAt = -Infinity;

  constructor(
    readonly header: StreamHeader,
    private readonly link: PacketLink,
    private readonly log = new EventLog(),
  ) {
    const { stream, seats } = header;
    this.rules = resolveRules(header.settings);
    this.receiver = new StreamReceiver(
      stream,
      seats.map(({ setup }) => setup),
    );
    this.uplink = new Uplink(stream, link);
    const hasBall = seats.some(({ setup }) => setup.paddle);
    this.pong = hasBall
      ? new PongPredictor(header.seat, (events) => this.report(null, events))
      : null;
  }

  /** The frame of a pause that this page has made, and that the authority has not confirmed. */
  get unconfirmedPause(): number | null {
    const { clock } = this.receiver.round.timing;
    return clock?.stopAt === null && !this.isOver ? (this.clock?.round.stopAt ?? null) : null;
  }

  private get isOver(): boolean {
    return this.receiver.round.timing.isOver;
  }

  private get isWatched(): boolean {
    return this.link.now() - Math.max(this.tickedAt, this.actedAt) <= UNWATCHED_AFTER_MS;
  }

  /** The socket is lost. The field plays on, but the next socket would misread this stream's acks. */
  detach(): void {
    this.uplink = null;
  }

  attach(stream: number): void {
    this.receiver.changeTo(stream);
    this.uplink = new Uplink(stream, this.link);
  }

  receive(packet: Uint8Array): void {
    const { receiver, uplink } = this;
    if (!uplink) return;
    const now = this.link.now();
    const isHidden = now - this.tickedAt > HIDDEN_AFTER_MS;
    // Hiding the tab must not stop a field's gravity.
    if (isHidden) this.fieldAt(0);
    const before = receiver.round;
    const verdict = receiver.receive(packet);
    if (verdict === 'ignored') return;
    this.logEvents(before, receiver.round);
    this.adoptField(before, receiver.round, now);
    this.adoptClock(before.timing.clock, receiver.round.timing.clock, now);
    uplink.owesAck(verdict === 'after a gap', now);
    if (isHidden) this.flush(now, true);
  }

  /** Lets the own field's time pass until `agoMs` before now. Null while it cannot be played. */
  fieldAt(agoMs: number): Field | null {
    const { own, clock } = this;
    if (!own || !clock || this.isOver) return null;
    const now = this.link.now();
    own.advanceTo(clock.frameAt(now - agoMs));
    if (own.isHeld) {
      clock.catchUpFrom(own.field.frame, now);
      return null;
    }
    const isRunning = clockStateAt(clock.round, now - agoMs) === 'running';
    return isRunning && own.field.frame !== clock.round.stopAt ? own.field : null;
  }

  /** Plays an action as of `agoMs` before now, and says whether it changed anything. */
  act(action: Action, agoMs = 0): boolean {
    if (!this.fieldAt(agoMs)) return false;
    const now = (this.actedAt = this.link.now());
    if (!this.own?.act(action)) return false;
    if (this.uplink && now - this.uplink.lastSentAt > BATCH_MS) this.flush(now, false);
    return true;
  }

  /** Call it in each animation frame. */
  tick(): void {
    this.fieldAt(0);
    this.tickedAt = this.link.now();
    const isAwaited = this.pong?.awaits(this.uplink?.reached ?? 0, this.own?.field.frame ?? 0);
    this.flush(this.tickedAt, (isAwaited ?? false) && !this.isOver);
  }

  /** Stops a solo round at once, and gives the frame to stamp the pause with. */
  pause(): number | null {
    const { own, clock } = this;
    if (!own || clock?.round.stopAt !== null || this.isOver) return null;
    // The open frame may hold actions already, so it is played out.
    if (this.fieldAt(0)) own.advanceTo(own.field.frame + 1);
    clock.stopOn(own.field.frame);
    this.flush(this.link.now(), true);
    return own.field.frame;
  }

  /** Null until the first packets have come. */
  view(): RoundView | null {
    const { clock, header, isOver } = this;
    if (!clock) return null;
    const now = this.link.now();
    const { fields } = this.receiver.round;
    const frame = isOver
      ? Math.max(...fields.map(({ ending }) => ending?.frame ?? 0))
      : withinPlay(clock.round, freeFrameAt(clock.round, now));
    const clockShown: ClockView = isOver ? { state: 'over' } : clockView(clock.round, now);
    return {
      number: header.round,
      settings: header.settings,
      rules: this.rules,
      seats: header.seats.map((who, seat) => ({
        ...who,
        ...this.seatView(seat, clockShown.state === 'running'),
      })),
      ownSeat: header.seat,
      own: (isOver ? this.own?.snapshot : this.own?.field) ?? null,
      clock: clockShown,
      frame: this.own && !isOver ? clock.frameAt(now) : Math.floor(frame),
      pong: this.pongView(frame, now),
      events: this.log.recent,
      corrections: this.own?.corrections ?? 0,
    };
  }

  private pongView(frame: number, now: number): RoundView['pong'] {
    const { fields, pong: snapshot } = this.receiver.round;
    const stopped = this.isOver ? this.pong?.stoppedView(snapshot) : null;
    return stopped ?? this.pong?.view({ snapshot, fields }, this.own, frame, now) ?? null;
  }

  private seatView(seat: number, isRunning: boolean): Pick<SeatView, 'field' | 'stall'> {
    const { own, isOver } = this;
    if (own && seat === this.header.seat) {
      const field = isOver ? own.snapshot : own.shown;
      return { field, stall: isRunning ? this.stallOf(own) : undefined };
    }
    const field = choiceAt(this.receiver.round.fields, seat);
    return { field, stall: field.contact === 'silent' && !isOver ? 'waiting' : undefined };
  }

  private stallOf({ field, snapshot, isHeld }: Predictor): Stall | undefined {
    if (!isInPlay(field)) return undefined;
    if (isHeld) return 'held';
    const unconfirmed = field.frame - snapshot.frame - msToFrames(this.link.roundTripMs);
    return !this.uplink || unconfirmed > WARN_AFTER_FRAMES ? 'warned' : undefined;
  }

  private report(seat: number | null, events: readonly RoundEvent['event'][]): boolean {
    return this.isWatched ? this.log.add(seat, events) : this.log.skip(seat, events);
  }

  /** What a section's first snapshot tells of had happened before the page came. */
  private logEvents(before: RoundSnapshot, { fields, pong, timing }: RoundSnapshot): void {
    const { blank } = this.receiver;
    fields.forEach(({ latest }, seat) => {
      const earlier = before.fields[seat];
      if (latest === earlier?.latest) return;
      const isPredicted = seat === this.header.seat && !timing.isOver;
      if (earlier === blank.fields[seat]) this.log.skip(seat, eventsIn(latest));
      else if (!isPredicted) this.report(seat, eventsIn(latest));
    });
    // Otherwise the ball's events wait until it is drawn where they happened.
    if (before.pong === blank.pong || !this.isWatched) this.log.skip(null, eventsIn(pong.latest));
  }

  private adoptField(before: RoundSnapshot, { timing, fields }: RoundSnapshot, now: number): void {
    const { seat } = this.header;
    const snapshot = seat === null ? undefined : fields[seat];
    if (!snapshot || snapshot === before.fields[seat ?? 0]) return;
    if (!this.own) this.own = new Predictor(snapshot, (events) => this.report(seat, events));
    // The page has played on past the end of the round. That is no misprediction.
    else if (timing.isOver) this.own.snapshot = snapshot;
    else this.own.reconcile(snapshot);
    if (snapshot.contact === 'driven') this.overtake(snapshot, now);
  }

  /** Level with a field that the authority drives, every action would come a trip too late. */
  private overtake({ frame }: FieldSnapshot, now: number): void {
    const { clock } = this;
    const clear = frame + FRAMES_BEHIND;
    if (clock && clock.frameAt(now) < Math.min(clear, frameAt(clock.round, now))) {
      clock.catchUpFrom(clear, now);
    }
  }

  private adoptClock(old: RoundClock | null, clock: RoundClock | null, now: number): void {
    const { own } = this;
    if (!clock || (this.header.seat !== null && !own)) return;
    const frame = own?.field.frame ?? 0;
    if (!this.clock) this.clock = new OwnClock(clock, frame, now);
    // A part may come twice, and must not undo a pause that the page has made since.
    else if (clock.startsAt !== old?.startsAt || clock.stopAt !== old.stopAt) {
      this.clock.follow(clock, frame, now);
    }
  }

  private flush(now: number, urgent: boolean): void {
    this.uplink?.flush(this.receiver.ack, this.isOver ? null : this.own, now, urgent);
  }
}

function clockView(clock: RoundClock, now: number): ClockView {
  const state = clockStateAt(clock, now);
  if (state !== 'countdown') return { state };
  return { state, secondsLeft: Math.ceil((clock.startsAt - now) / 1000) };
}
