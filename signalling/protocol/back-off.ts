const FIRST_DELAY_MS = 250;

/** How long to wait before trying again, after this many earlier failures in a row. */
export function backOffMs(failures: number, longestMs: number): number {
  return Math.min(FIRST_DELAY_MS * 2 ** failures, longestMs);
}
