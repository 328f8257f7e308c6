import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

export const SOURCE_FOLDERS = ['rules', 'signalling', 'authority', 'web'];

/** Every file under the folders, as sorted paths from the project's root with forward slashes. */
export function sourceFiles(folders) {
  return folders
    .filter((folder) => existsSync(join(ROOT, folder)))
    .flatMap((folder) =>
      readdirSync(join(ROOT, folder), { recursive: true }).map((name) =>
        join(folder, name).replaceAll('\\', '/'),
      ),
    )
    .filter((path) => statSync(join(ROOT, path)).isFile())
    .sort();
}
