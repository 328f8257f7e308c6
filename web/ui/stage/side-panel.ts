// The parts that stand beside a board, for whichever layout arranges them.

import { css, html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import { spectrumOf, heightOf, type Board } from '../../../rules/field/board.ts';
import { digRowsLeft } from '../../../rules/field/dig.ts';
import { framesToMs } from '../../../rules/frame.ts';
import { shapeOf, type PieceType } from '../../../rules/field/piece.ts';
import { face, nameLengths, nameOf } from '../person.ts';
import { picture, pictureStyles } from '../picture.ts';
import { icon, pixels } from '../pixel-text.ts';
import { badgeStyles, edgeBadge, ordinal, teamBadge } from '../sides.ts';
import { clockText, perMinute, perSecond } from '../wording.ts';
import { gapText, gapWord, type Split, type Technique } from './own-figures.ts';
import type { Seat } from './seat.ts';
import { areAttacksDouble, clockOf } from './timing.ts';

export const sidePanelStyles = css`
  ${pictureStyles}
  ${badgeStyles}
  :host {
    --scale: max(1, round(var(--cells) / 13, 1));
    --space: calc(var(--cell) * 0.35);
    font-size: max(9px, var(--cell) * 0.44);
    line-height: 1.2;
  }
  .name {
    display: flex;
    gap: var(--space);
    align-items: center;
    font-size: max(
      11px,
      var(--cell) * clamp(0.5, (var(--name-cells, 7) - 1) / var(--longest-word), 0.66)
    );
    min-width: 0;
    font-weight: 700;
  }
  .name bdi {
    overflow-wrap: anywhere;
  }
  .name rt-face {
    --scale: max(1, round(down, var(--cells) * var(--name-cells, 7) / 63, 1));
  }
  .name rt-text {
    --scale: max(1, round(var(--cells) / 9, 1));
    color: var(--gold);
  }
  .box {
    display: grid;
    justify-items: center;
    padding: var(--space) 0;
    background: var(--panel);
    box-shadow: 0 0 0 1px var(--line);
  }
  .label {
    color: var(--muted);
    font-weight: 600;
    letter-spacing: 0.08em;
    text-transform: uppercase;
  }
  .slot {
    display: grid;
    place-content: center;
    height: calc(var(--cell) * var(--slot, 2.3) * var(--shrink, 1));
  }
  .slot .picture {
    --cell: calc(round(down, var(--cells) * var(--preview, 0.8) * var(--shrink, 1), 1) * 1px);
  }
  .spent .slot {
    filter: grayscale(1) opacity(0.45);
  }
  .figure {
    display: grid;
    gap: calc(var(--space) / 3);
  }
  .figure.lead rt-text {
    color: var(--accent);
  }
  .figure.large {
    --scale: max(1, round(var(--cells) / 9, 1));
  }
  .figure.urgent rt-text {
    color: var(--gold);
  }
  .figure.ahead rt-text {
    color: var(--good);
  }
  .figure.behind rt-text {
    color: var(--red);
  }
  .spectrum {
    display: flex;
    height: calc(var(--cell) * 0.65);
    margin-top: calc(var(--cell) * 0.22);
    background: var(--panel);
  }
  .spectrum i {
    flex: 1;
    margin-right: 1px;
    transform-origin: 0 100%;
    background: var(--accent);
  }
`;

export function nameTag(seat: Seat): TemplateResult {
  return html`<div class="name" .style=${nameLengths(seat)}>
    ${teamBadge(seat.setup.team)}${face(seat)}${nameOf(seat)}${edgeBadge(seat.setup.edge)}${seat.isAhead ? html`<span role="img" aria-label="ahead">${icon('♛')}</span>` : ''}
  </div>`;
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
    <span class="label">Hold</span>${preview(field.hold)}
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
  return html`<div class="box next" .style=${style}><span class="label">Next</span>${slots}</div>`;
}

export function spectrum(board: Board): unknown {
  const bar = (height: number): TemplateResult =>
    html`<i .style=${`scale:1 ${Math.min(1, height / heightOf(board))}`}></i>`;
  return guard([board], () => html`<div class="spectrum">${spectrumOf(board).map(bar)}</div>`);
}

export function figure(label: string, value: string | number, className = ''): TemplateResult {
  return html`<div class="figure ${className}">
    <span class="label">${label}</span>${pixels(value)}
  </div>`;
}

/** What the round is played for. A mode may have a figure to show `instead` of the lines. */
export function mainFigures(seat: Seat, instead?: TemplateResult): TemplateResult[] {
  const { field, setup, rule, points } = seat;
  const { lines, dig } = setup.goal;
  const clock = figure(
    ...clockOf(seat),
    `${setup.falls ? 'large' : ''} ${areAttacksDouble(seat) ? 'urgent' : ''}`,
  );
  const place = figure(setup.team === null ? 'Place' : 'Team', ordinal(seat.place));
  if (rule === 'knockouts') return [figure('Points', points, 'lead large'), place, clock];
  if (rule === 'race') return [figure('To go', linesToGo(seat), 'lead large'), place, clock];
  const cleared = lines ? `${field.lines}/${lines}` : field.lines;
  const progress = dig ? figure('To dig', digRowsLeft(field)) : figure('Lines', cleared);
  return [figure('Score', scoreOf(seat), 'lead'), instead ?? progress, clock];
}

function linesToGo({ setup, field }: Seat): number {
  return Math.max(0, (setup.goal.lines ?? 0) - field.lines);
}

/** Where the score decides, it is shown as it counts, with the seat's edge. */
function scoreOf({ rule, points, field }: Seat): number {
  return rule === 'score' ? points : field.score;
}

/** The one figure that there is room for over a small board. */
export function briefFigure(seat: Seat): string | number {
  if (seat.rule === 'race') return `${seat.field.lines}/${seat.setup.goal.lines}`;
  return seat.rule === 'knockouts' ? seat.points : scoreOf(seat);
}

/** The gap to the best run, or the time where there is none to compare. */
export function splitFigure(split: Split | null): TemplateResult | '' {
  if (!split) return '';
  const { lines, frames, gap } = split;
  return gap === null
    ? figure(`At ${lines}`, clockText(framesToMs(frames)), 'split')
    : figure(`At ${lines}`, gapText(gap), `split ${gapWord(gap)}`);
}

/** How the player is doing. `technique` and `best` are known only of the own seat. */
export function paceFigures(
  { field, setup, frame, isOwn }: Seat,
  technique: Technique | null,
  best: number | null,
): unknown[] {
  const isTime = setup.goal.rankedBy === 'time';
  return [
    best === null ? '' : figure('Best', isTime ? clockText(framesToMs(best), true) : best),
    figure('Level', field.level),
    figure('Pieces/s', perSecond(field.pieces, frame)),
    figure('Attack/min', perMinute(field.attack, frame)),
    isOwn ? figure('Keys/piece', technique?.keysPerPiece.toFixed(1) ?? '-') : '',
    isOwn ? figure('Faults', technique?.faults ?? 0) : '',
  ];
}
