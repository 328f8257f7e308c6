import { accepts } from 'hono/accepts';
import { getMimeType } from 'hono/utils/mime';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { AppContext } from './context.ts';
import { preloadsFor, type Preloads } from './preloads.ts';

const SUFFIXES: Readonly<Record<string, string>> = { br: '.br', gzip: '.gz', identity: '' };

/** The built page. It is held in memory, so no request names a path and a rebuild breaks nothing. */
export class PageFiles {
  private readonly files: ReadonlyMap<string, Uint8Array<ArrayBuffer>>;
  private readonly index: string;
  private readonly preloads: Preloads;

  constructor(
    folder: string,
    private readonly basePath: string,
  ) {
    const read = (name: string): Uint8Array<ArrayBuffer> =>
      new Uint8Array(readFileSync(join(folder, name)));
    const assets = readdirSync(folder).filter((name) => !name.startsWith('index.'));
    this.files = new Map(assets.map((name) => [name, read(name)]));
    // Only the index names whole paths. The other files find each other by relative ones.
    const built = readFileSync(join(folder, 'index.html'), 'utf8');
    this.index = built.replaceAll('"/-/assets/', `"${basePath}/-/assets/`);
    this.preloads = JSON.parse(
      readFileSync(join(folder, 'index.preloads.json'), 'utf8'),
    ) as Preloads;
  }

  /** The main script's name holds a hash of everything that it loads. */
  get build(): string {
    return [...this.files.keys()].find((name) => /^main-.*\.js$/.test(name)) ?? '';
  }

  /** Hands the page this response's nonce, without which Safari before 16.4 could style nothing. */
  serveIndex(context: AppContext): Response {
    const { basePath, preloads } = this;
    const { req } = context;
    const links = preloadsFor(
      preloads,
      req.path.slice(basePath.length),
      req.header('Accept-Language'),
    ).map((name) => `<link rel="modulepreload" href="${basePath}/-/assets/${name}">`);
    const page = this.index
      .replace('"NONCE"', `"${context.var.secureHeadersNonce}"`)
      .replace('</head>', `${links.join('')}</head>`);
    return context.html(page, 200, { 'Cache-Control': 'no-cache' });
  }

  /** Every name holds a hash, so the files never change. */
  serveAsset(context: AppContext, name: string): Response | null {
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
      'Cache-Control': 'public, max-age=31536000, immutable',
      Vary: 'Accept-Encoding',
      ...(encoding === 'identity' ? {} : { 'Content-Encoding': encoding }),
    });
  }
}
