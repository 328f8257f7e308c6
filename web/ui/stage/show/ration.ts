/** Lets something begin at most so many times within any stretch of `ms`. */
export class Ration {
  private begunAt: readonly number[] = [];

  constructor(
    private readonly most: number,
    private readonly ms: number,
  ) {}

  /** Says whether one may begin now, and counts it if so. */
  tryBegin(): boolean {
    const now = performance.now();
    const recent = this.begunAt.filter((at) => now - at < this.ms);
    if (recent.length >= this.most) return false;
    this.begunAt = [...recent, now];
    return true;
  }
}
