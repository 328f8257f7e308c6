/** Records one line: what happened, and its details as `key=value` pairs. */
export type Log = (event: string, details?: LogDetails) => void;

export type LogDetails = Readonly<Record<string, string | number | boolean | null | undefined>>;
