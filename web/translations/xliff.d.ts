/** `scripts/build/xliff-plugin.mjs` makes a module of each such file. */
declare module '*.xlf' {
  export const templates: import('@lit/localize').LocaleModule['templates'];
}
