import { ByteWriter } from './bytes.ts';
import { confirms, PACKET_NUMBERS, packetsAfter, type Receipt } from './receipt.ts';
import { LOSSY_FOR_MS, overdueAfterMs, resendAfterMs } from './resend.ts';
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
 * - `own`: the receiver has predicted it, so a loss can wait for a round trip.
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
  private roundTripMs = FIRST_ROUND_TRIP_MS;
  private lossyUntil = -Infinity;
  private lastSentAt = -Infinity;
  /** Since when a packet has been out with no receipt for any. */
  private waitingSince: number | null = null;

  /** Earlier subscriptions go first when a packet cannot hold all. */
  constructor(
    readonly stream: number,
    subscriptions: readonly Subscription[],
  ) {
    const nothingYet = { acknowledged: 0, sent: 0, sentAt: -Infinity, sentOnFrame: -Infinity };
    this.progress = subscriptions.map((subscription) => ({ ...subscription, ...nothingYet }));
  }

  isOverdue(now: number): boolean {
    return now - (this.waitingSince ?? now) > overdueAfterMs(this.roundTripMs);
  }

  /** Call it once a frame. Null if there is nothing to say. */
  nextPacket(now: number): Uint8Array | null {
    this.frame++;
    const isSilent = now - (this.waitingSince ?? now) > SILENT.afterMs + this.roundTripMs;
    if (isSilent && now - this.lastSentAt < SILENT.intervalMs) return null;
    if (!this.progress.some((each) => this.isDue(each, now))) return null;
    return this.pack(this.progress.filter((each) => this.isDue(each, now)).sort(byUrgency), now);
  }

  takeReceipt(receipt: Receipt, now: number): void {
    const covered = this.inFlight.findLastIndex(
      ({ number }) => packetsAfter(receipt.newest, number) >= 0,
    );
    for (const { number, sentAt, contents } of this.inFlight.splice(0, covered + 1)) {
      if (!confirms(receipt, number)) {
        this.lossyUntil = now + LOSSY_FOR_MS;
        continue;
      }
      for (const [progress, version] of contents) progress.acknowledged = version;
      if (number !== receipt.newest) continue;
      this.roundTripMs += (now - sentAt - this.roundTripMs) * ROUND_TRIP_SMOOTHING;
    }
    if (covered >= 0) this.waitingSince = this.inFlight[0]?.sentAt ?? null;
  }

  private isDue(progress: Progress, now: number): boolean {
    const { source, pace } = progress;
    if (source.version === progress.acknowledged) return false;
    if (pace === 'small') {
      const isItsTurn = this.isBehind || this.frame % FRAMES_PER_SMALL_UPDATE === 0;
      if (!isItsTurn || this.frame - progress.sentOnFrame < FRAMES_PER_SMALL_UPDATE) return false;
    }
    const waitMs = resendAfterMs(this.roundTripMs, pace === 'live' && now < this.lossyUntil);
    return source.version > progress.sent || now - progress.sentAt >= waitMs;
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

/** Small boards come last, the one that has waited longest first. */
function byUrgency(a: Progress, b: Progress): number {
  const rank = ({ pace, sentOnFrame }: Progress): number =>
    pace === 'small' ? Math.max(0, sentOnFrame) : -1;
  return rank(a) - rank(b);
}
