/** What a room's or a player's name must match. Names are case-sensitive. */
export const NAME_PATTERN = /^[A-Za-z0-9_-]{3,12}$/;

/** The pattern in words, to end a sentence that starts with "A name has". */
export const NAME_RULE = '3 to 12 letters, digits, hyphens or underscores';

/** In characters as a reader counts them: a flag or a family emoji is one. */
export const MAX_DISPLAY_NAME_LENGTH = 16;
/** In UTF-8. It has room for 16 of the longest emoji, of 35 bytes each. */
const MAX_DISPLAY_NAME_BYTES = 560;

/** Each fault's stable key, and its English wording. */
export const DISPLAY_NAME_FAULTS = {
  nameBlank: 'A name needs something that can be seen.',
  nameTooLong: `A name has at most ${MAX_DISPLAY_NAME_LENGTH} characters.`,
  nameHasControls: 'A name cannot hold control characters or direction marks.',
  nameHasTooManyMarks: 'A name cannot pile so many marks on one letter.',
} as const;

export type DisplayNameFault = keyof typeof DISPLAY_NAME_FAULTS;
export type ParsedDisplayName = { readonly name: string } | { readonly fault: DisplayNameFault };

/** Phones wrap a copied right-to-left name in direction marks, which its owner cannot see. */
const EDGES = /^[\s\u200B\u200E\u200F\u061C]+|[\s\u200B\u200E\u200F\u061C]+$/g;
/** Also line breaks, halves of a surrogate pair, and all that embeds or overrides a direction. */
const CONTROL = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202A-\u202E\u2066-\u206F\uFFF9-\uFFFB]/u;
/** Burmese and Tibetan put up to five marks on a letter. Invisible characters don't end a pile. */
const PILE_OF_MARKS = /(?:\p{M}\p{Cf}*){6}/u;
/** Accents that belong to no one script, which stack without limit. Real text has at most three. */
const PILE_OF_ACCENTS = /(?:(?=\p{M})\p{Script=Inherited}\p{Cf}*){4}/u;
/** U+2800 is the blank Braille pattern. */
const VISIBLE = /[^\p{Z}\p{M}\p{Cf}\p{Default_Ignorable_Code_Point}\u2800]/u;

/** The one form in which a display name is kept and compared. A page shows a run of spaces as one. */
export function normaliseDisplayName(text: string): string {
  return text
    .replace(/\p{Zs}+/gu, ' ')
    .replace(EDGES, '')
    .normalize('NFC');
}

/** Checks a name as someone typed it, and gives it in its normal form. */
export function parseDisplayName(text: string): ParsedDisplayName {
  // Bounds the work below, whatever was sent.
  if (text.length > MAX_DISPLAY_NAME_BYTES) return { fault: 'nameTooLong' };
  const name = normaliseDisplayName(text);
  if (CONTROL.test(name)) return { fault: 'nameHasControls' };
  if (!VISIBLE.test(name)) return { fault: 'nameBlank' };
  if (PILE_OF_MARKS.test(name) || PILE_OF_ACCENTS.test(name)) {
    return { fault: 'nameHasTooManyMarks' };
  }
  return isTooLong(name) ? { fault: 'nameTooLong' } : { name };
}

function isTooLong(name: string): boolean {
  if (new TextEncoder().encode(name).length > MAX_DISPLAY_NAME_BYTES) return true;
  // Firefox before 125 cannot count characters, and leaves that to the server.
  if (typeof Intl.Segmenter !== 'function') return false;
  return [...new Intl.Segmenter().segment(name)].length > MAX_DISPLAY_NAME_LENGTH;
}
