import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { heightOf, dropToFloor, type Board } from '../../../rules/field/board.ts';
import type { Piece } from '../../../rules/field/piece.ts';
import { cellStyles } from './cell-styles.ts';
import { redrawSoon } from './redraw-queue.ts';
import { drawShape, place } from './shape.ts';
import { ROWS_ABOVE, Stack } from './stack.ts';

/** A board of any size with its falling piece. `--cell` sizes it, and `--ghost: 0` hides the ghost. */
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
        background:
          linear-gradient(var(--well-line) 1px, #0000 0) 0 0 / var(--cell) var(--cell),
          linear-gradient(90deg, var(--well-line) 1px, #0000 0) 0 0 / var(--cell) var(--cell),
          var(--well);
        contain: size layout style;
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
      #ghost i {
        background: color-mix(in srgb, var(--colour) 18%, #0000);
        box-shadow: inset 0 0 0 max(1px, round(var(--cell) / 16, 1px)) var(--colour);
      }
      #ghost {
        opacity: calc(var(--ghost, 1) * 0.75);
      }
      #suggestion i {
        background: none;
        box-shadow: none;
        outline: max(2px, round(var(--cell) / 10, 1px)) dotted var(--text);
        outline-offset: calc(var(--cell) / -4);
      }
      /* Many layers cost more to put together than small pieces cost to paint. */
      :host(:not([patient])) :is(#piece, #ghost) {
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
    return html`<div class="window">
      <div id="stack"></div>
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
