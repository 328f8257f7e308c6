// Numbers, dates, lists and plurals in the language in use.

let locale = 'en';
/** A format is slow to make, and a round shows numbers many times a second. */
const numberFormats = new Map<number, Intl.NumberFormat>();
let plurals: Intl.PluralRules | undefined;
let ordinals: Intl.PluralRules | undefined;

export function setFormats(tag: string): void {
  locale = tag;
  numberFormats.clear();
  plurals = ordinals = undefined;
}

/** `12.50`, or in German `12,50`. Digits are not grouped, as on any arcade's scoreboard. */
export function formatNumber(value: number, decimals = 0): string {
  const format =
    numberFormats.get(decimals) ??
    new Intl.NumberFormat(locale, {
      minimumFractionDigits: decimals,
      maximumFractionDigits: decimals,
      useGrouping: false,
    });
  numberFormats.set(decimals, format);
  return format.format(value);
}

/** `60` gives `60%`, or in French `60 %`. */
export function formatPercent(percent: number): string {
  return (percent / 100).toLocaleString(locale, { style: 'percent' });
}

/** The day alone, unless `options` ask for more. */
export function formatDate(date: string | number, options?: Intl.DateTimeFormatOptions): string {
  return new Intl.DateTimeFormat(locale, options).format(new Date(date));
}

const LIST_STYLES = {
  and: { type: 'conjunction' },
  or: { type: 'disjunction' },
  commas: { type: 'conjunction', style: 'narrow' },
} as const;

/** `Ann, Bo and Cy`, `Ann, Bo or Cy`, or `Ann, Bo, Cy`. */
export function formatList(
  items: readonly string[],
  join: keyof typeof LIST_STYLES = 'and',
): string {
  // The page's English is British, which has no comma before `and`.
  const tag = locale.startsWith('en') ? 'en-GB' : locale;
  return new Intl.ListFormat(tag, LIST_STYLES[join]).format(items);
}

/** French takes `one` for 0 too, so both forms should show the count. */
export function plural<Form>(count: number, forms: { one: Form; other: Form }): Form {
  plurals ??= new Intl.PluralRules(locale);
  return plurals.select(count) === 'one' ? forms.one : forms.other;
}

export function ordinalForm(place: number): Intl.LDMLPluralRule {
  ordinals ??= new Intl.PluralRules(locale, { type: 'ordinal' });
  return ordinals.select(place);
}

/** Noncharacters, which Unicode keeps for a program's own use. */
const FIRST_MARK = 0xfdd0;
const MARK = /([\uFDD0-\uFDEF])/;

/**
 * A sentence with elements in it, for a template. `sentence` is given a mark for each of the `parts`,
 * and each part is put where the translation has its mark.
 */
export function withParts<const Parts extends readonly unknown[]>(
  sentence: (...marks: { [Index in keyof Parts]: string }) => string,
  ...parts: Parts
): unknown[] {
  const marks = parts.map((_, index) => String.fromCharCode(FIRST_MARK + index));
  return sentence(...(marks as { [Index in keyof Parts]: string }))
    .split(MARK)
    .map((piece) => (marks.includes(piece) ? parts[marks.indexOf(piece)] : piece));
}

/** `formatList` for elements, such as names. */
export function listParts(parts: readonly unknown[]): unknown[] {
  return withParts((...marks) => formatList(marks), ...parts);
}
