import { shapeOf, type Piece } from '../../../rules/field/piece.ts';

/** Draws a piece as four cells in a box, and touches only what has changed. None of it needs layout. */
export class PieceBox {
  private readonly cells = Array.from({ length: 4 }, () => document.createElement('i'));
  private drawn: Piece | null = null;

  constructor(readonly element: HTMLElement) {
    element.hidden = true;
    element.append(...this.cells);
  }

  draw(piece: Piece | null): void {
    const { element, cells, drawn } = this;
    this.drawn = piece;
    if (!piece !== !drawn) element.hidden = !piece;
    if (!piece) return;
    const { type, rotation, x, y } = piece;
    if (type !== drawn?.type) for (const cell of cells) cell.className = `cell ${type}`;
    if (type !== drawn?.type || rotation !== drawn.rotation) {
      shapeOf(type, rotation).forEach((offset, index) => place(cells[index], ...offset));
    }
    if (x !== drawn?.x || y !== drawn.y) place(element, x, y);
  }
}

/** Moves an element that is one cell in size by cells. */
function place(element: HTMLElement | undefined, x: number, y: number): void {
  element?.style.setProperty('transform', `translate(${x * 100}%, ${y * 100}%)`);
}
