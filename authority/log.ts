/** Records one line: what happened, and its details as `key=value` pairs. */
export type Log = (event: string, details?: LogDetails) => void;

export type LogDetails = Readonly<Record<string, string | number | boolean | null | undefined>>;

export function logTo(write: (line: string) => void): Log {
  return (event, details = {}) => {
    const pairs = Object.entries(details)
      .filter(([, value]) => value !== undefined && value !== null)
      .map(([key, value]) => ` ${key}=${quoted(String(value))}`);
    write(`${new Date().toISOString()} ${event}${pairs.join('')}`);
  };
}

/** Whatever a value holds, it cannot start a line, pass for another pair or steer a terminal. */
function quoted(value: string): string {
  if (/^[\w.:/-]+$/.test(value)) return value;
  const escape = (character: string): string =>
    `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(value).replaceAll(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu, escape);
}
