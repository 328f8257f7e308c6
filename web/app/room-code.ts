import { NAME_PATTERN } from '../../signalling/protocol/names.ts';

/**
 * No two of these look alike, in either case or in the pixel font, where M and W resemble H.
 * With no vowels they spell no words. Eight of them hold 32 bits.
 */
const CODE_SYMBOLS = 'cdfhjknprtxy3479';
const CODE_LENGTH = 8;
const GENERATED_CODE = new RegExp(`^[${CODE_SYMBOLS}]{${CODE_LENGTH}}$`);
/** Scripts and older pages make their codes of eight hex digits. */
const HEX_CODE = /^[\da-f]{8}$/;

/** Drawn with `getRandomValues`, because `crypto.randomUUID` is missing on plain HTTP. */
export function randomCode(length = CODE_LENGTH): string {
  const draws = crypto.getRandomValues(new Uint32Array(length));
  return Array.from(draws, (draw) => CODE_SYMBOLS.charAt(draw % CODE_SYMBOLS.length)).join('');
}

/** Whether a program made this code up, as opposed to a person naming a room. */
export function isGeneratedCode(code: string): boolean {
  return GENERATED_CODE.test(code) || HEX_CODE.test(code);
}

/** Takes off what a sentence leaves at the end of a link or a code. */
export function trimPunctuation(text: string): string {
  return text.replace(/[.,;:!?)\]>"']+$/, '');
}

/**
 * The codes that someone may have meant, in the order to try them: as typed, in lower case, and
 * with the slips of copying by hand undone. Empty if the text can be no code.
 */
export function codesToTry(typed: string): string[] {
  const exact = trimPunctuation(typed.trim()).replaceAll(/\s/g, '');
  const lower = exact.toLowerCase();
  const bare = lower.replace(/^(room)?(code)?[:#]?/, '').replaceAll(/[\p{Pd}_]/gu, '');
  const tidied = [bare, bare.replaceAll('o', '0').replaceAll(/[il]/g, '1')].filter(isGeneratedCode);
  return [...new Set([exact, lower, ...tidied])].filter((code) => NAME_PATTERN.test(code));
}
