import { configureLocalization, type LocaleModule } from '@lit/localize';
import { setFormats } from '../../ui/intl.ts';
import { pickLocale, type Locale } from '../../ui/languages.ts';
import type { Store } from '../store/store.ts';

type Translated = Exclude<Locale['language'], 'en'>;

const LOADERS: Readonly<Record<Translated, () => Promise<LocaleModule>>> = {
  es: () => import('../../translations/es.xlf'),
  fr: () => import('../../translations/fr.xlf'),
  de: () => import('../../translations/de.xlf'),
  ja: () => import('../../translations/ja.xlf'),
  'zh-Hans': () => import('../../translations/zh-Hans.xlf'),
  'en-XA': () => import('../../translations/en-XA.xlf'),
};

const { setLocale } = configureLocalization({
  sourceLocale: 'en',
  targetLocales: Object.keys(LOADERS),
  loadLocale: (language) => LOADERS[language as Translated](),
});

/** Loads the language that the settings or the browser ask for, now and whenever that changes. */
export function followLanguage(store: Store, signal: AbortSignal): void {
  const wanted = (): Locale => pickLocale(store.state.settings.language, navigator.languages);
  const apply = async (): Promise<void> => {
    const locale = await setLocale(wanted().language).then(wanted, async () => {
      await setLocale('en');
      return pickLocale('en', navigator.languages);
    });
    setFormats(locale.formats);
    document.documentElement.lang = locale.language;
    store.dispatch({ type: 'set', to: { locale } });
  };
  void apply();
  store.watch(({ settings }) => settings.language, apply, signal);
  addEventListener('languagechange', () => void apply(), { signal });
}
