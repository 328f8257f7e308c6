// How two sides stand against each other: in this round, and in the match.

import { msg } from '@lit/localize';
import { css, html, type TemplateResult } from 'lit';
import { hasBlocks, visibleRows } from '../../../rules/field/board.ts';
import { pendingRows } from '../../../rules/field/penalty.ts';
import { colourOf } from '../person.ts';
import { pixels } from '../pixel-text.ts';
import { teamLook } from '../sides.ts';
import type { Seat } from './seat.ts';

export const duelStyles = css`
  .lead {
    position: absolute;
    inset: 0 0 auto;
    height: max(4px, var(--cell) / 4);
    overflow: hidden;
    forced-color-adjust: none;
  }
  .lead i {
    position: absolute;
    inset: 0 100% 0 -100%;
    box-shadow: 3px 0 var(--sprite-tile);
    transition: transform 0.3s steps(4);
  }
  @media (prefers-reduced-motion) {
    .lead i {
      transition: none;
    }
  }
  .lead::after {
    content: '';
    position: absolute;
    inset: 0 calc(50% - 1px);
    background: var(--sprite-white);
  }
  .wins {
    --scale: var(--by-5);
    display: flex;
    gap: var(--rim);
    color: var(--sprite-tile);
  }
  .wins rt-text {
    padding: calc(var(--scale) * 1px) calc(var(--scale) * 3px);
  }
  .wins > * {
    display: flex;
    box-shadow: inset 0 calc(var(--rim) * -1) #0003;
  }
`;

/** Under Last standing: the rows that are free, once those on their way have come. */
function headroomOf({ field }: Seat): number {
  if (field.ending) return 0;
  const rows = visibleRows(field.board);
  const top = rows.findIndex(hasBlocks);
  return Math.max(1, (top < 0 ? rows.length : top) - pendingRows(field));
}

/** More is better, by whatever decides the round. */
function strengthOf(side: readonly Seat[]): number {
  if (side[0]?.referee.counts) return side[0].lead;
  return side.reduce((sum, seat) => sum + headroomOf(seat), 0);
}

function colourOfSide([seat]: readonly Seat[]): string {
  const team = seat?.setup.team ?? null;
  return team === null ? colourOf(seat ?? {}) : teamLook(team).colour;
}

/** For two players or two teams, with the first seat's side on the left. */
export function leadBar(seats: readonly Seat[]): TemplateResult | '' {
  const sideOf = ({ setup, id }: Seat): unknown => setup.team ?? id;
  const sides = [...new Set(seats.map(sideOf))];
  if (sides.length !== 2) return '';
  const [left = [], right = []] = sides.map((side) =>
    seats.filter((seat) => sideOf(seat) === side),
  );
  const [ours, theirs] = [strengthOf(left), strengthOf(right)];
  const share = ours + theirs === 0 ? 0.5 : ours / (ours + theirs);
  return html`<div class="lead" .style=${`background:${colourOfSide(right)}`}>
    <i .style=${`background:${colourOfSide(left)};transform:translateX(${share * 100}%)`}></i>
  </div>`;
}

/** The rounds that each of two seats has won, by their ids. */
export function matchScore(
  seats: readonly Seat[],
  wins: ReadonlyMap<string, number> | null,
): TemplateResult | '' {
  if (!wins || seats.length !== 2) return '';
  return html`<div class="wins" role="group" aria-label=${msg('Rounds won')}>
    ${seats.map((seat) => html`<span .style=${`background:${colourOfSide([seat])}`}>${pixels(wins.get(seat.id) ?? 0)}</span>`)}
  </div>`;
}
