import { CLIENT_RATE, type Rate } from '../protocol/limits.ts';
import { TokenBucket } from './token-bucket.ts';

/** A flood is lasting when it has gone on for this long with no calm second. */
const LASTING_MS = 5000;
const CALM_MS = 1000;

/** Excess is answered one for one at first, then sparingly: answering a flood is work too. */
const ANSWER_RATE: Rate = { perSecond: 5, burst: CLIENT_RATE.burst };

export type Verdict = 'accept' | 'refuse' | 'drop' | 'disconnect';

/** Judges one kind of traffic from one client by its rate. Times are in ms. */
export class Throttle {
  private readonly allowance = new TokenBucket(CLIENT_RATE);
  private readonly answers = new TokenBucket(ANSWER_RATE);
  private floodBeganAt = 0;
  private lastExcessAt = -Infinity;
  private credit = 0;

  /** What a client sends while the server is not reading arrives all at once, and is no flood. */
  excuse(unreadMs: number): void {
    this.credit += (unreadMs * CLIENT_RATE.perSecond) / 1000;
  }

  judge(now: number): Verdict {
    if (this.allowance.take(now)) return 'accept';
    if (this.credit >= 1) {
      this.credit--;
      return 'accept';
    }
    if (now - this.lastExcessAt > CALM_MS) this.floodBeganAt = now;
    this.lastExcessAt = now;
    if (now - this.floodBeganAt >= LASTING_MS) return 'disconnect';
    return this.answers.take(now) ? 'refuse' : 'drop';
  }
}
