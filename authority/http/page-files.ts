import { accepts } from 'hono/accepts';
import { getMimeType } from 'hono/utils/mime';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import type { AppContext } from './context.ts';

export const INDEX = 'index.html';
const SUFFIXES: Readonly<Record<string, string>> = { br: '.br', gzip: '.gz', identity: '' };

/** The built page. It is held in memory, so no request names a path and a rebuild breaks nothing. */
export class PageFiles {
  private readonly files: Map<string, Uint8Array<ArrayBuffer>>;

  constructor(folder: string, basePath: string) {
    const read = (name: string): Uint8Array<ArrayBuffer> =>
      new Uint8Array(readFileSync(join(folder, name)));
    this.files = new Map(readdirSync(folder).map((name) => [name, read(name)]));
    if (basePath) this.moveIndexUnder(basePath);
  }

  /** The main script's name holds a hash of everything that it loads. */
  get build(): string {
    return [...this.files.keys()].find((name) => /^main-.*\.js$/.test(name)) ?? '';
  }

  /** Every name but the index's holds a hash, so those files never change. */
  serve(context: AppContext, name: string): Response | null {
    const encoding = accepts(context, {
      header: 'Accept-Encoding',
      supports: ['br', 'gzip'],
      default: 'identity',
      match: (offers, { supports, default: plain }) =>
        supports.find((known) => offers.some(({ type, q }) => type === known && q > 0)) ?? plain,
    });
    const body = this.files.get(name + SUFFIXES[encoding]);
    if (!body) return null;
    return context.body(body, 200, {
      'Content-Type': getMimeType(name) ?? 'application/octet-stream',
      'Cache-Control': name === INDEX ? 'no-cache' : 'public, max-age=31536000, immutable',
      Vary: 'Accept-Encoding',
      ...(encoding === 'identity' ? {} : { 'Content-Encoding': encoding }),
    });
  }

  /** Only the index names whole paths. The other files find each other by relative ones. */
  private moveIndexUnder(basePath: string): void {
    const built = new TextDecoder().decode(this.files.get(INDEX));
    const index = Buffer.from(built.replaceAll('"/-/assets/', `"${basePath}/-/assets/`));
    const copies = { identity: index, br: brotliCompressSync(index), gzip: gzipSync(index) };
    for (const [encoding, bytes] of Object.entries(copies)) {
      this.files.set(INDEX + SUFFIXES[encoding], new Uint8Array(bytes));
    }
  }
}
