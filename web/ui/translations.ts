// A page in English fetches this only with the settings.

import { configureLocalization, type LocaleModule } from '@lit/localize';
import type { Locale } from './languages.ts';

type Translated = Exclude<Locale['language'], 'en'>;

export const LOADERS: Readonly<Record<Translated, () => Promise<LocaleModule>>> = {
  es: () => import('../translations/es.xlf'),
  fr: () => import('../translations/fr.xlf'),
  de: () => import('../translations/de.xlf'),
  ja: () => import('../translations/ja.xlf'),
  'zh-Hans': () => import('../translations/zh-Hans.xlf'),
  'en-XA': () => import('../translations/en-XA.xlf'),
};

export const { setLocale } = configureLocalization({
  sourceLocale: 'en',
  targetLocales: Object.keys(LOADERS),
  loadLocale: (language) => LOADERS[language as Translated](),
});
