import { framesToMs } from '../../../rules/frame.ts';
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
/** Small boards share a packet on every third frame at most. Half a frame is left for timers. */
const SMALL_UPDATE_MS = framesToMs(2.5);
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
}

interface InFlight {
  readonly number: number;
  readonly sentAt: number;
  readonly contents: readonly (readonly [Progress, version: number])[];
}

/** The authority's end of one receiver's stream: decides what each packet holds. */
export class StreamSender {
  /** Until then, only news or a loss can make a packet due. */
  restsUntil = -Infinity;
  private readonly progress: readonly Progress[];
  private inFlight: InFlight[] = [];
  private number = 0;
  private smallSentAt = -Infinity;
  /** Whether the last packet could not hold all that was due. */
  private isBehind = false;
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
    }));
  }

  setPace(section: number, pace: Pace): void {
    const progress = this.progress.find((each) => each.section === section);
    if (progress) progress.pace = pace;
  }

  isOverdue(now: number): boolean {
    return now - (this.waitingSince ?? now) > overdueAfterMs(this.roundTripMs, this.isLossy(now));
  }

  /** Call it on a frame, and say whether any source has changed. Null if nothing is due. */
  nextPacket(now: number, hasNews = true): Uint8Array | null {
    if (hasNews) this.restsUntil = now;
    if (now < this.restsUntil) return null;
    const isSilent = now - (this.waitingSince ?? now) > SILENT.afterMs + this.roundTripMs;
    if (isSilent && now - this.lastSentAt < SILENT.intervalMs) return null;
    const packet = this.firstDueAt(now) <= now ? this.pack(this.loadAt(now), now) : null;
    this.restsUntil = this.firstDueAt(now);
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

  private firstDueAt(now: number): number {
    let first = Infinity;
    for (const each of this.progress) first = Math.min(first, this.dueAt(each, now));
    return first;
  }

  /** What a packet should hold, the most urgent first. */
  private loadAt(now: number): Progress[] {
    const load = this.progress.filter(
      (each) => isWaitingForRide(each) || this.dueAt(each, now) <= now,
    );
    return load.some(({ pace }) => pace === 'small') ? load.sort(byUrgency) : load;
  }

  private dueAt(progress: Progress, now: number): number {
    const wantedAt = this.wantedAt(progress, now);
    if (progress.pace !== 'small') return wantedAt;
    const turnAt = (this.isBehind ? progress.sentAt : this.smallSentAt) + SMALL_UPDATE_MS;
    return Math.max(wantedAt, turnAt);
  }

  private wantedAt({ source, pace, acknowledged, sent, sentAt }: Progress, now: number): number {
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
      if (progress.pace === 'small') this.smallSentAt = now;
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
  const rank = ({ pace, sentAt }: Progress): number =>
    pace === 'small' ? Math.max(0, sentAt) : -1;
  return rank(a) - rank(b);
}
