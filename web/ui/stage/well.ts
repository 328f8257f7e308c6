import { msg } from '@lit/localize';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { isInDanger } from '../../../rules/field/danger.ts';
import '../board/board.ts';
import { claimFrame, drawSoon } from '../frame-queue.ts';
import { colourOf } from '../person.ts';
import { teamLook } from '../sides.ts';
import { fetchShow } from './fetch-show.ts';
import type { Seat } from './seat.ts';
import { signOver, signStyles } from './sign.ts';
import { Suggestion } from './suggestion.ts';
import { areAttacksDouble, recoveryOf } from './timing.ts';

/** A seat's board in a frame of its colour, with the meter of pending rows. It has the hooks. */
@customElement('rt-well')
export class Well extends LitElement {
  static override styles = [
    signStyles,
    css`
      :host {
        display: block;
        position: relative;
        width: fit-content;
        height: fit-content;
        outline: var(--rim) solid var(--frame, var(--player));
      }
      /* It recoils. Becoming a layer each time would have it, and all around it, painted again. */
      :host(:not([small])) {
        will-change: transform;
      }
      /* Over the bolts, so that none hides where a piece will land. */
      :host([data-own]),
      :host([data-steered]) {
        z-index: 2;
      }
      :host([data-shielded]) {
        outline: calc(var(--rim) * 2) dashed var(--pontrix);
      }
      :host([data-ended]) {
        --frame: var(--line);
      }
      :host([data-stall]) {
        --frame: var(--gold);
      }
      /* Below the board, which can still be played. */
      .ribbon {
        position: absolute;
        inset: 100% min(var(--rim) * -1, var(--cell) * (var(--columns) - 10) / 2) auto;
        z-index: 1;
        overflow: hidden;
        font-size: max(0.6rem, var(--cell) * 0.55);
        font-weight: bold;
        line-height: max(0.8rem, var(--cell) * 0.75);
        text-align: center;
        white-space: nowrap;
        color: var(--back);
        background: var(--gold);
      }
      .shield {
        background: var(--pontrix);
      }
      /* Above a small board stands its name. */
      rt-board.small {
        overflow: hidden;
      }
      .meter {
        position: absolute;
        inset: auto var(--meter-right, calc(100% + var(--rim))) 0 auto;
        display: flex;
        flex-direction: column-reverse;
        width: max(2px, var(--cell) * 0.4);
        max-height: 100%;
        overflow: hidden;
      }
      .meter i {
        flex: none;
        background: linear-gradient(var(--sprite-tile) var(--rim), #0000 0) 0 100% / 100%
          var(--cell) currentColor;
        box-shadow: inset 0 0 0 1px var(--sprite-tile);
        forced-color-adjust: none;
      }
      :host([small]) .meter i {
        box-shadow: none;
      }
      .danger {
        position: absolute;
        inset: 0;
        outline: var(--rim) solid var(--sprite-red);
        box-shadow: 0 0 calc(var(--cell) * 1.2) calc(var(--cell) * 0.35) var(--sprite-red);
        animation: pulse 0.5s steps(4) infinite alternate;
      }
      @keyframes pulse {
        to {
          opacity: 0.35;
        }
      }
      @media (prefers-reduced-motion) {
        .danger {
          animation: none;
        }
      }
    `,
  ];

  @property({ attribute: false }) seat!: Seat;
  /** One of many, with no ghost and no effects but the essential ones. */
  @property({ type: Boolean }) small = false;
  /** Shows the ghost of a seat that is steered from another screen. */
  @property({ type: Boolean }) ghost = false;
  @query('.meter', true) meter!: HTMLElement;
  private readonly suggestion = new Suggestion(this);
  private drawn?: Seat;

  /** Whether someone plays by this picture. */
  get isSteered(): boolean {
    return this.seat.isOwn || this.ghost;
  }

  /** A rival's lock waits for a frame that has room, and in a crowd so does each move. */
  protected override async scheduleUpdate(): Promise<void> {
    const { seat, drawn } = this;
    const mayWait = seat.living > 2 || seat.field.board !== drawn?.field.board;
    if (mayWait && !this.isSteered && seat.epoch === drawn?.epoch)
      await new Promise<void>(drawSoon);
    else claimFrame();
    await super.scheduleUpdate();
  }

  override render(): TemplateResult {
    const { seat } = this;
    const { field, isOwn, threats } = seat;
    return html`<div class="danger" ?hidden=${!isInDanger(field)}></div>
      <rt-board
        class=${this.small ? 'small' : ''}
        .board=${field.board}
        .piece=${field.active}
        .suggestion=${isOwn ? this.suggestion.placeFor(seat) : null}
        ?ghost=${this.isSteered}
        ><rt-well-effects .well=${this} .seat=${seat}></rt-well-effects
      ></rt-board>
      <div class="meter">
        ${threats.map(({ rows, from }) => html`<i .style=${`height:calc(${rows} * var(--cell));color:${colourOf(from ?? {})}`}></i>`)}
      </div>
      ${signOver(seat)} ${this.small ? '' : renderRibbon(seat)}`;
  }

  override updated(): void {
    const { seat, drawn } = this;
    this.drawn = seat;
    const { field, setup, isOwn, stall } = seat;
    const { active } = field;
    if (drawn?.setup !== setup || drawn.id !== seat.id) this.dressAs(seat);
    this.dataset.pieces = `${field.pieces}`;
    this.dataset.piece = active ? `${active.type} ${active.rotation} ${active.x} ${active.y}` : '';
    this.toggleAttribute('data-own', isOwn);
    this.toggleAttribute('data-steered', this.ghost);
    this.toggleAttribute('data-ended', field.ending !== null);
    this.toggleAttribute('data-shielded', recoveryOf(seat) === 'shielded');
    if (stall) this.dataset.stall = stall;
    else delete this.dataset.stall;
    fetchShow(seat.frame);
  }

  private dressAs(seat: Seat): void {
    const { team } = seat.setup;
    this.style.setProperty('--columns', `${seat.field.board.width}`);
    this.style.setProperty('--player', team === null ? colourOf(seat) : teamLook(team).colour);
    this.dataset.player = seat.name;
  }
}

function renderRibbon(seat: Seat): TemplateResult | '' {
  const ribbon = (line: string, className = ''): TemplateResult =>
    html`<div class="ribbon ${className}" role="status">${line}</div>`;
  if (seat.stall === 'warned') return ribbon(msg('Weak link. Play on.'));
  if (seat.stall === 'held') return ribbon(msg('Your pieces are kept.'));
  if (seat.stall === 'waiting') return ribbon(msg('Waiting for their link.'));
  if (recoveryOf(seat) === 'shielded') return ribbon(msg('Safe from attacks'), 'shield');
  return areAttacksDouble(seat) ? ribbon(msg('Attacks count double')) : '';
}
