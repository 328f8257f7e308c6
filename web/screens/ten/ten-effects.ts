import { render } from 'lit';
import { GRID_SIZE, type Placement } from '../../../rules/ten/grid.ts';
import { pixels } from '../../ui/pixel-text.ts';
import { flicker } from '../../ui/stage/effects.ts';
import { COLOURS } from './ten-styles.ts';

const POP = [{ transform: 'scale(1.2)' }, { transform: 'none' }];
const SPIN_AWAY = [{ transform: 'scale(1.1) rotate(0)' }, { transform: 'scale(0) rotate(90deg)' }];
const RISE = [
  { opacity: 1 },
  { opacity: 1, offset: 0.7 },
  { opacity: 0, transform: 'translateY(-10%)' },
];

/** The piece pops in, cleared cells spin away, and the points rise. `cell` is in pixels. */
export function animateMove(
  grid: HTMLElement,
  cell: number,
  { filled, placed, cleared, lines }: Placement,
  points: number,
): void {
  for (const [x, y] of placed) grid.children[y * GRID_SIZE + x]?.animate(POP, 160);
  for (const [x, y] of cleared) {
    const look = `gone cell ${COLOURS[filled[y]?.[x] ?? 0]}`;
    flicker(grid, look, `left:${x * cell}px;top:${y * cell}px`, SPIN_AWAY, 300 + 18 * (x + y));
  }
  if (lines > 0) render(pixels(`+${points}`), flicker(grid, 'gain', 'inset:0', RISE, 900));
}
