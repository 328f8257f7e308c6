import { brotliCompressSync, constants, gzipSync } from 'node:zlib';
import { gzipAsync } from '@gfx/zopfli';

/**
 * A Rollup plugin that puts a Brotli and a gzip copy beside each file. Browsers take no Brotli over
 * plain HTTP, so the main script's gzip is Zopfli's: 3 % smaller than zlib's, and too slow for all.
 */
export function precompress() {
  return {
    name: 'precompress',
    async generateBundle(_, bundle) {
      for (const { fileName, code, source, isEntry } of Object.values(bundle)) {
        // The server makes the index from these for each request.
        if (fileName.startsWith('index.')) continue;
        const plain = Buffer.from(code ?? source);
        const gz = isEntry
          ? await gzipAsync(plain, { numiterations: 5 })
          : gzipSync(plain, { level: constants.Z_BEST_COMPRESSION });
        for (const [suffix, packed] of Object.entries({ br: brotliCompressSync(plain), gz })) {
          this.emitFile({ type: 'asset', fileName: `${fileName}.${suffix}`, source: packed });
        }
      }
    },
  };
}
