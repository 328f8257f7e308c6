// The first script to run. It is built as ES5 and imports nothing, so that any browser can read it.

(function (boot: HTMLOrSVGScriptElement): void {
  function show(notice: string): void {
    document.getElementById(notice)?.removeAttribute('hidden');
  }

  /** Scripts that aren't `async` are fetched side by side, and run in order. */
  function load(src?: string): void {
    document.head.append(
      Object.assign(document.createElement('script'), {
        type: 'module',
        async: false,
        src,
        onerror: () => show('unloaded'),
      }),
    );
  }

  // These came with Safari 15, Firefox 102 and Chromium 87, and the other two had each by then.
  if (!('BigInt64Array' in window && 'TransformStream' in window && 'inset' in boot.style)) {
    show('too-old');
    return;
  }
  // Without `adoptedStyleSheets`, Lit writes style elements, which the security policy asks this of.
  Object.assign(window, { litNonce: boot.nonce });
  // A browser that has these two has all the other polyfills' features too.
  if (!('toSorted' in Array.prototype && 'Segmenter' in Intl)) load(boot.dataset.polyfills);
  load(boot.dataset.main);
})(document.currentScript ?? document.getElementsByTagName('script')[0]!);
