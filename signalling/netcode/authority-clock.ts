/** About half a minute of pings: enough to meet a quick one, too short for clocks to drift apart. */
const WINDOW = 32;
const ROUND_TRIP_WINDOW = 7;

/** A ping that contradicts the estimate by this much means a restarted server or a slept device. */
const JUMP_MS = 500;

/** How much faster or slower than real time the estimate runs while it corrects an error. */
const GENTLE_SLEW = 0.03;
const FIRM_SLEW = 0.5;
/** An error above this, three frames, matters more than an even pace does. */
const FIRM_ABOVE_MS = 50;

/** One ping. All times are in ms: `authorityAt` on the authority's clock, the others on ours. */
export interface ClockSample {
  readonly sentAt: number;
  readonly authorityAt: number;
  readonly receivedAt: number;
}

/**
 * Estimates the authority's clock. Each ping bounds the offset between the two clocks from both
 * sides, and delay only ever loosens a bound. So the middle of the tightest two is unmoved by jitter.
 */
export class AuthorityClock {
  /** The median of the latest pings, or 0 before the first. */
  roundTripMs = 0;
  private samples: readonly ClockSample[] = [];
  private target = 0;
  /** The offset in use. Null until it is first read, so that the first pings need no slewing. */
  private offset: number | null = null;
  private readAt = 0;

  record(sample: ClockSample): void {
    if (this.contradicts(sample)) {
      this.samples = [];
      this.offset = null;
    }
    this.samples = [...this.samples, sample].slice(-WINDOW);
    const atLeast = Math.max(...this.samples.map(leastOffset));
    const atMost = Math.min(...this.samples.map(greatestOffset));
    this.target = (atLeast + atMost) / 2;
    this.roundTripMs = medianRoundTrip(this.samples.slice(-ROUND_TRIP_WINDOW));
  }

  /** The authority's time when ours is `localMs`. It runs back only if that clock was restarted. */
  now(localMs: number): number {
    if (this.samples.length === 0) return localMs;
    const offset = this.offset ?? this.target;
    const error = this.target - offset;
    const slew = Math.abs(error) > FIRM_ABOVE_MS ? FIRM_SLEW : GENTLE_SLEW;
    const reach = Math.max(0, localMs - this.readAt) * slew;
    this.offset = offset + Math.max(-reach, Math.min(reach, error));
    this.readAt = localMs;
    return localMs + this.offset;
  }

  /** Compared with the bounds, not the estimate: a slow first ping makes that poor but not wrong. */
  private contradicts(sample: ClockSample): boolean {
    return this.samples.some(
      (earlier) =>
        leastOffset(sample) > greatestOffset(earlier) + JUMP_MS ||
        greatestOffset(sample) < leastOffset(earlier) - JUMP_MS,
    );
  }
}

function medianRoundTrip(samples: readonly ClockSample[]): number {
  const trips = samples.map(({ sentAt, receivedAt }) => receivedAt - sentAt).sort((a, b) => a - b);
  return trips[(trips.length - 1) >> 1] ?? 0;
}

function leastOffset({ authorityAt, receivedAt }: ClockSample): number {
  return authorityAt - receivedAt;
}

function greatestOffset({ authorityAt, sentAt }: ClockSample): number {
  return authorityAt - sentAt;
}
