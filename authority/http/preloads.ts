/** The scripts that each first screen and each language need besides the main one. The build lists them. */
export interface Preloads {
  readonly screens: Readonly<Record<'menu' | 'invite', readonly string[]>>;
  /** By the first part of a language's tag. */
  readonly languages: Readonly<Record<string, readonly string[]>>;
}

/**
 * The scripts that a page will ask for as soon as it runs. Named in the index, they come beside the
 * main script, and not up to four round trips after it. `path` is without the base path.
 */
export function preloadsFor(preloads: Preloads, path: string, acceptLanguage = ''): string[] {
  return [...new Set([...forScreen(preloads, path), ...forLanguage(preloads, acceptLanguage)])];
}

function forScreen({ screens }: Preloads, path: string): readonly string[] {
  const [first, second] = path.split('/').filter(Boolean);
  if (!first) return screens.menu;
  return first !== '-' && !second ? screens.invite : [];
}

/** A browser names its languages in the order that it prefers them. */
function forLanguage({ languages }: Preloads, acceptLanguage: string): readonly string[] {
  const spoken = acceptLanguage
    .split(',')
    .map((tag) => tag.trim().split(/[-;]/)[0] ?? '')
    .find((language) => Object.hasOwn(languages, language));
  return languages[spoken ?? 'en'] ?? [];
}
