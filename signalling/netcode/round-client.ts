import type { Action } from '../../rules/field/action.ts';
import { clockStateAt, frameAt, freeFrameAt, withinPlay, type RoundClock } from './round-clock.ts';
import { looksTheSame, type Field } from '../../rules/field/field.ts';
import { MODES } from '../../rules/round/mode.ts';
import type { StreamHeader } from '../protocol/events.ts';
import { StreamReceiver, type RoundSnapshot } from './stream/receiver.ts';
import type { PongPredictor } from './pong-predictor.ts';
import { Predictor } from './predictor.ts';
import type { ClockView, RoundView } from './round-view.ts';
import { Uplink, type PacketLink } from './uplink.ts';

/** A key is sent at once, unless a packet has left within this time: then it waits for the frame. */
const BATCH_MS = 8;
/** With no tick for this long the tab is hidden, and packets are acknowledged as they come. */
const HIDDEN_AFTER_MS = 100;

/** One page's part in one round: takes packets and key presses, and gives what to draw and send. */
export class RoundClient {
  /** Handed in for Pon-Trix, whose code a page fetches apart. Until then there is no view. */
  pong: PongPredictor | null = null;
  private readonly receiver: StreamReceiver;
  private readonly uplink: Uplink;
  private own: Predictor | null = null;
  /** The authority's clock, or that one stopped by a pause that it has yet to confirm. */
  private clock: RoundClock | null = null;
  /** The own field as it last looked. */
  private shown: Field | null = null;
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
  }

  private get isOver(): boolean {
    return this.receiver.round.timing.isOver;
  }

  receive(packet: Uint8Array): void {
    const before = this.receiver.round;
    const verdict = this.receiver.receive(packet);
    if (verdict === 'ignored') return;
    this.adopt(before, this.receiver.round);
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
    const lacksBall = MODES[header.settings.mode].pong && !this.pong;
    if (!clock || lacksBall || (header.seat !== null && !this.own)) return null;
    const now = this.link.now();
    const { fields, pong } = this.receiver.round;
    const own = (isOver ? this.own?.snapshot : this.own?.field) ?? null;
    if (!own || !this.shown || !looksTheSame(this.shown, own)) this.shown = own;
    const ends = fields.map(({ ending }) => ending?.frame ?? 0);
    const frame = isOver ? Math.max(...ends) : withinPlay(clock, freeFrameAt(clock, now));
    return {
      number: header.round,
      settings: header.settings,
      seats: fields.map((field, seat) => ({
        id: header.seats[seat]?.id ?? '',
        name: header.seats[seat]?.name ?? '',
        setup: field.setup,
        field: (seat === header.seat && this.shown) || field,
      })),
      ownSeat: header.seat,
      own,
      clock: isOver ? { state: 'over' } : clockView(clock, now),
      frame: Math.floor(frame),
      pong: this.pong?.view({ snapshot: pong, fields }, this.own, frame, now) ?? null,
      corrections: this.own?.corrections ?? 0,
    };
  }

  private adopt(before: RoundSnapshot, { timing, fields }: RoundSnapshot): void {
    const { seat } = this.header;
    const snapshot = seat === null ? undefined : fields[seat];
    if (snapshot && snapshot !== before.fields[seat ?? 0]) {
      if (this.own && !timing.isOver) this.own.reconcile(snapshot);
      else if (this.own) this.own.snapshot = snapshot;
      else this.own = new Predictor(snapshot);
    }

    // A part may come twice, and must not undo a pause that the page has made since.
    const { clock } = timing;
    const old = before.timing.clock;
    if (!clock || (clock.startsAt === old?.startsAt && clock.stopAt === old.stopAt)) return;
    this.clock = clock;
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
