import { msg } from '@lit/localize';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { Size } from '../../ui/controllers.ts';
import { colourOf, face, nameOf, type Look } from '../../ui/person.ts';
import { badgeStyles, teamBadge } from '../../ui/sides.ts';
import { kit } from '../../ui/styles.ts';

/** A row's height, in units. */
const ROW = { least: 1.45, most: 2.9 };

export interface Rung extends Look {
  readonly id: string;
  readonly displayName: string;
  readonly place: number;
  readonly team: number | null;
  readonly figure: string | number;
  /** Its figure beside the largest, from 0 to 1. */
  readonly share: number;
  readonly state: 'in' | 'out' | 'away';
}

/** Standings whose rows slide past each other as places change. It shows as many as fit. */
@customElement('rt-tv-ladder')
export class Ladder extends LitElement {
  static override styles = [
    kit,
    badgeStyles,
    css`
      :host {
        position: relative;
        display: block;
        contain: strict;
      }
      li.row {
        position: absolute;
        inset: 0 0 auto;
        gap: 0.35em;
        height: calc(var(--row) - max(1px, var(--u) / 7));
        padding-right: 0.3em;
        font-size: max(11px, min(var(--row) * 0.58, var(--u) * 1.15));
        background: var(--well);
        transition: transform 0.5s;
      }
      .bar {
        position: absolute;
        inset: auto 0 0;
        height: calc(var(--row) / 11);
        background: var(--colour);
        transform-origin: 0;
      }
      .place {
        display: grid;
        flex: none;
        place-content: center;
        align-self: stretch;
        width: 1.45em;
        font-weight: 800;
        color: var(--sprite-tile);
        background: var(--colour);
      }
      .out,
      .away {
        color: var(--muted);
      }
      .out b {
        font-weight: 400;
        text-decoration: line-through;
      }
      .out .place,
      .away .place {
        background: var(--player-none);
      }
      .badge {
        font-size: 0.7em;
      }
      .figure {
        flex: none;
        font-size: 0.85em;
        font-weight: 700;
        font-variant-numeric: tabular-nums;
      }
      .first .figure,
      .away .figure {
        color: var(--gold);
      }
    `,
  ];

  /** The best first. */
  @property({ attribute: false }) rungs: readonly Rung[] = [];
  @property({ attribute: false }) unit = 10;
  private readonly size = new Size(this);
  /** The elements keep their order, since one that is moved in the tree does not slide. */
  private readonly order = new Map<string, number>();

  override render(): TemplateResult {
    const { unit, size, order } = this;
    const shown = this.rungs.slice(0, Math.floor(size.height / (unit * ROW.least)));
    const row = Math.floor(Math.min(unit * ROW.most, size.height / Math.max(1, shown.length)));
    for (const { id } of shown) if (!order.has(id)) order.set(id, order.size);
    const rungs = repeat(
      shown.toSorted((a, b) => (order.get(a.id) ?? 0) - (order.get(b.id) ?? 0)),
      ({ id }) => id,
      (rung) => renderRung(rung, shown.indexOf(rung) * row),
    );
    const style = `--row:${row}px;--scale:${Math.max(1, Math.floor((row * 0.8) / 12))}`;
    return html`<ul aria-label=${msg('Standings')} .style=${style}>
      ${rungs}
    </ul>`;
  }
}

function renderRung(rung: Rung, top: number): TemplateResult {
  const { place, team, figure, share, state } = rung;
  return html`<li
    class="row ${state} ${place === 1 ? 'first' : ''}"
    .style=${`--colour:${colourOf(rung)};transform:translateY(${top}px)`}
  >
    <i class="bar" .style=${`transform:scaleX(${share.toFixed(2)})`}></i>
    <span class="place">${place}</span>${face(rung)}${teamBadge(team)}
    <b class="cut grow">${nameOf(rung)}</b
    ><span class="figure">${state === 'away' ? msg('Away') : figure}</span>
  </li>`;
}
