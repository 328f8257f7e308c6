import { EMPTY, hasBlocks, type Board } from '../../../rules/field/board.ts';

/** How many rows above the field are drawn. */
export const ROWS_ABOVE = 2;

interface DrawnRow {
  readonly element: HTMLElement;
  readonly marks: string;
  readonly y: number;
}

/** Draws the settled blocks. A row that has only moved, or gained blocks, keeps its elements. */
export class Stack {
  private drawn: DrawnRow[] = [];

  constructor(readonly element: HTMLElement) {}

  draw(board: Board): void {
    const spare = this.drawn;
    this.drawn = [];
    board.rows.forEach((marks, index) => {
      const y = index - board.hidden;
      if (y < -ROWS_ABOVE || !hasBlocks(marks)) return;
      const match = spare.findIndex((row) => isPartOf(row.marks, marks));
      const [kept] = match < 0 ? [] : spare.splice(match, 1);
      const element = kept?.element ?? this.addRow(marks.length);
      if (kept?.marks !== marks) fill(element, marks);
      if (kept?.y !== y) element.style.gridRow = `${y + ROWS_ABOVE + 1}`;
      this.drawn.push({ element, marks, y });
    });
    for (const { element } of spare) element.remove();
  }

  private addRow(width: number): HTMLElement {
    const row = this.element.appendChild(document.createElement('div'));
    row.className = 'row';
    row.append(...Array.from({ length: width }, () => document.createElement('i')));
    return row;
  }
}

function isPartOf(part: string, whole: string): boolean {
  if (part.length !== whole.length) return false;
  return part === whole || Array.from(part).every((mark, x) => mark === EMPTY || mark === whole[x]);
}

function fill(row: HTMLElement, marks: string): void {
  Array.from(row.children).forEach((cell, x) => {
    if (marks[x] !== EMPTY && !cell.className) cell.className = `cell ${marks[x]}`;
  });
}
