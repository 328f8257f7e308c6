import { setFormats } from '../../ui/intl.ts';
import { pickLocale, type Locale } from '../../ui/languages.ts';
import type { Store } from '../store/store.ts';

let translations: Promise<typeof import('../../ui/translations.ts')> | undefined;

/** Loads the language that the settings or the browser ask for, now and whenever that changes. */
export function followLanguage(store: Store, signal: AbortSignal): void {
  const wanted = (): Locale => pickLocale(store.state.settings.language, navigator.languages);
  const load = async (): Promise<Locale> => {
    if (wanted().language !== 'en') translations ??= import('../../ui/translations.ts');
    if (translations) await (await translations).setLocale(wanted().language);
    // The choice may have changed meanwhile, and the library has then waited for the later one.
    return wanted();
  };
  const apply = async (): Promise<void> => {
    // Words that did not arrive leave the page in the language that it has.
    const locale = await load().catch(() => store.state.locale ?? pickLocale('en', []));
    setFormats(locale.formats);
    document.documentElement.lang = locale.language;
    store.dispatch({ type: 'set', to: { locale } });
  };
  void apply();
  store.watch(({ settings }) => settings.language, apply, signal);
  addEventListener('languagechange', () => void apply(), { signal });
}
