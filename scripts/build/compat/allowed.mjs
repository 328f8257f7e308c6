// What the page may use although one of the oldest browsers lacks it.

/** esbuild writes the prefixed form beside these. */
const PREFIXED = [
  'appearance',
  'backdrop-filter',
  'mask',
  'mask-image',
  'mask-position',
  'mask-repeat',
  'mask-size',
  'text-size-adjust',
  'user-select',
];

/** A browser that drops these loses a nicety, and nothing moves. */
const NICETIES = [
  '::backdrop',
  ':focus-visible',
  '-webkit-tap-highlight-color',
  '-webkit-touch-callout',
  '@media forced-colors',
  'accent-color',
  'contain',
  'content-visibility',
  'cursor',
  'forced-color-adjust',
  'hyphens',
  'overflow-anchor',
  'overscroll-behavior',
  'scroll-behavior',
  'scrollbar-color',
  'scrollbar-gutter',
  'scrollbar-width',
  'text-wrap',
];

export const ALLOWED_STYLES = new Set([...PREFIXED, ...NICETIES]);

/** `web/polyfills.ts` brings these. */
const POLYFILLED = [
  '.at',
  '.findLast',
  '.findLastIndex',
  '.showModal',
  '.toReversed',
  '.toSorted',
  '.toSpliced',
  '.with',
  'AbortSignal.timeout',
  'Intl.Segmenter',
  'Object.hasOwn',
];

/** Used only after a test for them, which the checker can't follow. */
const TESTED_FOR = [];

export const ALLOWED_SCRIPT = new Set([...POLYFILLED, ...TESTED_FOR]);
