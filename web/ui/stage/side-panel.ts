// The parts that stand beside a board, for whichever layout arranges them.

import { msg } from '@lit/localize';
import { css, html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import { spectrumOf, heightOf, type Board } from '../../../rules/field/board.ts';
import { shapeOf, type PieceType } from '../../../rules/field/piece.ts';
import { face, nameLengths, nameOf } from '../person.ts';
import { picture, pictureStyles } from '../picture.ts';
import { icon } from '../pixel-text.ts';
import { badgeStyles, edgeBadge, teamBadge } from '../sides.ts';
import { figureStyles } from './figures.ts';
import { wearsCrown, type Seat } from './seat.ts';

export const sidePanelStyles = css`
  ${pictureStyles}
  ${badgeStyles}
  ${figureStyles}
  :host {
    --scale: var(--small);
    --space: calc(var(--cell) * 0.35);
    font-size: max(9px, var(--cell) * 0.44);
    line-height: 1.2;
  }
  /* A long name shrinks, then breaks between words, and at last is cut. No word is broken. */
  .name {
    --room: calc(var(--name-cells, 7) - 1.8 - var(--marks));
    display: flex;
    gap: calc(var(--space) * 0.7);
    align-items: center;
    min-width: 0;
    font-size: max(10px, var(--cell) * min(0.72, var(--room) * 1.55 / var(--longest-word)));
    font-weight: 700;
  }
  .name bdi {
    max-height: 2.4em;
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .who {
    --scale: var(--by-9);
    position: relative;
    display: flex;
    flex: none;
  }
  /* It is worn, and so takes no room from the name. */
  .crown {
    --scale: var(--by-7);
    position: absolute;
    inset: calc(var(--scale) * -4px) 0 auto;
    display: flex;
    justify-content: center;
    color: var(--sprite-yellow);
    filter: drop-shadow(0 0 1px var(--sprite-tile)) drop-shadow(0 1px var(--sprite-tile));
    transform: translateX(-25%) rotate(-20deg);
  }
  /* Help takes the place of the lesser figures, and of as many previews as it must. */
  .aside:not(.filled),
  .filled ~ .figure:not(.big),
  .filled ~ .figures .figure:not(.big) {
    display: none;
  }
  .aside {
    z-index: 3;
    order: 1;
    min-height: 0;
    margin: auto calc(var(--cell) * -0.15) 0;
    padding: 1px;
    overflow: hidden;
    pointer-events: none;
  }
  .filled ~ .next {
    display: flex;
    flex: 0 1000 auto;
    flex-flow: column wrap-reverse;
    min-height: calc(var(--cell) * var(--slot, 2.1) + 1.2em + var(--space) * 2);
    overflow: hidden;
  }
  .filled ~ .next > * {
    width: 100%;
    text-align: center;
  }
  /* Previews that don't fit wrap out of the box, all to one place, and so stay within the page. */
  .filled ~ .next .slot {
    margin-left: -100%;
  }
  .box {
    display: grid;
    flex: none;
    justify-items: center;
    padding: calc(var(--space) / 1.5) 0;
    background: var(--sprite-tile);
    box-shadow: 0 0 0 1px var(--line);
  }
  .label {
    color: var(--muted);
    font-weight: 600;
    letter-spacing: 0.06em;
    text-transform: uppercase;
    white-space: nowrap;
  }
  .box .label {
    color: var(--player-none);
  }
  .slot {
    display: grid;
    place-content: center;
    height: calc(var(--cell) * var(--slot, 2.1) * var(--shrink, 1));
  }
  .slot .picture {
    --cell: calc(var(--cells) * var(--preview, 0.8) * var(--shrink, 1) * 1px);
  }
  @supports (width: round(1px, 1px)) {
    .slot .picture {
      --cell: round(down, var(--cells) * var(--preview, 0.8) * var(--shrink, 1) * 1px, 1px);
    }
  }
  .spent .slot {
    filter: grayscale(1) opacity(0.45);
  }
  .spectrum {
    display: flex;
    height: calc(var(--cell) * 0.5);
    margin-top: calc(var(--cell) * 0.22);
    background: var(--raised);
  }
  .spectrum i {
    flex: 1;
    margin-right: 1px;
    transform-origin: 0 100%;
    background: var(--muted);
  }
`;

export function nameTag(seat: Seat): TemplateResult {
  const { team, edge } = seat.setup;
  const marks = Number(team !== null) + Number(edge !== 0);
  const crown = html`<span class="crown" role="img" aria-label=${msg('In the lead')}
    >${icon('♛')}</span
  >`;
  return html`<div class="name" .style=${`${nameLengths(seat)}--marks:${marks}`}>
    ${teamBadge(team)}<span class="who">${face(seat)}${wearsCrown(seat) ? crown : ''}</span
    >${nameOf(seat)}${edgeBadge(edge)}
  </div>`;
}

/**
 * Shows the host's children at the foot of a panel. It is to be the panel's first child, and has the
 * class `filled` while there are any, so that the figures after it can make way.
 */
export function aside(name = ''): TemplateResult {
  const mark = ({ currentTarget }: Event): void => {
    const slot = currentTarget as HTMLSlotElement;
    slot.parentElement?.classList.toggle(
      'filled',
      slot.assignedElements({ flatten: true }).length > 0,
    );
  };
  return html`<div class="aside"><slot name=${name} @slotchange=${mark}></slot></div>`;
}

function preview(type: PieceType | null | undefined): unknown {
  return guard([type], () => {
    if (!type) return html`<div class="slot"></div>`;
    const cells = shapeOf(type, 0);
    const width = Math.max(...cells.map(([x]) => x)) + 1;
    const rowAt = (y: number): string =>
      Array.from({ length: width }, (_, x) =>
        cells.some((cell) => cell[0] === x && cell[1] === y) ? type : '.',
      ).join('');
    const rows = [...new Set(cells.map(([, y]) => y))].map(rowAt);
    return html`<div class="slot">${picture(rows.join(' '))}</div>`;
  });
}

export function holdBox({ field, setup }: Seat): TemplateResult | '' {
  if (!setup.ruleset.hold) return '';
  return html`<div class="box hold ${field.holdUsed ? 'spent' : ''}">
    <span class="label"
      >${msg('Hold', { id: 'hold-box', desc: 'Over the piece that is kept for later' })}</span
    >${preview(field.hold)}
  </div>`;
}

/** More previews than these are drawn smaller, in the same space. */
const FULL_SIZE_PREVIEWS = 5;

export function nextBox({ field, setup }: Seat): TemplateResult | '' {
  const { previews } = setup.ruleset;
  if (previews === 0) return '';
  // Keyed by their place in the deal, previews move up the queue, and only the last one is built.
  const first = field.pieces + (field.hold ? 1 : 0);
  const types = Array.from({ length: previews }, (_, index) => field.queue[index]);
  const slots = repeat(types, (_, index) => first + index, preview);
  const style = `--shrink:${Math.min(1, FULL_SIZE_PREVIEWS / previews)}`;
  return html`<div class="box next" .style=${style}>
    <span class="label">${msg('Next', { id: 'next-box', desc: 'Over the pieces to come' })}</span
    >${slots}
  </div>`;
}

export function spectrum(board: Board): unknown {
  const bar = (height: number): TemplateResult =>
    html`<i .style=${`transform:scaleY(${Math.min(1, height / heightOf(board))})`}></i>`;
  return guard([board], () => html`<div class="spectrum">${spectrumOf(board).map(bar)}</div>`);
}
