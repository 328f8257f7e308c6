import { brotliCompressSync, gzipSync } from 'node:zlib';

/** A Rollup plugin that puts a Brotli and a gzip copy beside each file. */
export function precompress() {
  return {
    name: 'precompress',
    generateBundle(_, bundle) {
      for (const { fileName, code, source } of Object.values(bundle)) {
        const plain = code ?? source;
        const copies = { br: brotliCompressSync(plain), gz: gzipSync(plain, { level: 9 }) };
        for (const [suffix, packed] of Object.entries(copies)) {
          this.emitFile({ type: 'asset', fileName: `${fileName}.${suffix}`, source: packed });
        }
      }
    },
  };
}
