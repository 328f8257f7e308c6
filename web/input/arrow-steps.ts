import type { Cell } from '../../rules/field/piece.ts';

/** Where each arrow key takes a cursor on a grid. */
export const ARROW_STEPS: Readonly<Record<string, Cell>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
