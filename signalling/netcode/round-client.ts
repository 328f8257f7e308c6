import type { Action } from '../../rules/field/action.ts';
import { clockStateAt, frameAt, freeFrameAt, withinPlay, type RoundClock } from './round-clock.ts';
import type { Field } from '../../rules/field/field.ts';
import type { StreamHeader } from '../protocol/events.ts';
import { StreamReceiver, type RoundSnapshot } from './stream/receiver.ts';
import { EventLog, type RoundEvent } from './event-log.ts';
import { eventsIn } from './stream/latest-events.ts';
import { PongPredictor } from './pong-predictor.ts';
import { Predictor } from './predictor.ts';
import type { ClockView, RoundView } from './round-view.ts';
import { Uplink, type PacketLink } from './uplink.ts';
import { choiceAt } from './stream/codec.ts';

/** A key is sent at once, unless a packet has left within this time: then it waits for the frame. */
const BATCH_MS = 8;
/** With no tick for this long the tab is hidden, and packets are acknowledged as they come. */
const HIDDEN_AFTER_MS = 100;
/** What happens after this long without a tick is not shown or sounded, then or later. */
const UNWATCHED_AFTER_MS = 500;

/** One page's part in one round: takes packets and key presses, and gives what to draw and send. */
export class RoundClient {
  /** Null outside Pon-Trix. */
  readonly pong: PongPredictor | null;
  private readonly log = new EventLog();
  /** The round before any packet. */
  private readonly blank: RoundSnapshot;
  private readonly receiver: StreamReceiver;
  private readonly uplink: Uplink;
  private own: Predictor | null = null;
  /** The authority's clock, or that one stopped by a pause that it has yet to confirm. */
  private clock: RoundClock | null = null;
  private tickedAt = -Infinity;

  constructor(
    readonly header: StreamHeader,
    private readonly link: PacketLink,
  ) {
    const { stream, seats } = header;
    this.receiver = new StreamReceiver(
      stream,
      seats.map(({ setup }) => setup),
    );
    this.uplink = new Uplink(stream, link);
    this.blank = this.receiver.round;
    const hasBall = seats.some(({ setup }) => setup.paddle);
    this.pong = hasBall
      ? new PongPredictor(header.seat, (events) => this.report(null, events))
      : null;
  }

  private get isOver(): boolean {
    return this.receiver.round.timing.isOver;
  }

  private get isWatched(): boolean {
    return this.link.now() - this.tickedAt <= UNWATCHED_AFTER_MS;
  }

  receive(packet: Uint8Array): void {
    const before = this.receiver.round;
    const verdict = this.receiver.receive(packet);
    if (verdict === 'ignored') return;
    this.logEvents(before, this.receiver.round);
    this.adoptField(before, this.receiver.round);
    this.adoptClock(before.timing.clock, this.receiver.round.timing.clock);
    const now = this.link.now();
    this.uplink.owesAck(verdict === 'after a gap', now);
    if (now - this.tickedAt > HIDDEN_AFTER_MS) this.flush(now, true);
  }

  /** Lets the own field's time pass until `agoMs` before now. Null while it cannot be played. */
  fieldAt(agoMs: number): Field | null {
    const { own, clock } = this;
    if (!own || !clock || this.isOver) return null;
    const then = this.link.now() - agoMs;
    own.advanceTo(frameAt(clock, then));
    const isOpen = clockStateAt(clock, then) === 'running' && own.field.frame !== clock.stopAt;
    return isOpen ? own.field : null;
  }

  /** Plays an action as of `agoMs` before now, and says whether it changed anything. */
  act(action: Action, agoMs = 0): boolean {
    if (!this.fieldAt(agoMs) || !this.own?.act(action)) return false;
    const now = this.link.now();
    if (now - this.uplink.lastSentAt > BATCH_MS) this.flush(now, false);
    return true;
  }

  /** Call it in each animation frame. */
  tick(): void {
    this.fieldAt(0);
    this.tickedAt = this.link.now();
    const isAwaited = this.pong?.awaits(this.uplink.reached, this.own?.field.frame ?? 0) ?? false;
    this.flush(this.tickedAt, isAwaited && !this.isOver);
  }

  /** Stops a solo round at once, and gives the frame to stamp the pause with. */
  pause(): number | null {
    const { own, clock } = this;
    if (!own || clock?.stopAt !== null || this.isOver) return null;
    // The open frame may hold actions already, so it is played out.
    const stopAt = this.fieldAt(0) ? own.field.frame + 1 : own.field.frame;
    own.advanceTo(stopAt);
    this.clock = { ...clock, stopAt };
    this.flush(this.link.now(), true);
    return stopAt;
  }

  /** Null until the first packets have come. */
  view(): RoundView | null {
    const { clock, header, isOver } = this;
    if (!clock || (header.seat !== null && !this.own)) return null;
    const now = this.link.now();
    const { fields, pong } = this.receiver.round;
    const own = (isOver ? this.own?.snapshot : this.own?.field) ?? null;
    const shown = isOver ? own : this.own?.shown;
    const ends = fields.map(({ ending }) => ending?.frame ?? 0);
    const frame = isOver ? Math.max(...ends) : withinPlay(clock, freeFrameAt(clock, now));
    return {
      number: header.round,
      settings: header.settings,
      seats: header.seats.map((who, seat) => ({
        ...who,
        field: (seat === header.seat && shown) || choiceAt(fields, seat),
      })),
      ownSeat: header.seat,
      own,
      clock: isOver ? { state: 'over' } : clockView(clock, now),
      frame: Math.floor(frame),
      pong: this.pong?.view({ snapshot: pong, fields }, this.own, frame, now) ?? null,
      events: this.log.recent,
      corrections: this.own?.corrections ?? 0,
    };
  }

  private report(seat: number | null, events: readonly RoundEvent['event'][]): boolean {
    return this.isWatched ? this.log.add(seat, events) : this.log.skip(seat, events);
  }

  /** What a section's first snapshot tells of had happened before the page came. */
  private logEvents(before: RoundSnapshot, { fields, pong, timing }: RoundSnapshot): void {
    fields.forEach(({ latest }, seat) => {
      const earlier = before.fields[seat];
      if (latest === earlier?.latest) return;
      const isPredicted = seat === this.header.seat && !timing.isOver;
      if (earlier === this.blank.fields[seat]) this.log.skip(seat, eventsIn(latest));
      else if (!isPredicted) this.report(seat, eventsIn(latest));
    });
    // Otherwise the ball's events wait until it is drawn where they happened.
    if (before.pong === this.blank.pong || !this.isWatched)
      this.log.skip(null, eventsIn(pong.latest));
  }

  private adoptField(before: RoundSnapshot, { timing, fields }: RoundSnapshot): void {
    const { seat } = this.header;
    const snapshot = seat === null ? undefined : fields[seat];
    if (!snapshot || snapshot === before.fields[seat ?? 0]) return;
    if (!this.own) this.own = new Predictor(snapshot, (events) => this.report(seat, events));
    // The page has played on past the end of the round. That is no misprediction.
    else if (timing.isOver) this.own.snapshot = snapshot;
    else this.own.reconcile(snapshot);
  }

  private adoptClock(old: RoundClock | null, clock: RoundClock | null): void {
    // A part may come twice, and must not undo a pause that the page has made since.
    if (!clock || (clock.startsAt === old?.startsAt && clock.stopAt === old.stopAt)) return;
    this.clock = clock;
    // A page that heard nothing of a pause learns of it from the resume, which starts on its frame.
    const limit = clock.stopAt ?? (old ? clock.base : Infinity);
    if (this.own && this.own.field.frame > limit) this.own.rewindTo(limit);
  }

  private flush(now: number, urgent: boolean): void {
    this.uplink.flush(this.receiver.ack, this.isOver ? null : this.own, now, urgent);
  }
}

function clockView(clock: RoundClock, now: number): ClockView {
  const state = clockStateAt(clock, now);
  if (state !== 'countdown') return { state };
  return { state, secondsLeft: Math.ceil((clock.startsAt - now) / 1000) };
}
