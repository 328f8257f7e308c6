import { msg } from '@lit/localize';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Pairing } from '../../../../rules/round/match/match.ts';
import type { MatchState } from '../../../../signalling/protocol/match.ts';
import { Size } from '../../../ui/controllers.ts';
import { face, nameOf } from '../../../ui/person.ts';
import { kit, NARROW, SMALL } from '../../../ui/styles.ts';
import { nameHeat } from './match-words.ts';
import { contestantOf, heatsOf, openPairingsOf } from './table.ts';

/** A pairing's height in a column, with its share of the headings. */
const STACKED_PAIRING_EMS = 3.9;

/** A draw, heat by heat. A phone has room for two heats: the one being played, and its neighbour. */
@customElement('rt-bracket')
export class Bracket extends LitElement {
  static override styles = [
    kit,
    css`
      .heats {
        --reach: 0.7rem;
        --line-height: 1.6;
        display: grid;
        grid: auto / auto-flow minmax(0, 18rem);
        gap: calc(var(--reach) * 2);
        justify-content: center;
        font-size: 1.15rem;
        line-height: var(--line-height);
      }
      .crowded {
        --scale: max(1, var(--unit) - 1);
        --line-height: 1.25;
        font-size: 0.9rem;
      }
      section {
        display: grid;
        grid: auto 1fr / minmax(0, 1fr);
      }
      ol {
        display: grid;
        grid: auto-flow 1fr / minmax(0, 1fr);
      }
      li {
        position: relative;
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        align-content: center;
        padding: 0.15em 0;
      }
      /* The lines from a pairing to the one that its winner plays in. */
      section:not(:last-child) li::after,
      section:not(:first-child) li::before {
        content: '';
        position: absolute;
        width: var(--reach);
        border: 0 solid var(--muted);
      }
      section:not(:first-child) li::before {
        inset: 50% 100% auto auto;
        border-top-width: 1px;
      }
      section:not(:last-child) li:nth-child(odd)::after {
        inset: 50% auto 0 100%;
        border-width: 1px 1px 0 0;
      }
      section:not(:last-child) li:nth-child(even)::after {
        inset: 0 auto 50% 100%;
        border-width: 0 1px 1px 0;
      }
      .pairing {
        background: var(--well);
        box-shadow: 0 0 0 1px var(--line);
      }
      [aria-current='true'] .pairing {
        box-shadow: 0 0 0 var(--edge) var(--gold);
      }
      p.row {
        gap: 0.35em;
        min-height: calc(var(--line-height) * 1em);
        padding: 0 0.35em 0 0.15em;
        font-weight: 600;
      }
      .own {
        color: var(--accent);
      }
      .out {
        font-weight: 400;
        color: var(--muted);
        text-decoration: line-through;
      }
      .wins {
        margin-left: auto;
        color: var(--gold);
      }
      :host([stacked]) {
        contain: strict;
      }
      :host([stacked]) .heats {
        --line-height: 1.4;
        --scale: var(--dot);
        display: flex;
        flex-direction: column;
        gap: 0.4em;
        justify-content: flex-start;
        height: 100%;
        padding: 0 var(--edge);
        font-size: 1em;
      }
      :host([stacked]) section {
        width: 100%;
      }
      :host([stacked]) li::before,
      :host([stacked]) li::after {
        display: none;
      }
      @media ${SMALL} {
        .heats {
          --reach: 0.4rem;
        }
      }
      @media ${NARROW} {
        /* Room for the lines that lead to a heat which is not shown. */
        .heats {
          padding: 0 var(--reach);
        }
        .far {
          display: none;
        }
        .heats:not(.crowded) {
          font-size: 1rem;
        }
      }
    `,
  ];

  @property({ attribute: false }) match!: MatchState;
  /** Whom it calls "you", if anyone. */
  @property({ attribute: false }) playerId: string | null = null;

  /** For a narrow place: a column of the pairings that are played next. */
  @property({ type: Boolean }) stacked = false;
  private readonly size = new Size(this);

  override render(): TemplateResult {
    const heats = heatsOf(this.match.pairings);
    const [current] = openPairingsOf(this.match);
    const shown = this.stacked ? this.pairingsAround(current) : this.match.pairings;
    const playing = heats.findIndex((heat) => current && heat.includes(current));
    const first = Math.min(playing < 0 ? Infinity : playing, heats.length - 2);
    const sections = heats.map(
      (heat, index) =>
        html`<section
          ?hidden=${!heat.some((pairing) => shown.includes(pairing))}
          class=${this.stacked || index === first || index === first + 1 ? '' : 'far'}
        >
          <small>${nameHeat(heat)}</small>
          <ol aria-label=${nameHeat(heat)}>
            ${heat.filter((pairing) => shown.includes(pairing)).map((pairing) => this.renderPairing(pairing, pairing === current))}
          </ol>
        </section>`,
    );
    return html`<div class="heats ${heats.length > 3 ? 'crowded' : ''}">${sections}</div>`;
  }

  /** As many as the column has room for, from the current one on, and before it if room is left. No byes. */
  private pairingsAround(current: Pairing | undefined): readonly Pairing[] {
    const pairings = this.match.pairings.filter(
      ({ playerIds, winnerId }) => !winnerId || !playerIds.includes(null),
    );
    const em = parseFloat(getComputedStyle(this).fontSize);
    const count = Math.max(1, Math.floor(this.size.height / (em * STACKED_PAIRING_EMS)));
    const start = Math.min(current ? pairings.indexOf(current) : Infinity, pairings.length - count);
    return pairings.slice(Math.max(0, start)).slice(0, count);
  }

  private renderPairing(pairing: Pairing, isCurrent: boolean): TemplateResult {
    return html`<li aria-current=${isCurrent}>
      <div class="pairing">${this.renderSide(pairing, 0)}${this.renderSide(pairing, 1)}</div>
    </li>`;
  }

  private renderSide({ playerIds, wins, winnerId }: Pairing, side: 0 | 1): TemplateResult {
    const player = contestantOf(this.match, playerIds[side]);
    if (!player)
      return html`<p class="row">
        <small
          >${winnerId ? msg('Bye', { desc: 'In a bracket: through without playing' }) : ''}</small
        >
      </p>`;
    const isOut = winnerId !== null && winnerId !== player.id;
    const tone = isOut ? 'out' : player.id === this.playerId ? 'own' : '';
    return html`<p class="row">
      ${face(player)}<span class="cut ${tone}">${nameOf(player)}</span>
      <span class="wins">${wins.some(Boolean) ? wins[side] : ''}</span>
    </p>`;
  }
}
