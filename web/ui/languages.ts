/** Each under its own name, which is never translated. */
export const LANGUAGE_NAMES = {
  en: 'English',
  es: 'Español',
  fr: 'Français',
  de: 'Deutsch',
  ja: '日本語',
  'zh-Hans': '简体中文',
} as const;

export type Language = keyof typeof LANGUAGE_NAMES;

export const LANGUAGES = Object.keys(LANGUAGE_NAMES) as readonly Language[];

/** The usual tag of accented English, which shows up untranslated text. No list offers it. */
export const PSEUDO_LANGUAGE = 'en-XA';

export interface Locale {
  readonly language: Language | typeof PSEUDO_LANGUAGE;
  /** For numbers and dates. It keeps the browser's region: `en-GB` and `en-US` differ there. */
  readonly formats: string;
}

function isSameLanguage(one: string, other: string): boolean {
  return one.split('-')[0] === other.split('-')[0];
}

/** The chosen language, or else the first of the browser's that the page speaks, or else English. */
export function pickLocale(choice: Language | 'auto', browserTags: readonly string[]): Locale {
  if (browserTags[0] === PSEUDO_LANGUAGE) return { language: PSEUDO_LANGUAGE, formats: 'en' };
  const [language = 'en'] = (choice === 'auto' ? browserTags : [choice]).flatMap((tag) =>
    LANGUAGES.filter((each) => isSameLanguage(each, tag)),
  );
  // A browser may report a tag that `Intl` refuses, such as `en-US@posix`.
  const regional = browserTags.find(
    (tag) => /^[a-z]{2}-[A-Z]{2}$/.test(tag) && isSameLanguage(tag, language),
  );
  return { language, formats: regional ?? language };
}
