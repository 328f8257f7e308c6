import type { Store } from '../store/store.ts';

/** Keeps the theme, the palette, patterns and the ghost up to date on the root element. */
export function followAppearance(store: Store, signal: AbortSignal): void {
  const root = document.documentElement;
  const prefersLight = matchMedia('(prefers-color-scheme: light)');
  const apply = (): void => {
    const { theme, palette, patterns, ghost } = store.state.settings;
    const systemTheme = prefersLight.matches ? 'light' : 'dark';
    root.dataset.theme = theme === 'system' ? systemTheme : theme;
    root.dataset.palette = palette;
    root.style.setProperty('--patterns', patterns ? '1' : '0');
    root.style.setProperty('--ghost', ghost ? '1' : '0');
  };
  // The size of a pixel of the pixel font, which must be whole and so cannot be left to CSS.
  const scale = (): void => {
    const rem = parseFloat(getComputedStyle(root).fontSize);
    root.style.setProperty('--unit', `${Math.max(2, Math.floor(rem / 8 + 0.01))}`);
  };
  apply();
  scale();
  addEventListener('resize', scale, { signal });
  addEventListener('load', scale, { signal });
  store.watch(({ settings }) => settings, apply, signal);
  prefersLight.addEventListener('change', apply, { signal });
}
