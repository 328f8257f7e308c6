import { css, html, LitElement, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { colourOf } from '../person.ts';
import { levelAndBest, mainFigures, paceFigures, splitFigure } from './figures.ts';
import { differsInPreviews, LaggingPart } from './lagging-part.ts';
import { SIDES } from './layout.ts';
import type { Split, Technique } from './own-figures.ts';
import type { Seat } from './seat.ts';
import { aside, holdBox, nameTag, nextBox, sidePanelStyles, spectrum } from './side-panel.ts';
import './well.ts';

/** In cells, between a panel's edges and what it holds. */
const PADDING = { wide: 1.2, narrow: 0.55 };

/**
 * A seat at full size: its board between two panels, or if `narrow` beside one. With the class
 * `facing` its name is on the right. Its children stand in a panel, clear of the board.
 */
@customElement('rt-field')
export class FieldElement extends LitElement {
  static override styles = [
    sidePanelStyles,
    css`
      :host {
        --panel-width: calc(var(--cell) * var(--side));
        position: relative;
        display: grid;
        flex: none;
        grid:
          'name name name' calc(var(--cell) * 2) 'left well right' auto '. spectrum .' var(--cell)
          / var(--panel-width) auto var(--panel-width);
      }
      /* The light that a player's screen throws into the room. */
      :host(:not([narrow]))::before {
        content: '';
        position: absolute;
        inset: 0;
        z-index: -1;
        background: radial-gradient(closest-side, var(--player) 30%, transparent);
        opacity: 0.22;
      }
      :host([narrow]) {
        --slot: 1.5;
        --preview: 0.62;
        grid-template-rows: calc(var(--cell) * 2) auto calc(var(--cell) * 0.75);
        grid-template-columns: calc(var(--by-4) * 2px) auto var(--panel-width);
      }
      .name {
        grid-area: name;
        padding-left: calc(var(--cell) * 0.4);
      }
      /* Close to the board, but clear of the rows in which pieces spawn. */
      :host(:not([narrow])) .name {
        --name-cells: calc(var(--side) + (min(var(--columns), 10) - 4) / 3 - 0.6);
        width: calc(var(--cell) * var(--name-cells));
        padding: 0 calc(var(--cell) * 0.6);
      }
      :host(.facing) .name {
        flex-direction: row-reverse;
        justify-self: end;
        text-align: right;
      }
      .split {
        grid-area: 1 / 3;
        align-self: center;
        padding-left: calc(var(--cell) * 0.6);
      }
      rt-well {
        grid-area: well;
      }
      .spectrum {
        grid-area: spectrum;
      }
      /* A grid's own item is never laid out apart from the page, so a panel stands within one. */
      .side {
        height: 100%;
      }
      .side {
        display: flex;
        flex-direction: column;
        gap: calc(var(--cell) * 0.4);
        padding: 0 calc(var(--cell) * 0.6);
        contain: size layout;
      }
      .left,
      .right {
        contain: size layout;
      }
      .left {
        grid-area: left;
      }
      .left .figure {
        justify-items: end;
      }
      .right {
        grid-area: right;
      }
      /* No effect hides the pieces to come. */
      [data-own] ~ .right {
        z-index: 2;
      }
      rt-call-outs {
        --origin: 100%;
        flex: 1;
      }
      .figures {
        display: flex;
        flex-direction: column;
        gap: inherit;
        margin-top: auto;
      }
      :host([narrow]) .side {
        gap: calc(var(--cell) * 0.28);
        padding: 0 calc(var(--cell) * 0.15) 0 calc(var(--cell) * 0.4);
      }
      :host([narrow]) .figures {
        margin: 0;
      }
      :host([narrow]) .aside:not(.filled) ~ * .figure:not(.big):not(.split):not(.spare) {
        display: flex;
        flex-wrap: wrap;
        align-items: center;
        justify-content: space-between;
      }
      :host([narrow]) .spare {
        display: none;
      }
      :host([narrow]) rt-call-outs {
        --origin: 0;
        position: absolute;
        inset: auto calc(var(--cell) * 0.05) 0 calc(var(--cell) * 0.3);
        height: calc(var(--cell) * 6);
      }
    `,
  ];

  @property({ attribute: false }) seat!: Seat;
  @property({ type: Boolean }) narrow = false;
  /** The cells that a panel is wide. */
  @property({ attribute: false }) side: number = SIDES.least;
  @property({ attribute: false }) technique: Technique | null = null;
  @property({ attribute: false }) split: Split | null = null;
  @property({ attribute: false }) best: number | null = null;

  private readonly previews = new LaggingPart(this, differsInPreviews);
  private readonly figures = new LaggingPart(this);
  private readonly extras = new LaggingPart(this);

  override willUpdate(changed: PropertyValues<this>): void {
    const { seat, side } = this;
    const before = changed.get('seat');
    if (before?.setup === seat.setup && before.id === seat.id && !changed.has('side')) return;
    this.style.setProperty('--columns', `${seat.field.board.width}`);
    this.style.setProperty('--player', colourOf(seat));
    this.style.setProperty('--side', `${side}`);
  }

  override render(): TemplateResult {
    const { seat } = this;
    return html`<rt-well .seat=${seat}></rt-well>
      ${this.figures.render(seat, nameTag)}${splitFigure(this.split)}
      ${this.narrow ? this.renderOnePanel() : this.renderTwoPanels()}
      ${this.extras.render(seat, ({ field }) => spectrum(field.board))}`;
  }

  private renderTwoPanels(): TemplateResult {
    const { seat, side, best, previews, figures, extras } = this;
    const left = (shown: Seat): unknown => [
      levelAndBest(shown, best),
      paceFigures(shown, this.technique),
    ];
    return html`<div class="left">
        <div class="side">
          ${aside()}${previews.render(seat, holdBox)}${figures.render(seat, (shown) => callOuts(shown, ''))}
          <div class="figures">${extras.render(seat, left, best)}</div>
        </div>
      </div>
      <div class="right">
        <div class="side">
          ${previews.render(seat, nextBox)}
          <div class="figures">
            ${figures.render(seat, (shown) => mainFigures(shown, side - PADDING.wide), side)}
          </div>
        </div>
      </div>`;
  }

  private renderOnePanel(): TemplateResult {
    const { seat, side, best, previews, figures, extras } = this;
    const all = (shown: Seat): unknown => [
      mainFigures(shown, side - PADDING.narrow),
      levelAndBest(shown, best).reverse(),
    ];
    return html`<div class="right">
      <div class="side">
        ${aside()}${previews.render(seat, holdBox)}${previews.render(seat, nextBox)}
        <div class="figures">${figures.render(seat, all, side, best)}</div>
        ${extras.render(seat, (shown) => callOuts(shown, 'rising'))}
      </div>
    </div>`;
  }
}

function callOuts(seat: Seat, className: string): TemplateResult {
  return html`<rt-call-outs class=${className} .seat=${seat}></rt-call-outs>`;
}
