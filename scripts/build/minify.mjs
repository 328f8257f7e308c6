import { minifySync } from 'oxc-minify';

/** A Rollup plugin that minifies each chunk, into syntax that the oldest browsers have. */
export function minify() {
  return {
    name: 'minify',
    renderChunk(code, { fileName }) {
      const options = { module: true, compress: { target: 'es2021' } };
      const { code: minified, errors } = minifySync(fileName, code, options);
      if (errors.length > 0) this.error(errors[0].message);
      return minified;
    },
  };
}
