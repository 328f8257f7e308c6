import { existsSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import untildify from 'untildify';
import { RECORDS } from '../records/schemas.ts';

/** What only a shell would have made sense of: `~bob`, `$HOME`, `%APPDATA%`, quotes, a line's end. */
const UNEXPANDED = /^(?:~|\$[{a-z]|%\w+%|["'])|\p{Cc}/iu;
const WINDOWS_DRIVE = /^[a-z]:[\\/]/i;

/** The absolute path that a setting means. Null if it would only make a folder with an odd name. */
export function meantPath(text: string): string | null {
  const path = untildify(text);
  const isForeign = sep === '/' && WINDOWS_DRIVE.test(path);
  return !path || isForeign || UNEXPANDED.test(path) ? null : resolve(path);
}

/**
 * Version 1.0 took a data folder's name literally, and `\r` or `\n` in `.env` for a control
 * character. Gives the folder that it would have made of `text`, if that is another and holds records.
 */
export function misnamedStore(text: string): string | undefined {
  return [text, text.replaceAll('\\r', '\r').replaceAll('\\n', '\n')]
    .map((name) => resolve(name))
    .find((folder) => folder !== meantPath(text) && existsSync(join(folder, RECORDS.fileName)));
}
