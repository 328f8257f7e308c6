import { css, html, LitElement, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { pendingRows } from '../../../rules/field/penalty.ts';
import '../board/board.ts';
import { face, nameOf } from '../person.ts';
import { pixels } from '../pixel-text.ts';
import { teamLook } from '../sides.ts';
import { callOut, effectStyles, show } from './effects.ts';
import { isInDanger } from '../../../rules/field/danger.ts';
import { EventCursor } from '../../../signalling/netcode/event-log.ts';
import type { Stall } from '../../../signalling/netcode/round-view.ts';
import type { Seat } from './seat.ts';
import { Suggestion } from './suggestion.ts';
import { areAttacksDouble, recoveryOf } from './timing.ts';

const END_WORDS = {
  topout: 'Out',
  resigned: 'Out',
  left: 'Left',
  timeout: 'Out',
  goal: 'Done',
  time: 'Time',
  early: 'Stop',
};

const STALL_WORDS: Readonly<Record<Stall, { readonly sign: string; readonly line: string }>> = {
  warned: { sign: '', line: 'Weak link. Play on.' },
  held: { sign: 'Held', line: 'Your pieces are kept.' },
  waiting: { sign: 'Wait', line: 'Waiting for their link.' },
};

/** A seat's board in its frame, with the meter of pending rows and every effect. It has the hooks. */
@customElement('rt-well')
export class Well extends LitElement {
  static override styles = [
    effectStyles,
    css`
      :host {
        --rim: max(1px, round(var(--cell) / 10, 1px));
        display: block;
        position: relative;
        width: fit-content;
        height: fit-content;
        outline: var(--rim) solid var(--frame, var(--team, var(--line)));
      }
      :host([data-own]) {
        --frame: var(--team, var(--accent));
      }
      :host([data-shielded]) {
        outline: calc(var(--rim) * 2) dashed var(--pontrix);
      }
      :host([data-stall]) {
        --frame: var(--gold);
      }
      /* Below the board, which can still be played. */
      .ribbon {
        position: absolute;
        inset: 100% min(var(--rim) * -1, var(--cell) * (var(--columns) - 10) / 2) auto;
        z-index: 1;
        overflow: clip;
        font-size: max(0.6rem, var(--cell) * 0.7);
        font-weight: bold;
        line-height: max(0.8rem, var(--cell));
        text-align: center;
        white-space: nowrap;
        color: var(--back);
        background: var(--gold);
      }
      .shield {
        background: var(--pontrix);
      }
      /* Above a small board stands its name. */
      [patient] {
        overflow: clip;
      }
      .meter {
        position: absolute;
        inset: auto var(--meter-right, calc(100% + var(--rim))) 0 auto;
        width: round(var(--cell) * 0.35, 1px);
        max-height: 100%;
        background: linear-gradient(var(--back) 1px, #0000 0) 0 100% / 100% var(--cell) var(--red);
      }
      .danger,
      .sign {
        position: absolute;
        inset: 0;
      }
      .danger {
        outline: var(--rim) solid var(--red);
        background: linear-gradient(color-mix(in srgb, var(--red) 30%, #0000), #0000 40%);
        animation: pulse 0.5s infinite alternate;
      }
      @keyframes pulse {
        to {
          opacity: 0.25;
        }
      }
      @media (prefers-reduced-motion) {
        .danger {
          animation: none;
        }
      }
      .sign {
        --scale: max(1, round(down, var(--cells) * min(var(--columns), 10) / 40, 1));
        display: grid;
        place-content: center;
        justify-items: center;
        color: var(--text);
      }
      .by {
        --scale: max(1, round(down, var(--cells) * min(var(--columns), 10) / 80, 1));
        display: grid;
        justify-items: center;
        gap: 0.2em;
        margin-top: calc(var(--cell) / 2);
        font-size: max(9px, var(--cell) * 0.8);
        font-weight: 700;
        line-height: 1.1;
        text-align: center;
        overflow-wrap: anywhere;
      }
      .sign rt-text {
        padding: calc(var(--cell) / 2);
        background: var(--panel);
      }
      rt-board:has(~ .sign) {
        opacity: 0.5;
      }
    `,
  ];

  @property({ attribute: false }) seat!: Seat;
  /** One of many, with no ghost and no effects but the essential ones. */
  @property({ type: Boolean }) small = false;
  /** Shows the ghost of a seat that is steered from another screen. */
  @property({ type: Boolean }) ghost = false;
  @query('#effects', true) private effects!: HTMLElement;
  private readonly cursor = new EventCursor();
  private readonly suggestion = new Suggestion(this);

  override willUpdate(changed: PropertyValues<this>): void {
    const [before, { seat }] = [changed.get('seat'), this];
    const hasScored = before?.epoch === seat.epoch && before.knockouts < seat.knockouts;
    if (hasScored && before.id === seat.id && !this.small) callOut(this.effects, ['Knockout!']);
  }

  override render(): TemplateResult {
    const { seat } = this;
    const { field, isOwn } = seat;
    return html`<rt-board
        .board=${field.board}
        .piece=${field.active}
        .suggestion=${isOwn ? this.suggestion.placeFor(seat) : null}
        ?ghost=${isOwn || this.ghost}
        ?patient=${this.small}
      ></rt-board>
      <div class="meter" .style=${`height:calc(${pendingRows(field)} * var(--cell))`}></div>
      <div class="danger" ?hidden=${!isInDanger(field)}></div>
      <div id="effects"></div>
      ${renderSign(seat)} ${this.small ? '' : renderRibbon(seat)}`;
  }

  override updated(): void {
    const { id, name, field, setup, isOwn, events, epoch, stall } = this.seat;
    const { active } = field;
    this.style.setProperty('--columns', `${field.board.width}`);
    this.dataset.player = name;
    this.dataset.pieces = `${field.pieces}`;
    this.dataset.piece = active ? `${active.type} ${active.rotation} ${active.x} ${active.y}` : '';
    this.toggleAttribute('data-own', isOwn);
    this.toggleAttribute('data-shielded', recoveryOf(this.seat) === 'shielded');
    this.style.setProperty('--team', setup.team === null ? null : teamLook(setup.team).colour);
    if (stall) this.dataset.stall = stall;
    else delete this.dataset.stall;

    for (const { event } of this.cursor.take(events, `${epoch} ${id}`)) {
      if (!this.small || event.kind === 'penalty')
        show(event, this.effects, this, field.board.width);
    }
  }
}

/** Over a board that cannot be played: why not, or how soon it can again. */
function renderSign(seat: Seat): TemplateResult | '' {
  const { field, stall, knockedOutBy: by } = seat;
  const word = field.ending ? END_WORDS[field.ending.reason] : stall && STALL_WORDS[stall].sign;
  if (word) return html`<div class="sign">${pixels(word)}</div>`;
  const seconds = recoveryOf(seat);
  if (typeof seconds !== 'number') return '';
  const cause = by ? html`Knocked out by ${face(by)}${nameOf(by)}` : 'Back soon';
  return html`<div class="sign">${pixels(seconds)}<span class="by">${cause}</span></div>`;
}

function renderRibbon(seat: Seat): TemplateResult | '' {
  const ribbon = (line: string, className = ''): TemplateResult =>
    html`<div class="ribbon ${className}" role="status">${line}</div>`;
  if (seat.stall) return ribbon(STALL_WORDS[seat.stall].line);
  if (recoveryOf(seat) === 'shielded') return ribbon('Safe from attacks', 'shield');
  return areAttacksDouble(seat) ? ribbon('Attacks count double') : '';
}
