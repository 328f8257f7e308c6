const QUIET_MS = 6000;

/** Suspends a context that has been quiet for a while, since a running one costs power even then. */
export class Standby {
  /** Whether it was suspended here, and so may be resumed without a gesture. */
  private isResting = false;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly context: AudioContext,
    signal: AbortSignal,
  ) {
    const follow = (): void => {
      if (context.state !== 'running') return;
      this.isResting = false;
      this.restartTimer();
    };
    context.addEventListener('statechange', follow, { signal });
    signal.addEventListener('abort', () => clearTimeout(this.timer));
    follow();
  }

  /** Whether the browser wants a gesture first. */
  get isLocked(): boolean {
    return this.context.state !== 'running' && !this.isResting;
  }

  /** Says whether a sound may be played. All that a locked context is given would come out at once. */
  rouse(): boolean {
    if (this.isLocked) return false;
    if (this.isResting) this.context.resume().catch(() => {});
    // If the browser refuses, that leaves it locked, with one sound at most in it.
    this.isResting = false;
    this.restartTimer();
    return true;
  }

  private restartTimer(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      if (this.context.state !== 'running') return;
      this.isResting = true;
      this.context.suspend().catch(() => {});
    }, QUIET_MS);
  }
}
