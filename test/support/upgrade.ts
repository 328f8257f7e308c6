import { cpSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';
import { ROOT } from '../../scripts/sources.mjs';
import { build } from './server.ts';

export const UPGRADED_SCRIPT = 'main-upgraded.js';

/** Makes a folder a `root` that holds this build, with a page that differs by its script's name. */
export function installUpgrade(root: string): string {
  build();
  cpSync(join(ROOT, 'dist'), join(root, 'dist'), { recursive: true });
  for (const name of ['package.json', 'node_modules'])
    symlinkSync(join(ROOT, name), join(root, name));
  const [page, upgraded] = [ROOT, root].map((folder) => join(folder, 'dist/page'));
  const names = readdirSync(page).filter((name) => /\.(js|html)$/.test(name));
  const main = names.find((name) => name.startsWith('main-'))!;
  const rename = (text: string) => text.replaceAll(main, UPGRADED_SCRIPT);
  for (const name of names) {
    const content = rename(readFileSync(join(page, name), 'utf8'));
    const brotli = brotliCompressSync(content, { params: { [constants.BROTLI_PARAM_QUALITY]: 0 } });
    for (const [suffix, bytes] of [
      ['', content],
      ['.gz', gzipSync(content)],
      ['.br', brotli],
    ] as const) {
      rmSync(join(upgraded, name + suffix), { force: true });
      writeFileSync(join(upgraded, rename(name) + suffix), bytes);
    }
  }
  return root;
}
