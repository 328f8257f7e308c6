const VERSION = 1;

export type Stored = Readonly<Record<string, unknown>>;

function asStored(value: unknown): Stored {
  return typeof value === 'object' && value !== null ? (value as Stored) : {};
}

/** Empty if storage is blocked, or holds nothing that names a version. */
export function readStored(key: string): Stored {
  try {
    const stored = asStored(JSON.parse(localStorage.getItem(key) ?? ''));
    // A later version's entries are read too: callers check each one before they use it.
    return typeof stored.version === 'number' ? stored : {};
  } catch {
    return {};
  }
}

/** False if storage is blocked or full. */
export function writeStored(key: string, entries: object): boolean {
  try {
    localStorage.setItem(key, JSON.stringify({ ...entries, version: VERSION }));
    return true;
  } catch {
    return false;
  }
}
