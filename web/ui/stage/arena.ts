import { msg } from '@lit/localize';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { ARENA, UNIT } from '../../../rules/pong/arena.ts';
import { isStill } from '../controllers.ts';
import { pixels, type PixelText } from '../pixel-text.ts';
import type { PongView } from '../../../signalling/netcode/round-view.ts';
import { EventCursor, type RoundEvent } from '../../../signalling/netcode/event-log.ts';
import { effectStyles, flicker } from './effects.ts';
import { mainFigures } from './figures.ts';
import { fitted } from './scales.ts';
import { colourOf } from '../person.ts';
import type { Seat } from './seat.ts';
import { aside, holdBox, nameTag, nextBox, sidePanelStyles, spectrum } from './side-panel.ts';
import './well.ts';

const PARTICLES = 14;
/** In cells: the lane between the boards, and what a panel has room for. */
const LANE = ARENA.boardLeft[1] - ARENA.boardLeft[0] - ARENA.boardWidth;
const PANEL = { wide: 3.9, narrow: 11 };

const at = (x: number, y: number): string =>
  `transform:translate(calc(${x} * var(--cell)), calc(${y} * var(--cell)));`;

/** Pon-Trix: two boards, two paddles and the ball. If `narrow`, the panels go underneath. */
@customElement('rt-arena')
export class Arena extends LitElement {
  static override styles = [
    sidePanelStyles,
    effectStyles,
    css`
      :host {
        --slot: 1.6;
        --preview: 0.65;
        display: grid;
        grid:
          '. head .' calc(var(--cell) * 2) 'left court right' auto / calc(var(--cell) * 5)
          auto calc(var(--cell) * 5);
        padding-bottom: var(--cell);
      }
      header {
        grid-area: head;
        display: grid;
        grid-template-columns: 1fr auto 1fr;
        align-items: center;
      }
      header .name:last-child {
        justify-self: end;
      }
      .goals {
        --scale: max(2, var(--by-6));
        color: var(--accent);
      }
      .court {
        grid-area: court;
        position: relative;
        width: calc(${ARENA.width} * var(--cell));
        height: calc(${ARENA.height} * var(--cell));
        background:
          repeating-linear-gradient(#fff3 0 2.5%, #0000 0 5%) 50% 0 / calc(var(--cell) / 6) 100%
            no-repeat,
          linear-gradient(#fff1, #fff1) var(--sprite-tile);
        box-shadow: 0 0 0 1px var(--line);
      }
      .court > * {
        position: absolute;
      }
      /* In the lane, the meter would pass for a paddle. */
      .court > :first-child {
        --meter-right: calc(var(--cell) * -0.45);
      }
      .ball,
      .spark {
        width: calc(var(--cell) * 0.6);
        height: calc(var(--cell) * 0.6);
        margin: calc(var(--cell) * -0.3);
        z-index: 2;
        background: var(--sprite-white);
        box-shadow: 0 0 0 1px var(--sprite-tile);
        will-change: transform;
      }
      .serving {
        opacity: 0.5;
      }
      .burst {
        visibility: hidden;
      }
      .paddle {
        width: calc(var(--cell) * 0.4);
        height: calc(var(--cell) * 4);
        margin-top: calc(var(--cell) * -2);
        background: var(--player);
        will-change: transform;
      }
      .paddle.own {
        background: linear-gradient(#0000 40%, var(--sprite-white) 0 60%, #0000 0) var(--player);
        box-shadow: 0 0 calc(var(--cell) / 3) var(--player);
      }
      .goal {
        inset: 20% ${(100 * (ARENA.boardLeft[0] + ARENA.boardWidth)) / ARENA.width}% auto;
        display: flex;
        justify-content: center;
        padding: var(--space) 0;
        color: var(--sprite-tile);
        background: var(--sprite-yellow);
      }
      rt-call-outs {
        position: absolute;
        inset: auto calc(var(--cell) * 0.55) 0;
        height: calc(var(--cell) * 5);
      }
      .side {
        grid-area: left;
        display: flex;
        flex-direction: column;
        gap: var(--space);
        padding: 0 calc(var(--cell) * 0.55);
        contain: size layout;
      }
      .side + .side {
        grid-area: right;
      }
      :host([narrow]) {
        --slot: 2.4;
        --preview: 0.8;
        --scale: var(--by-6);
        /* The panels take it, so that a chain stands clear of their figures. */
        padding-bottom: 0;
        grid:
          'head head' calc(var(--cell) * 2) 'court court' auto 'left right' calc(var(--cell) * 16)
          / 1fr 1fr;
      }
      :host([narrow]) .side {
        flex-flow: row wrap;
        align-content: start;
        gap: calc(var(--cell) * 0.6) calc(var(--cell) * 0.7);
        margin-top: calc(var(--cell) * 1.5);
        padding: 0 var(--space);
      }
      :host([narrow]) .figure {
        min-width: 45%;
      }
      :host([narrow]) .big {
        width: 100%;
      }
      :host([narrow]) .aside {
        --hint-basis: auto;
        width: 100%;
        margin: calc(var(--cell) * -0.3) 0 0;
      }
      :host([narrow]) .filled ~ .big {
        grid-auto-flow: column;
        align-items: center;
      }
      :host([narrow]) .box {
        display: grid;
        flex: none;
        min-height: 0;
        grid-template-columns: repeat(3, auto);
        gap: 0 2px;
        padding: 2px;
      }
      :host([narrow]) .box .label {
        grid-column: span 3;
      }
      :host([narrow]) .slot {
        width: calc(var(--cell) * 3.4);
        margin: 0;
      }
      :host([narrow]) .slot:nth-of-type(n + 3) {
        display: none;
      }
    `,
  ];

  @property({ attribute: false }) seats: readonly Seat[] = [];
  @property({ type: Boolean }) narrow = false;
  @property({ attribute: false }) pong!: PongView;
  @property({ attribute: false }) events: readonly RoundEvent[] = [];
  private readonly cursor = new EventCursor();
  @query('#effects', true) private effects!: HTMLElement;

  override render(): TemplateResult {
    const { seats, pong } = this;
    const { ball, phase, paddles, goals } = pong;
    const each = (draw: (seat: Seat, side: number) => unknown): unknown[] =>
      seats.map((seat, side) =>
        guard([seat, this.narrow, document.documentElement.lang], () => draw(seat, side)),
      );
    const [leftName, rightName] = each(nameTag);
    return html`<header>
        ${leftName}${pixels(`${goals[0]}:${goals[1]}`, 'goals')}${rightName}
      </header>
      ${each(
        (seat) =>
          html`<div class="side">
            ${aside(seat.id)}${holdBox(seat)}${nextBox(seat)}${mainFigures(seat, this.narrow ? PANEL.narrow : PANEL.wide)}<rt-call-outs
              class="rising"
              .seat=${seat}
            ></rt-call-outs>
          </div>`,
      )}
      <div class="court">
        ${each(
          (seat, side) =>
            html`<div .style=${`left:calc(${ARENA.boardLeft[side]} * var(--cell))`}>
              <rt-well .seat=${seat}></rt-well>${spectrum(seat.field.board)}
            </div>`,
        )}
        ${paddles.map(
          (y, side) =>
            html`<div
              class="paddle ${seats[side]?.isOwn ? 'own' : ''}"
              .style=${`${at(side * (ARENA.width - 0.4), y)}--player:${colourOf(seats[side] ?? {})}`}
            ></div>`,
        )}
        <div class="ball ${phase}" .style=${at(ball.x, ball.y)}></div>
        <div id="effects"></div>
      </div>`;
  }

  override updated(): void {
    for (const { event } of this.cursor.read(this.events, this.seats[0]?.epoch)) {
      if (event.kind === 'goal') this.cheer();
      else if (event.kind === 'burst') this.burst(event.x / UNIT, event.y / UNIT);
    }
  }

  private cheer(): void {
    const text = msg('Goal!');
    const frames = [{ opacity: 1 }, { opacity: 1, offset: 0.9 }, { opacity: 0 }];
    const sign = flicker(this.effects, 'goal', fitted(text, LANE, 6), frames, 1100);
    (sign.appendChild(document.createElement('rt-text')) as PixelText).text = text;
  }

  private burst(x: number, y: number): void {
    for (let index = 0; index < PARTICLES && !isStill(); index++) {
      const angle = (2 * Math.PI * index) / PARTICLES;
      const reach = 300 + 250 * (index % 2);
      const away = {
        transform: `translate(${Math.cos(angle) * reach}%, ${Math.sin(angle) * reach}%) scale(0)`,
      };
      flicker(
        this.effects,
        'spark',
        `left:calc(${x} * var(--cell));top:calc(${y} * var(--cell))`,
        [{ transform: 'scale(0.6)' }, away],
        700,
      );
    }
  }
}
