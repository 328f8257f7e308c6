/** Records one line: what happened, and its details. */
export type LinkLog = (event: string, details: Readonly<Record<string, string | number>>) => void;

export function describeError(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
