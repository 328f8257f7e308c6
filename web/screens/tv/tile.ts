import { msg, str } from '@lit/localize';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { isInDanger } from '../../../rules/field/danger.ts';
import { colourOf, face, nameLengths, nameOf, type Look } from '../../ui/person.ts';
import { icon, pixels } from '../../ui/pixel-text.ts';
import { edgeBadge, ordinal, teamBadge } from '../../ui/sides.ts';
import { briefFigure } from '../../ui/stage/figures.ts';
import { LaggingPart } from '../../ui/stage/lagging-part.ts';
import { cellStyle } from '../../ui/stage/layout.ts';
import { wearsCrown, type Seat } from '../../ui/stage/seat.ts';
import { holdBox, nextBox, sidePanelStyles } from '../../ui/stage/side-panel.ts';
import '../../ui/stage/well.ts';
import { NARROW } from '../../ui/styles.ts';
import { isolate } from '../../ui/wording.ts';
import { TILE, type Place } from './layout.ts';

/** With smaller cells than this, in pixels, a board has only the essential effects. */
const SMALLEST_LIVELY_CELL = 10;
/** In pixels. */
const NARROWEST_HELP = 125;

/** One player of a broadcast: a board under a plate in their colour, or its remains on the rail. */
@customElement('rt-tv-tile')
export class Tile extends LitElement {
  static override styles = [
    sidePanelStyles,
    css`
      .tile {
        --slot: 1.75;
        --preview: 0.7;
        position: relative;
        display: grid;
        grid:
          '. plate plate' calc(var(--cell) * ${TILE.plate})
          '. . side' calc(var(--cell) * ${TILE.above})
          '. well side' auto / var(--margin) auto minmax(0, 1fr);
        align-content: start;
        height: 100%;
        font-size: max(9px, var(--cell) * 0.6);
      }
      .tile::before {
        content: '';
        grid-area: 2 / 2 / 4 / 4;
        background: linear-gradient(var(--colour), #0000 80%);
        opacity: 0.16;
      }
      .bare::before {
        grid-column: 2;
      }
      rt-well {
        grid-area: well;
      }
      .plate {
        --scale: var(--plate-scale);
        z-index: 1;
        display: flex;
        grid-area: plate;
        gap: calc(var(--cell) * 0.3);
        align-items: center;
        margin-top: calc(var(--cell) * 0.25);
        padding: 0 calc(var(--cell) * 0.3);
        color: var(--sprite-tile);
        background: var(--colour);
        box-shadow:
          inset 0 calc(var(--cell) / 9) #fff5,
          inset 0 calc(var(--cell) / -9) #0003;
        font-size: max(9px, var(--cell) * 0.7);
        contain: size;
      }
      .bare .plate {
        grid-column: 2;
      }
      .plate b {
        flex: 1;
        min-width: 0;
        overflow: hidden;
        font-size: max(9px, var(--cell) * clamp(0.62, var(--room) / var(--letters), 1.2));
        font-weight: 800;
        text-overflow: ellipsis;
        white-space: nowrap;
      }
      .plate rt-text {
        --scale: var(--figure-scale);
      }
      .bare .plate rt-text {
        --scale: var(--plate-scale);
      }
      .away .plate {
        background: var(--player-none);
      }
      .side {
        position: relative;
        display: flex;
        flex-direction: column;
        grid-area: side;
        gap: calc(var(--cell) * 0.35);
        padding: calc(var(--cell) * 0.4) calc(var(--cell) * 0.3) 0 calc(var(--cell) * 0.45);
        text-align: center;
        contain: size layout;
      }
      .portrait {
        --scale: var(--portrait-scale);
        align-self: center;
      }
      .endangered .portrait {
        animation: tremble 0.4s steps(2) infinite alternate;
      }
      @keyframes tremble {
        from {
          transform: rotate(-6deg);
        }
        to {
          transform: rotate(6deg);
        }
      }
      .rank {
        --scale: var(--rank-scale);
        align-self: center;
      }
      .ahead {
        color: var(--gold);
      }
      .aim {
        --scale: var(--plate-scale);
        display: flex;
        gap: 0.3em;
        align-items: center;
        justify-content: center;
        color: var(--gold);
      }
      rt-call-outs {
        flex: 1;
      }
      /* On a phone their smallest type is wider than a tile's side. */
      @media ${NARROW} {
        rt-call-outs {
          display: none;
        }
      }
      .help {
        z-index: 2;
        display: flex;
        flex-direction: column;
        grid-area: 3 / 2 / 4 / 4;
        justify-content: flex-end;
        padding: 0 calc(var(--cell) * 0.15);
        contain: size;
      }
      .beside {
        grid-area: side;
        padding: 0 calc(var(--cell) * 0.45);
      }
      .railed {
        --scale: var(--dot);
        display: flex;
        gap: calc(var(--u) * 0.5);
        align-items: center;
        padding-left: calc(var(--u) * 0.4);
        font-size: max(10px, var(--u) * 0.95);
        color: var(--muted);
      }
      .railed::before {
        content: none;
      }
      .railed rt-well {
        flex: none;
      }
      .railed div {
        display: grid;
        gap: 0.15em;
        min-width: 0;
      }
      .railed b,
      .railed bdi {
        display: block;
        overflow: hidden;
        text-overflow: ellipsis;
        white-space: nowrap;
      }
      @media (orientation: portrait) {
        .railed div {
          display: none;
        }
      }
      @media (prefers-reduced-motion) {
        .endangered .portrait {
          animation: none;
        }
      }
    `,
  ];

  @property({ attribute: false }) seat!: Seat;
  @property({ attribute: false }) cell = 1;
  @property({ attribute: false }) shape: Place['shape'] = 'bare';
  @property({ attribute: false }) sideCells = 0;
  /** Whether its player looks at this picture, and so is shown their next, hold and ghost. */
  @property({ type: Boolean }) steered = false;
  @property({ type: Boolean }) away = false;
  /** The rival that a steered seat has picked to attack. */
  @property({ attribute: false }) target: (Look & { displayName: string }) | null = null;
  private readonly label = new LaggingPart(this);

  override render(): TemplateResult {
    const { seat, cell, shape, sideCells, steered, away, target, label } = this;
    const isRailed = shape === 'railed';
    const mood = away ? 'away' : isInDanger(seat.field) ? 'endangered' : '';
    return html`<div
      class="tile ${shape} ${mood}"
      .style=${guard([seat.setup, seat.id, cell, shape, sideCells], () => this.variables())}
    >
      <rt-well
        .seat=${seat}
        ?ghost=${steered}
        ?small=${isRailed || (!steered && cell < SMALLEST_LIVELY_CELL)}
      ></rt-well>
      ${isRailed ? html`<div>${face(seat)}<b>${nameOf(seat)}</b></div>` : label.render(seat, (shown) => this.renderPlate(shown), shape, steered, away)}
      ${shape === 'sided' ? [label.render(seat, (shown) => this.renderSide(shown), steered, target), this.renderHelp()] : ''}
    </div>`;
  }

  private variables(): string {
    const { seat, cell, shape } = this;
    const scale = (cells: number): number => Math.max(1, Math.floor(cell * cells));
    // The letters of a name that fit at one cell's size, beside the face and the figure.
    const room = (seat.field.board.width + (shape === 'sided' ? this.sideCells : 0) - 6) * 1.6;
    return `${cellStyle(cell)}${nameLengths(seat)}--colour:${colourOf(seat)};--room:${room};
      --margin:${Math.round(cell * TILE.left)}px;--plate-scale:${scale(1 / 9)};--figure-scale:${Math.max(1, Math.round(cell / 7.3))};
      --portrait-scale:${scale(Math.min(0.38, (this.sideCells - 0.9) / 12))};--rank-scale:${scale(0.19)}`;
  }

  private renderPlate(seat: Seat): TemplateResult {
    const { shape, steered, away } = this;
    const hasPortrait = shape === 'sided' && !steered;
    const crown = html`<span role="img" aria-label=${msg('In the lead')}>${icon('♛')}</span>`;
    return html`<div class="plate">
      ${hasPortrait ? '' : face(seat)}${teamBadge(seat.setup.team)}<b>${nameOf(seat)}</b>
      ${edgeBadge(seat.setup.edge)}${wearsCrown(seat) ? crown : ''}
      ${pixels(away ? msg('Away') : briefFigure(seat))}
    </div>`;
  }

  private renderSide(seat: Seat): TemplateResult {
    const { steered } = this;
    // Under Last standing, all who live are level.
    const rank = pixels(ordinal(seat.place), seat.isAhead ? 'rank ahead' : 'rank');
    const portrait = html`<span class="portrait">${face(seat)}</span>
      ${seat.referee.counts ? rank : ''}`;
    return html`<div class="side">
      ${steered ? [holdBox(seat), nextBox(seat), this.renderAim()] : portrait}
      <rt-call-outs .seat=${seat}></rt-call-outs>
    </div>`;
  }

  /** Where the side has no room for it, it lies over the board until play begins. */
  private renderHelp(): TemplateResult | '' {
    const fitsBeside = this.cell * this.sideCells >= NARROWEST_HELP;
    if (!fitsBeside && this.seat.frame > 0) return '';
    return html`<div class="help ${fitsBeside ? 'beside' : ''}"><slot></slot></div>`;
  }

  private renderAim(): TemplateResult | '' {
    const { target } = this;
    if (!target || this.seat.field.ending) return '';
    const name = isolate(target.displayName);
    return html`<div class="aim" role="img" aria-label=${msg(str`Attacks ${name}`)}>
      ${icon('▶')}${face(target)}
    </div>`;
  }
}
