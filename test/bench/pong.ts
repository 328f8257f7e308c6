import { paddleFairness } from '../support/simulation.ts';
import { report } from './report.ts';

export function pong(): void {
  const { shown, counted, corrections, frames } = paddleFairness(120, {
    roundTripMs: 200,
    jitterMs: 20,
  });
  report({
    figure: 'Paddle hits shown that count, at 200 ms',
    measured: `${counted} of ${shown}`,
    target: '99 %',
    holds: counted / shown >= 0.99,
  });
  report({
    figure: 'Ball corrected by more than a cell, at 200 ms',
    measured: `${((corrections * 3600) / frames).toFixed(1)} a minute`,
  });
}
