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

/** `web/boot/polyfills.ts` brings these. */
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

/** These libraries test for a feature first, in ways that the checker can't follow. */
const HARMLESS_IN = {
  '@exodus/bytes': ['.SharedArrayBuffer', 'SharedArrayBuffer'],
  '@lit/reactive-element': ['.adoptedStyleSheets', '.emptyScript', '.replaceSync'],
  'lit-html': ['.createPolicy', '.emptyScript'],
  // It also watches `iceConnectionState`, and `first` is a method of its own.
  'simple-peer': ['.connectionState', '.first'],
};

export function allowedScript(path) {
  const library = /node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path.replaceAll('\\', '/'))?.[1];
  return new Set([...POLYFILLED, ...(HARMLESS_IN[library] ?? [])]);
}
