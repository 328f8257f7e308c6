/** More than three flashes a second can bring on a seizure. */
const FLASH_GAP_MS = 340;

/** Rations the flashes of one place on the screen. */
export class Flashes {
  private lastAt = -Infinity;

  /** Says whether one may begin now, and counts it if so. */
  tryFlash(): boolean {
    const now = performance.now();
    if (now - this.lastAt < FLASH_GAP_MS) return false;
    this.lastAt = now;
    return true;
  }
}
