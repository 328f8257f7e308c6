import fc from 'fast-check';
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { UNIT, type Half, type Halves } from '../../rules/pong/arena.ts';
import { velocityOf, type Ball } from '../../rules/pong/ball.ts';
import { moveBall } from '../../rules/pong/flight.ts';
import { paddleSpeedAt } from '../../rules/pong/paddle.ts';
import { OPENING_RALLY, type Rally } from '../../rules/pong/rally.ts';
import { stepRally } from '../../rules/pong/step.ts';

fc.configureGlobal({ seed: 1, numRuns: 200 });

function half(paddle: number, rows = Array<string>(20).fill('..........')): Half {
  return {
    board: { width: 10, hidden: 0, rows },
    active: null,
    paddle: { y: Math.round(paddle * UNIT) },
  };
}
const flying = (x: number, y: number, heading: -1 | 1, angle: number): Ball => ({
  phase: 'flying',
  x: x * UNIT,
  y: y * UNIT,
  heading,
  angle,
});

function playUntil(start: Rally, halves: Halves, wanted: string): Rally {
  for (let rally = start, steps = 0; steps < 1000; steps++) {
    const step = stepRally(rally, halves);
    if (step.event === wanted) return step.rally;
    rally = step.rally;
  }
  throw new Error(`No ${wanted}`);
}

describe('the ball', () => {
  it('gains speed with the paddles every 15 s, up to the caps', () => {
    const frames = [0, 14.99, 15, 60, 120, 240, 999].map((seconds) => Math.floor(seconds * 60));
    const ball = frames.map(
      (frame) => (velocityOf(flying(9, 9, 1, 20), frame).x * 80) / UNIT / 4.5,
    );
    assert.deepEqual(ball, [1, 1, 1.1875, 1.75, 2.5, 4, 4]);
    assert.deepEqual(
      frames.map((frame) => (paddleSpeedAt(frame) * 600) / UNIT / 64),
      [1, 1, 1.0625, 1.25, 1.5, 2, 2],
    );
  });

  it('is served after a second, to alternate sides, and a miss is the other side’s goal', () => {
    const open: Halves = [half(2), half(18)];
    const first = playUntil(OPENING_RALLY, open, 'serve');
    const goal = playUntil(first, open, 'goal');
    const second = playUntil(goal, open, 'serve');
    assert.deepEqual(
      [first.frame, first.ball.heading, goal.goals, second.frame - goal.frame, second.ball.heading],
      [60, -1, [0, 1], 60, 1],
    );
  });

  it('leaves a paddle at 10° from its centre and 32° from its tip', () => {
    const angles = [10, 12, 8].map(
      (y) => moveBall(flying(0.71, y, -1, 10), [half(10), half(10)], 0).ball.angle,
    );
    assert.deepEqual(angles, [10, 32, -32]);
  });

  it('bursts after 15 s without a touch, and is served 1.5 s later', () => {
    const walled = half(10, Array(20).fill('JJJJJJJJJJ'));
    const burst = playUntil(OPENING_RALLY, [walled, walled], 'burst');
    assert.deepEqual([burst.frame, playUntil(burst, [walled, walled], 'serve').frame], [960, 1050]);
  });

  it('bounces off a falling piece, but passes out of one that has covered it', () => {
    const halves: Halves = [
      { ...half(10), active: { type: 'O', rotation: 0, x: 4, y: 9 } },
      half(10),
    ];
    assert.equal(moveBall(flying(7.32, 10, -1, 10), halves, 0).ball.heading, 1);
    assert.equal(moveBall(flying(6, 10, -1, 10), halves, 0).met, 'nothing');
  });
});

describe('at every speed, among any blocks', () => {
  const rows = fc.array(
    fc.array(fc.constantFrom('.', '.', '.', '.', '.', '.', 'J'), { minLength: 10, maxLength: 10 }),
    { minLength: 20, maxLength: 20 },
  );
  const halves = fc.tuple(fc.integer({ min: 2, max: 18 }), rows).map(([paddle, cells]) =>
    half(
      paddle,
      cells.map((row) => row.join('')),
    ),
  );
  const scenes = fc.record({
    left: halves,
    right: halves,
    stage: fc.nat(16),
    angle: fc.integer({ min: 10, max: 32 }),
    y: fc.integer({ min: 1, max: 19 }),
  });

  it('the ball enters no block, passes no paddle and stays in the arena', () => {
    fc.assert(
      fc.property(scenes, ({ left, right, stage, angle, y }) => {
        let ball = flying(13, y, y % 2 ? 1 : -1, angle);
        for (let subStep = 0; subStep < 1500; subStep++) {
          const flight = moveBall(ball, [left, right], stage * 900);
          ball = flight.ball;
          const [x, top] = [ball.x / UNIT, ball.y / UNIT];
          const { paddle, board } = x < 13 ? left : right;
          assert.ok(x >= 0.3 && x <= 25.7 && top >= 0.3 && top <= 19.7);
          const isBehindFace = Math.min(x, 26 - x) < 0.699;
          assert.ok(!isBehindFace || Math.abs(top - paddle.y / UNIT) > 2.299, 'through a paddle');
          for (const [dx, dy] of [
            [-1, -1],
            [-1, 1],
            [1, -1],
            [1, 1],
          ]) {
            assert.notEqual(
              board.rows[Math.floor(top + dy * 0.299)][
                Math.floor(x + dx * 0.299) - (x < 13 ? 1 : 15)
              ],
              'J',
            );
          }
          if (flight.met === 'wall') return;
        }
      }),
    );
  });

  it('the ball never stays stuck: within 15 s it is hit, scores or bursts', () => {
    fc.assert(
      fc.property(scenes, ({ left, right, stage }) => {
        let rally = { ...OPENING_RALLY, frame: stage * 900 };
        let quietSince = rally.frame;
        for (let steps = 0; steps < 700; steps++) {
          const step = stepRally(rally, [left, right]);
          rally = step.rally;
          if (step.event && step.event !== 'bounce') quietSince = rally.frame;
          assert.ok(rally.frame - quietSince <= 900);
        }
      }),
      { numRuns: 60 },
    );
  });
});
