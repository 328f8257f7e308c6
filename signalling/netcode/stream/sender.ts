import { ByteWriter } from './bytes.ts';
import { confirms, PACKET_NUMBERS, packetsAfter, type Ack } from './ack.ts';
import {
  EAGER_RESEND_MS,
  LOSSY_FOR_MS,
  overdueAfterMs,
  PIGGYBACK_MS,
  resendAfterMs,
} from './resend.ts';
import type { Source } from './section.ts';

/** SCTP's congestion control delays larger packets under loss. One section alone may exceed it. */
const PACKET_BUDGET_BYTES = 300;
/** Small boards share a packet on every third frame. */
const FRAMES_PER_SMALL_UPDATE = 3;
/** A receiver that has acknowledged nothing for this long gets only a few packets a second. */
const SILENT = { afterMs: 600, intervalMs: 250 };
const FIRST_ROUND_TRIP_MS = 100;
const ROUND_TRIP_SMOOTHING = 0.125;
const MAX_IN_FLIGHT = 64;

/**
 * - `own`: the receiver has predicted it, so but for surprises it can wait for a packet to ride on.
 * - `live`: watched as it moves, so on a lossy link it is sent again without waiting.
 * - `small`: one board among many.
 */
export type Pace = 'own' | 'live' | 'small';

export interface Subscription {
  readonly section: number;
  readonly source: Source;
  readonly pace: Pace;
}

/** What one receiver has of one section, in versions. */
interface Progress extends Subscription {
  pace: Pace;
  acknowledged: number;
  sent: number;
  sentAt: number;
  sentOnFrame: number;
}

interface InFlight {
  readonly number: number;
  readonly sentAt: number;
  readonly contents: readonly (readonly [Progress, version: number])[];
}

/** The authority's end of one receiver's stream: decides what each packet holds. */
export class StreamSender {
  private readonly progress: readonly Progress[];
  private inFlight: InFlight[] = [];
  private number = 0;
  private frame = 0;
  private isBehind = false;
  /** Until then, only news or a loss can make a packet due. */
  private restsUntil = -Infinity;
  private roundTripMs = FIRST_ROUND_TRIP_MS;
  private lossyUntil = -Infinity;
  private lastSentAt = -Infinity;
  /** Since when a packet has been out with no ack for any. */
  private waitingSince: number | null = null;

  /** Earlier subscriptions go first when a packet cannot hold all. */
  constructor(
    readonly stream: number,
    subscriptions: readonly Subscription[],
  ) {
    this.progress = subscriptions.map(({ section, source, pace }) => ({
      section,
      source,
      pace,
      acknowledged: 0,
      sent: 0,
      sentAt: -Infinity,
      sentOnFrame: -Infinity,
    }));
  }

  setPace(section: number, pace: Pace): void {
    const progress = this.progress.find((each) => each.section === section);
    if (progress) progress.pace = pace;
  }

  isOverdue(now: number): boolean {
    return now - (this.waitingSince ?? now) > overdueAfterMs(this.roundTripMs, this.isLossy(now));
  }

  /** Call it once a frame, and say whether any source has changed. Null if nothing is due. */
  nextPacket(now: number, hasNews = true): Uint8Array | null {
    this.frame++;
    if (hasNews) this.restsUntil = now;
    if (now < this.restsUntil) return null;
    const isSilent = now - (this.waitingSince ?? now) > SILENT.afterMs + this.roundTripMs;
    if (isSilent && now - this.lastSentAt < SILENT.intervalMs) return null;
    const isDue = (each: Progress): boolean => this.dueAt(each, now) <= now && this.hasTurn(each);
    const goes = (each: Progress): boolean => isDue(each) || isWaitingForRide(each);
    const packet = this.progress.some(isDue)
      ? this.pack(this.progress.filter(goes).sort(byUrgency), now)
      : null;
    this.restsUntil = Infinity;
    for (const each of this.progress)
      this.restsUntil = Math.min(this.restsUntil, this.dueAt(each, now));
    return packet;
  }

  receiveAck(ack: Ack, now: number): void {
    const covered = this.inFlight.findLastIndex(
      ({ number }) => packetsAfter(ack.newest, number) >= 0,
    );
    for (const { number, sentAt, contents } of this.inFlight.splice(0, covered + 1)) {
      if (!confirms(ack, number)) {
        this.lossyUntil = now + LOSSY_FOR_MS;
        this.restsUntil = now;
        continue;
      }
      for (const [progress, version] of contents) progress.acknowledged = version;
      if (number !== ack.newest) continue;
      this.roundTripMs += (now - sentAt - this.roundTripMs) * ROUND_TRIP_SMOOTHING;
    }
    if (covered >= 0) this.waitingSince = this.inFlight[0]?.sentAt ?? null;
  }

  private dueAt({ source, pace, acknowledged, sent, sentAt }: Progress, now: number): number {
    if (source.version === acknowledged) return Infinity;
    const isLossy = this.isLossy(now);
    if (source.version > sent) {
      const mayWait = pace === 'own' && !isLossy && source.surprisedIn <= sent;
      return mayWait ? sentAt + PIGGYBACK_MS : now;
    }
    const isEager = isLossy && pace === 'live';
    return sentAt + (isEager ? EAGER_RESEND_MS : resendAfterMs(this.roundTripMs, isLossy));
  }

  private isLossy(now: number): boolean {
    return now < this.lossyUntil;
  }

  private hasTurn({ pace, sentOnFrame }: Progress): boolean {
    if (pace !== 'small') return true;
    const isSharedFrame = this.isBehind || this.frame % FRAMES_PER_SMALL_UPDATE === 0;
    return isSharedFrame && this.frame - sentOnFrame >= FRAMES_PER_SMALL_UPDATE;
  }

  private pack(due: readonly Progress[], now: number): Uint8Array {
    const out = new ByteWriter();
    const contents: [Progress, number][] = [];
    this.number = (this.number + 1) % PACKET_NUMBERS;
    out.byte(this.stream);
    out.word(this.number);
    for (const progress of due) {
      const before = out.length;
      out.byte(progress.section);
      progress.source.writeSince(out, progress.acknowledged);
      if (out.length > PACKET_BUDGET_BYTES && contents.length > 0) {
        out.rewind(before);
        break;
      }
      progress.sent = progress.source.version;
      progress.sentAt = now;
      progress.sentOnFrame = this.frame;
      contents.push([progress, progress.sent]);
    }
    this.isBehind = contents.length < due.length;
    this.lastSentAt = now;
    this.waitingSince ??= now;
    if (this.inFlight.push({ number: this.number, sentAt: now, contents }) > MAX_IN_FLIGHT) {
      this.inFlight.shift();
    }
    return out.finish();
  }
}

function isWaitingForRide({ pace, source, sent }: Progress): boolean {
  return pace === 'own' && source.version > sent;
}

/** Small boards come last, the one that has waited longest first. */
function byUrgency(a: Progress, b: Progress): number {
  const rank = ({ pace, sentOnFrame }: Progress): number =>
    pace === 'small' ? Math.max(0, sentOnFrame) : -1;
  return rank(a) - rank(b);
}
