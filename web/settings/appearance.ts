import { onSettingsChange, settings } from './settings.ts';

/** Keeps `data-theme`, `data-palette` and `data-patterns` on the root element up to date. */
export function followAppearance(): void {
  const root = document.documentElement;
  const prefersLight = matchMedia('(prefers-color-scheme: light)');
  const apply = (): void => {
    const { theme, palette, patterns } = settings();
    const systemTheme = prefersLight.matches ? 'light' : 'dark';
    root.dataset.theme = theme === 'system' ? systemTheme : theme;
    root.dataset.palette = palette;
    root.toggleAttribute('data-patterns', patterns);
  };
  apply();
  onSettingsChange(apply);
  prefersLight.addEventListener('change', apply);
}
