import { transformSync } from 'esbuild';
import { withFallbacks } from './fallbacks.mjs';
import { ESBUILD_TARGET } from './support.mjs';

/** Takes out spaces and comments, and adds the prefixes and spellings of the oldest browsers. */
export function lowerStyles(css) {
  // An escape such as `\2713` is not allowed in a template, which would lose all its rules.
  const options = {
    loader: 'css',
    minifyWhitespace: true,
    target: ESBUILD_TARGET,
    charset: 'utf8',
  };
  return withFallbacks(transformSync(css, options).code.trimEnd());
}

/** A Rollup plugin that rewrites newer syntax, the libraries' too, and fails where it can't. */
export function lowerScript() {
  const options = {
    target: ESBUILD_TARGET,
    charset: 'utf8',
    // esbuild would turn such a literal into a call, which throws only when it is reached.
    logOverride: { 'unsupported-regexp': 'error' },
    // It counts a browser as lacking `\p{…}` until that knows the newest Unicode.
    supported: { 'regexp-unicode-property-escapes': true },
  };
  return {
    name: 'lower-script',
    renderChunk: (code) => transformSync(code, options).code,
  };
}
