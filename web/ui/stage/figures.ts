// The numbers beside a board. Each mode has one that it is played for, and that one is large.

import { msg, str } from '@lit/localize';
import { css, html, type TemplateResult } from 'lit';
import { digRowsLeft } from '../../../rules/field/dig.ts';
import { framesToMs } from '../../../rules/frame.ts';
import { formatNumber } from '../intl.ts';
import { colourOf } from '../person.ts';
import { pixels } from '../pixel-text.ts';
import { ordinal } from '../sides.ts';
import { clockText, perMinute, perSecond } from '../wording.ts';
import { gapText, gapWord, type Split, type Technique } from './own-figures.ts';
import { fitted } from './scales.ts';
import type { Seat } from './seat.ts';
import { areAttacksDouble, clockOf } from './timing.ts';

export const figureStyles = css`
  .figure {
    display: grid;
    gap: calc(var(--space) / 3);
  }
  .big {
    flex: none;
    justify-items: center;
    gap: calc(var(--space) / 1.5);
    padding: calc(var(--space) / 1.5) 0 var(--space);
    color: var(--sprite-white);
    background: var(--sprite-tile);
    box-shadow: 0 0 0 var(--rim) var(--player);
  }
  .big .label {
    color: var(--player);
  }
  .pace rt-text {
    color: var(--muted);
  }
  .urgent rt-text {
    color: var(--gold);
  }
  .ahead rt-text {
    color: var(--good);
  }
  .behind rt-text {
    color: var(--red);
  }
`;

function figure(label: string, value: string | number, className = ''): TemplateResult {
  return html`<div class="figure ${className}">
    <span class="label">${label}</span>${pixels(value)}
  </div>`;
}

/** What the round is played for, in a panel that has room for so many cells `across`. */
export function mainFigures(seat: Seat, across: number): TemplateResult[] {
  const { field, setup, referee, points, entrants, living } = seat;
  const { lines, dig, rankedBy } = setup.goal;
  const big = (label: string, value: string | number): TemplateResult =>
    html`<div
      class="figure big"
      .style=${`${fitted(`${value}`, across - 0.2, across > 5 ? 4 : 5)}--player:${colourOf(seat)}`}
    >
      <span class="label">${label}</span>${pixels(value)}
    </div>`;
  const clock = figure(...clockOf(seat), areAttacksDouble(seat) ? 'urgent' : '');
  const place = figure(setup.team === null ? msg('Place') : msg('Team'), ordinal(seat.place));
  const toGo = (): TemplateResult =>
    dig
      ? big(msg('To dig'), digRowsLeft(field))
      : big(msg('To go', { desc: 'Lines left to clear' }), Math.max(0, (lines ?? 0) - field.lines));
  if (referee.counts === 'points') return [big(msg('Points'), points), place, clock];
  if (referee.counts === 'lines') return [toGo(), place, clock];
  const score = figure(msg('Score'), scoreOf(seat), rankedBy === 'time' ? 'spare' : '');
  if (rankedBy === 'time') return [big(...clockOf(seat)), toGo(), score];
  const cleared = figure(msg('Lines'), lines ? `${field.lines}/${lines}` : field.lines);
  if (referee.counts === 'score' || entrants === 1)
    return [big(msg('Score'), scoreOf(seat)), cleared, clock];
  // A duel's big figure is the match score, between the boards.
  if (entrants === 2) return [score, cleared, clock];
  return [
    big(msg('Alive', { desc: 'How many still play' }), `${living}/${entrants}`),
    score,
    clock,
  ];
}

/** Where the score decides, it is shown as it counts, with the seat's edge. */
function scoreOf({ referee, points, field }: Seat): number {
  return referee.counts === 'score' ? points : field.score;
}

/** The one figure that there is room for over a small board. */
export function briefFigure(seat: Seat): string | number {
  if (seat.referee.counts === 'lines') return `${seat.field.lines}/${seat.setup.goal.lines}`;
  return seat.referee.counts === 'points' ? seat.points : scoreOf(seat);
}

/** The gap to the best run, or the time where there is none to compare. */
export function splitFigure(split: Split | null): TemplateResult | '' {
  if (!split) return '';
  const { lines, frames, gap } = split;
  const label = msg(str`At ${lines}`, { desc: 'Over the time at so many lines' });
  return gap === null
    ? figure(label, clockText(framesToMs(frames)), 'split')
    : figure(label, gapText(gap), `split ${gapWord(gap)}`);
}

/** `best` is known only of the own seat: a score, or frames where the goal is ranked by time. */
export function levelAndBest({ field, setup }: Seat, best: number | null): unknown[] {
  const isTime = setup.goal.rankedBy === 'time';
  return [
    best === null ? '' : figure(msg('Best'), isTime ? clockText(framesToMs(best), true) : best),
    figure(msg('Level'), field.level),
  ];
}

/** How the player is doing. `technique` is known only of the own seat. */
export function paceFigures({ field, frame, isOwn }: Seat, technique: Technique | null): unknown[] {
  const keys = technique ? formatNumber(technique.keysPerPiece, 1) : '-';
  return [
    figure(msg('Pieces/s'), perSecond(field.pieces, frame), 'pace'),
    figure(msg('Attack/min'), perMinute(field.attack, frame), 'pace'),
    isOwn ? figure(msg('Keys/piece'), keys, 'pace') : '',
    isOwn ? figure(msg('Faults'), technique?.faults ?? 0, 'pace') : '',
  ];
}
