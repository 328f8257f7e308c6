import { EMPTY, hasBlocks, type Board } from '../../../rules/field/board.ts';
import { cellElement, place } from './shape.ts';

/** How many rows above the field are drawn. */
export const ROWS_ABOVE = 2;

interface DrawnRow {
  readonly element: HTMLElement;
  readonly marks: string;
  readonly y: number;
}

/** Draws the settled blocks. A row that a clear or a penalty only shifted is moved, not rebuilt. */
export class Stack {
  private drawn: DrawnRow[] = [];

  constructor(private readonly container: HTMLElement) {}

  draw(board: Board): void {
    const spare = this.drawn;
    this.drawn = [];
    board.rows.forEach((marks, index) => {
      const y = index - board.hidden;
      if (y < -ROWS_ABOVE || !hasBlocks(marks)) return;
      const match = spare.findIndex((row) => row.marks === marks);
      const [kept] = match < 0 ? [] : spare.splice(match, 1);
      const element = kept?.element ?? this.container.appendChild(rowElement(marks));
      if (kept?.y !== y) place(element, 0, y);
      this.drawn.push({ element, marks, y });
    });
    for (const { element } of spare) element.remove();
  }
}

function rowElement(marks: string): HTMLElement {
  const row = document.createElement('div');
  row.className = 'row';
  for (const mark of marks) {
    row.append(mark === EMPTY ? document.createElement('i') : cellElement(mark));
  }
  return row;
}
