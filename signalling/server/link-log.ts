/** Records one line: what happened, and its details. */
export type LinkLog = (event: string, details: Readonly<Record<string, string | number>>) => void;

export function describeError(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** For a fault in the server's own code, where the place matters. */
export function stackOf(error: unknown): string {
  return (error instanceof Error && error.stack) || String(error);
}

/** Runs a handler that has no caller to throw to, and logs its fault as `event`. */
export function contain(log: LinkLog, event: string, handler: () => void): void {
  try {
    handler();
  } catch (error) {
    log(event, { error: stackOf(error) });
  }
}
