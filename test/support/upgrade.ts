import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';
import { ROOT } from '../../scripts/sources.mjs';
import { build } from './server.ts';

export const UPGRADED_ENDING = '-upgraded.js';

const QUICKLY = { params: { [constants.BROTLI_PARAM_QUALITY]: 0 } };

/** Makes a folder a `root` that holds this build, with new names for all of the page's scripts. */
export function installUpgrade(root: string): string {
  build();
  cpSync(join(ROOT, 'dist/server'), join(root, 'dist/server'), { recursive: true });
  for (const name of ['package.json', 'node_modules'])
    symlinkSync(join(ROOT, name), join(root, name));

  const [page, upgraded] = [ROOT, root].map((folder) => join(folder, 'dist/page'));
  const names = readdirSync(page).filter((name) => !/\.(gz|br)$/.test(name));
  const scripts = new RegExp(names.filter((name) => name.endsWith('.js')).join('|'), 'g');
  const rename = (text: string) =>
    text.replaceAll(scripts, (script) => script.replace(/\.js$/, UPGRADED_ENDING));
  mkdirSync(upgraded);
  for (const name of names) {
    // Latin-1 keeps every byte, an image's too.
    const bytes = Buffer.from(rename(readFileSync(join(page, name), 'latin1')), 'latin1');
    const file = join(upgraded, rename(name));
    writeFileSync(file, bytes);
    writeFileSync(`${file}.gz`, gzipSync(bytes));
    writeFileSync(`${file}.br`, brotliCompressSync(bytes, QUICKLY));
  }
  return root;
}
