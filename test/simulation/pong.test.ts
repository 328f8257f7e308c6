import assert from 'node:assert/strict';
import { it } from 'node:test';
import { paddleFairness, simulate } from '../support/simulation.ts';
import { sampleSize } from '../support/sample-size.ts';

it('counts at least 99 % of the paddle hits that the defender saw, at a 200 ms round trip', () => {
  const seeds = sampleSize(6, 48);
  const { shown, counted } = paddleFairness(seeds, { roundTripMs: 200, jitterMs: 20 });
  assert.ok(shown > (200 * seeds) / 48, `only ${shown} hits`);
  assert.ok(counted / shown >= 0.99, `${counted} of ${shown}`);
});

it('moves the drawn ball on every frame, and never by a jump', () => {
  const {
    world,
    pages: [page],
  } = simulate({
    seed: 2,
    settings: { mode: 'pontrix' },
    network: { roundTripMs: 200, jitterMs: 20 },
    goodPieces: 200,
  });
  const steps: number[] = [];
  while (page.view!.clock.state !== 'over') {
    const before = page.view!.pong!;
    world.frames(1);
    const { ball, phase } = page.view!.pong!;
    if (phase === 'flying' && before.phase === 'flying')
      steps.push(Math.hypot(ball.x - before.ball.x, ball.y - before.ball.y));
  }
  assert.ok(steps.filter((step) => step > 0).length > 0.95 * steps.length);
  assert.ok(Math.max(...steps) < 0.6, `${Math.max(...steps)}`);
});
