import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { redrawSoon } from '../board/redraw-queue.ts';
import type { Split, Technique } from './own-figures.ts';
import { hasSameTally, type Seat } from './seat.ts';
import {
  holdBox,
  mainFigures,
  nameTag,
  nextBox,
  paceFigures,
  sidePanelStyles,
  spectrum,
  splitFigure,
} from './side-panel.ts';
import './well.ts';

/** The cells that a field takes beyond its board. */
export const MARGINS = { wide: 10, narrow: 4.6, vertical: 3 } as const;

/** A seat at full size: its board between two panels, or if `narrow` beside one. */
@customElement('rt-field')
export class FieldElement extends LitElement {
  static override styles = [
    sidePanelStyles,
    css`
      :host {
        --side: calc(var(--cell) * 5);
        display: grid;
        flex: none;
        grid:
          'name name name' calc(var(--cell) * 2) 'left well right' auto '. spectrum .' var(--cell)
          / var(--side) auto var(--side);
      }
      :host([narrow]) {
        --slot: 1.75;
        --preview: 0.7;
        grid-template-columns: round(var(--cell) * 0.5, 1px) auto calc(var(--cell) * 4.1);
      }
      .name {
        grid-area: name;
        padding-left: calc(var(--cell) * 0.4);
      }
      /* Close to the board, but clear of the rows in which pieces spawn. */
      :host(:not([narrow])) .name {
        justify-content: end;
        --name-cells: calc(5 + (min(var(--columns), 10) - 4) / 3);
        width: calc(var(--cell) * var(--name-cells));
        padding-left: 0;
      }
      .split {
        grid-area: 1 / 3;
        align-self: center;
        padding-left: calc(var(--cell) * 0.5);
        white-space: nowrap;
      }
      rt-well {
        grid-area: well;
      }
      .spectrum {
        grid-area: spectrum;
      }
      .side {
        display: flex;
        flex-direction: column;
        gap: calc(var(--cell) * 0.45);
        padding: 0 calc(var(--cell) * 0.55);
        contain: size layout;
      }
      .left {
        grid-area: left;
        text-align: right;
      }
      .left .figure {
        justify-items: end;
      }
      .right {
        grid-area: right;
      }
      :host([narrow]) .right {
        gap: calc(var(--cell) * 0.3);
        padding: 0 1px 0 calc(var(--cell) * 0.4);
      }
      .spacer {
        flex: 1;
        margin-bottom: calc(var(--cell) * -0.45);
      }
    `,
  ];

  @property({ attribute: false }) seat!: Seat;
  @property({ type: Boolean }) narrow = false;
  @property({ attribute: false }) technique: Technique | null = null;
  @property({ attribute: false }) split: Split | null = null;
  @property({ attribute: false }) best: number | null = null;

  /** The panels follow the board a frame or two later, so that no frame has to draw both. */
  @state() private panels?: Seat;
  private readonly updatePanels = (): void => void (this.panels = this.seat);

  override willUpdate(): void {
    const { seat, panels } = this;
    this.style.setProperty('--columns', `${seat.field.board.width}`);
    if (panels?.epoch !== seat.epoch) this.panels = seat;
    else if (needsNewPanels(panels, seat)) redrawSoon(this.updatePanels);
  }

  override render(): TemplateResult {
    const { seat, panels = seat, narrow } = this;
    return html`<rt-well .seat=${seat}></rt-well>
      ${guard([panels, narrow, this.best], () => this.renderPanels(panels))}`;
  }

  private renderPanels(seat: Seat): TemplateResult {
    const { narrow } = this;
    const spacer = html`<div class="spacer"></div>`;
    return html`${nameTag(seat)}${splitFigure(this.split)}
      ${narrow ? '' : html`<div class="side left">${holdBox(seat)}${spacer}${paceFigures(seat, this.technique, this.best)}</div>`}
      <div class="side right">
        ${narrow ? holdBox(seat) : ''}${nextBox(seat)}${spacer}${mainFigures(seat)}
      </div>
      ${spectrum(seat.field.board)}`;
  }
}

/** A piece that only moves changes nothing beside the board. */
function needsNewPanels(shown: Seat, seat: Seat): boolean {
  const { field, frame } = seat;
  const { board, holdUsed, score } = shown.field;
  return (
    frame !== shown.frame ||
    !hasSameTally(seat, shown) ||
    field.board !== board ||
    field.holdUsed !== holdUsed ||
    field.score !== score
  );
}
