/** The frame loop reads the clock even at rest, so this long between two readings is no mere load. */
const GAP_MS = 2000;

export interface SystemClocks {
  readonly monotonic: () => number;
  readonly wall: () => number;
}

const SYSTEM_CLOCKS: SystemClocks = { monotonic: () => performance.now(), wall: Date.now };

/**
 * The authority's time, in ms. It notices when the process has been stopped or the machine asleep.
 * Whoever reads it first finds that out, so no packet or close is ever handled before the gap is.
 */
export class ServerClock {
  /** Hears of a gap, and when it began, before any reading from after it is given out. */
  onGap: (since: number) => void = () => {};
  /** The latest readings. */
  private monotonic: number;
  private wall: number;
  /** Time that only the wall clock saw. Pages have lived through it, so it counts here too. */
  private sleptMs = 0;

  constructor(private readonly clocks = SYSTEM_CLOCKS) {
    this.monotonic = clocks.monotonic();
    this.wall = clocks.wall();
  }

  now(): number {
    const since = this.monotonic + this.sleptMs;
    const monotonic = this.clocks.monotonic();
    const wall = this.clocks.wall();
    // On some systems the monotonic clock stands still in sleep.
    const unseenMs = wall - this.wall - (monotonic - this.monotonic);
    this.monotonic = monotonic;
    this.wall = wall;
    if (unseenMs >= GAP_MS) this.sleptMs += unseenMs;
    if (monotonic + this.sleptMs - since < GAP_MS) return monotonic + this.sleptMs;
    this.onGap(since);
    // The listener has read the clock meanwhile, and time must not seem to run back.
    return this.now();
  }
}
