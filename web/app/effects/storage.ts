const VERSION = 1;

export type Stored = Readonly<Record<string, unknown>>;

/** By name, since merely reading either property throws where storage is blocked. */
type Area = 'localStorage' | 'sessionStorage';

function asStored(value: unknown): Stored {
  return typeof value === 'object' && value !== null ? (value as Stored) : {};
}

/** Empty if storage is blocked, or holds nothing that names a version. */
export function readStored(key: string, area: Area = 'localStorage'): Stored {
  try {
    const stored = asStored(JSON.parse(window[area].getItem(key) ?? ''));
    // A later version's entries are read too: callers check each one before they use it.
    return typeof stored.version === 'number' ? stored : {};
  } catch {
    return {};
  }
}

/** False if storage is blocked or full. */
export function writeStored(key: string, entries: object, area: Area = 'localStorage'): boolean {
  try {
    window[area].setItem(key, JSON.stringify({ ...entries, version: VERSION }));
    return true;
  } catch {
    return false;
  }
}
