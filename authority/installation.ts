import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The package's folder. This file is one level below it as source, and three when built. */
function packageFolder(folder = dirname(fileURLToPath(import.meta.url))): string {
  return existsSync(join(folder, 'package.json')) ? folder : packageFolder(dirname(folder));
}

const manifest = readFileSync(join(packageFolder(), 'package.json'), 'utf8');

export const VERSION = (JSON.parse(manifest) as { version: string }).version;
export const PAGE_FOLDER = join(packageFolder(), 'dist', 'page');
