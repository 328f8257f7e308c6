import { brotliCompressSync } from 'node:zlib';
import { gzipAsync } from '@gfx/zopfli';

/**
 * A Rollup plugin that puts a Brotli and a gzip copy beside each file. Browsers take no Brotli over
 * plain HTTP, so the gzip is Zopfli's, which is 3 % smaller than zlib's best.
 */
export function precompress() {
  return {
    name: 'precompress',
    async generateBundle(_, bundle) {
      for (const { fileName, code, source } of Object.values(bundle)) {
        // The server fills this one in for each request.
        if (fileName === 'index.html') continue;
        const plain = Buffer.from(code ?? source);
        const gz = await gzipAsync(plain, { numiterations: 1 });
        for (const [suffix, packed] of Object.entries({ br: brotliCompressSync(plain), gz })) {
          this.emitFile({ type: 'asset', fileName: `${fileName}.${suffix}`, source: packed });
        }
      }
    },
  };
}
