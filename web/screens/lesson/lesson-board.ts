import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { heightOf } from '../../../rules/field/board.ts';
import type { Field } from '../../../rules/field/field.ts';
import { PIECE_TYPES, type Piece } from '../../../rules/field/piece.ts';
import '../../ui/board/board.ts';
import { cellStyles } from '../../ui/board/cell-styles.ts';
import { Size } from '../../ui/controllers.ts';

/** Above the board, where a piece starts, and for the well's walls. In cells. */
const HEADROOM = 2;
const WALLS = 0.5;

/** The lesson's board, as large as its box allows. The cleared line bursts out of it. */
@customElement('rt-lesson-board')
export class LessonBoard extends LitElement {
  static override styles = [
    cellStyles,
    css`
      :host {
        display: grid;
        place-content: center;
        contain: size;
      }
      .well {
        position: relative;
        padding-top: calc(var(--cell) * ${HEADROOM});
        overflow: hidden;
        background: var(--sprite-tile);
        box-shadow: 0 0 0 calc(var(--edge) * 2) var(--accent);
      }
      .cell {
        position: absolute;
        bottom: 0;
        left: calc(var(--cell) * var(--column));
        opacity: 0;
        animation: burst 1.1s ease-out;
      }
      @keyframes burst {
        0%,
        60% {
          opacity: 1;
        }
        to {
          transform: translate(calc((var(--column) - 4.5) * 30%), calc(var(--rise) * -100%))
            rotate(calc((var(--column) - 4.5) * 60deg));
        }
      }
      @media (prefers-reduced-motion) {
        .cell {
          animation: none;
        }
      }
    `,
  ];

  @property({ attribute: false }) field!: Field;
  /** Where the piece should land. Null once the line is cleared. */
  @property({ attribute: false }) place: Piece | null = null;
  private readonly size = new Size(this);

  override render(): TemplateResult {
    const { place, size } = this;
    const { board, active } = this.field;
    const fitting = Math.min(
      size.width / (board.width + WALLS),
      size.height / (heightOf(board) + HEADROOM + WALLS),
    );
    const burst = Array.from(
      { length: place ? 0 : board.width },
      (_, column) =>
        html`<i
          class="cell ${PIECE_TYPES[column % PIECE_TYPES.length]}"
          .style=${`--column:${column};--rise:${4 + ((column * 3) % 5)}`}
        ></i>`,
    );
    return html`<div class="well" .style=${`--cell:${Math.floor(fitting)}px`}>
      <rt-board ghost .board=${board} .piece=${place && active} .suggestion=${place}></rt-board>
      ${burst}
    </div>`;
  }
}
