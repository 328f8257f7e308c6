// Sizes in whole pixels that follow from a cell's. Old browsers cannot round in CSS.

/** `--by-6` is a sixth of a cell, for a `--scale`. At that scale a letter is one cell wide. */
const DIVISORS = [3, 4, 5, 6, 7, 9, 11, 14, 18] as const;
export type Divisor = (typeof DIVISORS)[number];

/** In the font's pixels. Chinese and Japanese are set in a wider face. */
const LETTER = { narrow: 6, wide: 8.5 };
const WIDE_LETTERS = /[\u2E80-\uFFEF]/g;

export function scalesOf(cell: number): string {
  const whole = (size: number): number => Math.max(1, Math.floor(size));
  const scales = DIVISORS.map((divisor) => `--by-${divisor}:${whole(cell / divisor)};`);
  return `--rim:${whole(cell / 10)}px;--small:${whole(cell / 13 + 0.5)};${scales.join('')}`;
}

/** The width of pixel type at a scale of 1. */
export function widthOf(text: string): number {
  const wide = text.match(WIDE_LETTERS)?.length ?? 0;
  return (text.length - wide) * LETTER.narrow + wide * LETTER.wide;
}

/** Sets the largest `--scale`, up to a cell by `largest`, at which the text fits in so many cells. */
export function fitted(text: string, cells: number, largest: Divisor): string {
  const divisor = DIVISORS.find((each) => each >= largest && widthOf(text) / each <= cells);
  return `--scale:var(--by-${divisor ?? 18});`;
}
