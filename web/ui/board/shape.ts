import { shapeOf, type PieceType, type Rotation } from '../../../rules/field/piece.ts';

export function cellElement(mark: string): HTMLElement {
  const cell = document.createElement('i');
  cell.className = `cell ${mark}`;
  return cell;
}

/** Moves an element that is one cell in size by cells. A transform costs no layout. */
export function place(element: HTMLElement, x: number, y: number): void {
  element.style.transform = `translate(${x * 100}%, ${y * 100}%)`;
}

/** Arranges four absolutely placed cells in a box as a piece, unless they show it already. */
export function drawShape(box: HTMLElement, type: PieceType, rotation: Rotation): void {
  if (box.dataset.shape === type + rotation) return;
  box.dataset.shape = type + rotation;
  shapeOf(type, rotation).forEach(([x, y], index) => {
    const cell = box.querySelectorAll('i')[index] ?? box.appendChild(cellElement(type));
    cell.className = `cell ${type}`;
    place(cell, x, y);
  });
}
