const DELAY_MS = 400;
const PACE_MS = 100;

/** Paces the repeats of a direction that is held in a menu. */
export class HeldDirection {
  private held: { readonly source: string; readonly key: string; dueAt: number } | null = null;

  /** Any other press ends the repeats. */
  press(source: string, key: string | undefined, now: number): void {
    this.held = key?.startsWith('Arrow') ? { source, key, dueAt: now + DELAY_MS } : null;
  }

  /** The key to repeat, if its time has come and `isDown` says that it is still held. */
  due(isDown: (source: string) => boolean, now: number): string | null {
    if (this.held && !isDown(this.held.source)) this.held = null;
    if (!this.held || now < this.held.dueAt) return null;
    this.held.dueAt = now + PACE_MS;
    return this.held.key;
  }
}
