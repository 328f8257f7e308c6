import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { heightOf, dropToFloor, type Board } from '../../../rules/field/board.ts';
import type { Piece } from '../../../rules/field/piece.ts';
import { cellStyles } from './cell-styles.ts';
import { redrawSoon } from './redraw-queue.ts';
import { drawShape, place } from './shape.ts';
import { ROWS_ABOVE, Stack } from './stack.ts';

/**
 * A board of any size with its falling piece, on a dark screen in both themes. `--cell` sizes it,
 * and `--ghost: 0` hides the ghost. Its children lie over the stack, and under the piece and the
 * place where that will land.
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
      .window > div {
        position: absolute;
        top: calc(${ROWS_ABOVE} * var(--cell));
        width: var(--cell);
        height: var(--cell);
      }
      .row {
        position: absolute;
        display: grid;
        grid: var(--cell) / auto-flow var(--cell);
      }
      [data-shape] i {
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
      :host(:not([patient])) #piece,
      :host(:not([patient])) #ghost {
        will-change: transform;
      }
    `,
  ];

  @property({ attribute: false }) board?: Board;
  @property({ attribute: false }) piece: Piece | null = null;
  @property({ type: Boolean }) ghost = false;
  /** Where the piece could go. */
  @property({ attribute: false }) suggestion: Piece | null = null;
  /** One of many: a changed board may wait a few frames for its turn to be redrawn. */
  @property({ type: Boolean }) patient = false;

  @query('#stack', true) private stackBox!: HTMLElement;
  @query('#ghost', true) private ghostBox!: HTMLElement;
  @query('#suggestion', true) private suggestionBox!: HTMLElement;
  @query('#piece', true) private pieceBox!: HTMLElement;
  private stack?: Stack;
  private drawnBoard?: Board;

  override render(): TemplateResult {
    return html`<div class="window"><div id="stack"></div></div>
      <slot></slot>
      <div class="window">
        <div id="ghost"></div>
        <div id="suggestion"></div>
        <div id="piece"></div>
      </div>`;
  }

  override updated(): void {
    const waits = this.patient && this.drawnBoard && this.drawnBoard !== this.board;
    // The piece waits with its board, or a locked piece would be in neither for a moment.
    if (waits) redrawSoon(this.draw);
    else this.draw();
  }

  private readonly draw = (): void => {
    const { board, piece } = this;
    if (!board) return;
    if (board !== this.drawnBoard) {
      this.style.setProperty('--columns', `${board.width}`);
      this.style.setProperty('--rows', `${heightOf(board)}`);
      (this.stack ??= new Stack(this.stackBox)).draw(board);
      this.drawnBoard = board;
    }
    drawPiece(this.pieceBox, piece);
    drawPiece(this.suggestionBox, this.suggestion);
    drawPiece(this.ghostBox, piece && this.ghost ? dropToFloor(board, piece) : null);
  };
}

function drawPiece(box: HTMLElement, piece: Piece | null): void {
  box.toggleAttribute('hidden', !piece);
  if (!piece) return;
  drawShape(box, piece.type, piece.rotation);
  place(box, piece.x, piece.y);
}
