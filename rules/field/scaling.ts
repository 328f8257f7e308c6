// Rules made stronger or weaker, for an edge or by a host. The results stay whole numbers.

import type { Table } from '../table.ts';
import { TOP_SPEED, type Gravity } from './ruleset.ts';

export function scale(value: number, percent: number): number {
  return Math.round((value * percent) / 100);
}

export function scaleGravity(gravity: Gravity, percent: number): Gravity {
  if (gravity.kind === 'ticks') {
    const scaleTick = (frames: number): number => Math.ceil((frames * 100) / percent);
    return { ...gravity, framesPerRow: mapTable(gravity.framesPerRow, scaleTick) };
  }
  const scaleSpeed = (speed: number): number => Math.min(TOP_SPEED, scale(speed, percent));
  return { ...gravity, speeds: mapTable(gravity.speeds, scaleSpeed) };
}

function mapTable(
  [first, ...rest]: Table<number>,
  change: (entry: number) => number,
): Table<number> {
  return [change(first), ...rest.map(change)];
}
