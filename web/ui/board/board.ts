import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { heightOf, dropToFloor, type Board } from '../../../rules/field/board.ts';
import type { Piece } from '../../../rules/field/piece.ts';
import { cellStyles } from './cell-styles.ts';
import { PieceBox } from './piece-box.ts';
import { ROWS_ABOVE, Stack } from './stack.ts';

/**
 * A board of any size with its falling piece, on a dark screen in both themes. `--cell` sizes it,
 * and `--ghost: 0` hides the ghost. One of many has the class `small`. Its children lie over the
 * stack, and under the piece and the place where that will land.
 */
@customElement('rt-board')
export class BoardElement extends LitElement {
  static override styles = [
    cellStyles,
    css`
      :host {
        display: block;
        position: relative;
        width: calc(var(--columns) * var(--cell));
        height: calc(var(--rows) * var(--cell));
        contain: size layout style;
      }
      :host,
      #ghost i {
        background:
          linear-gradient(#ffffff0f 1px, #0000 0) 0 0 / var(--cell) var(--cell),
          linear-gradient(90deg, #ffffff0f 1px, #0000 0) 0 0 / var(--cell) var(--cell),
          var(--sprite-tile);
      }
      .window {
        position: absolute;
        inset: calc(${-ROWS_ABOVE} * var(--cell)) 0 0;
        contain: strict;
        pointer-events: none;
      }
      #stack {
        display: grid;
        grid-auto-rows: var(--cell);
      }
      .row {
        display: flex;
      }
      /* An empty place is laid out as a block is, so that filling it needs no layout. */
      .row i {
        display: block;
        flex: none;
        width: var(--cell);
        height: var(--cell);
      }
      .box {
        position: absolute;
        top: calc(${ROWS_ABOVE} * var(--cell));
        width: var(--cell);
        height: var(--cell);
      }
      .box i {
        position: absolute;
      }
      /* Even a hidden ghost is a piece of the bare screen, through which no effect shows. */
      #ghost i {
        box-shadow: none;
      }
      #ghost i::after {
        content: '';
        position: absolute;
        inset: 0;
        border: max(1px, var(--cell) / 14) solid var(--colour);
        background: linear-gradient(#000c, #000c) var(--colour);
        opacity: calc(var(--ghost, 1) * 0.85);
      }
      #suggestion i {
        background: none;
        box-shadow: none;
        outline: max(2px, var(--cell) / 10) dotted var(--sprite-white);
        outline-offset: calc(var(--cell) / -4);
      }
      /* Many layers cost more to put together than small pieces cost to paint. */
      :host(:not(.small)) .box {
        will-change: transform;
      }
    `,
  ];

  @property({ attribute: false }) board?: Board;
  @property({ attribute: false }) piece: Piece | null = null;
  @property({ type: Boolean }) ghost = false;
  /** Where the piece could go. */
  @property({ attribute: false }) suggestion: Piece | null = null;

  private readonly stack = new Stack(part('stack', 'window'));
  private readonly ghostBox = new PieceBox(part('ghost', 'box'));
  private readonly suggestionBox = new PieceBox(part('suggestion', 'box'));
  private readonly pieceBox = new PieceBox(part('piece', 'box'));
  private drawnBoard?: Board;

  override render(): TemplateResult {
    const { stack, ghostBox, suggestionBox, pieceBox } = this;
    return html`${stack.element}<slot></slot>
      <div class="window">${ghostBox.element}${suggestionBox.element}${pieceBox.element}</div>`;
  }

  override updated(): void {
    const { board, piece } = this;
    if (!board) return;
    if (board !== this.drawnBoard) {
      this.style.setProperty('--columns', `${board.width}`);
      this.style.setProperty('--rows', `${heightOf(board)}`);
      this.stack.draw(board);
      this.drawnBoard = board;
    }
    this.pieceBox.draw(piece);
    this.suggestionBox.draw(this.suggestion);
    this.ghostBox.draw(piece && this.ghost ? dropToFloor(board, piece) : null);
  }
}

function part(id: string, className: string): HTMLElement {
  return Object.assign(document.createElement('div'), { id, className });
}
