import type { RoundClock } from '../round-clock.ts';
import { BALL_PHASES, type Ball } from '../../../rules/pong/ball.ts';
import { CENTRED_PADDLE, type Paddle } from '../../../rules/pong/paddle.ts';
import { OPENING_RALLY, type Rally } from '../../../rules/pong/rally.ts';
import { flag, int, nullable, oneOf, optionalUint, pairOf, record, uint } from './codec.ts';
import { paddle } from './field-layout.ts';
import { layoutOf, membersOf, routine, type Layout } from './section.ts';
import { latestOf, type Latest } from './latest-events.ts';
import type { PongEvent } from '../../../rules/pong/events.ts';

/** A packet names its sections by these numbers. Each seat has one, from `firstField` on. */
export const SECTION = { timing: 0, pong: 1, firstField: 2 } as const;

export interface Timing {
  /** Null until the first packet. */
  readonly clock: RoundClock | null;
  readonly isOver: boolean;
}

const clock = record<RoundClock>({ base: uint, startsAt: uint, stopAt: optionalUint });

export const TIMING_LAYOUT: Layout<Timing> = layoutOf<Timing>({ clock: null, isOver: false }, [
  membersOf<Timing>()({ clock: nullable(clock), isOver: flag }),
]);

/** A paddle as it was on the newest frame that the authority has of its player. */
export interface SightedPaddle {
  readonly paddle: Paddle;
  readonly frame: number;
}

export interface PongSnapshot extends Rally {
  readonly paddles: readonly [SightedPaddle, SightedPaddle];
  readonly latest: Latest<PongEvent>;
}

const ball = record<Ball>({
  phase: oneOf(BALL_PHASES),
  x: uint,
  y: uint,
  heading: oneOf([-1, 1]),
  angle: int,
});
const members = membersOf<PongSnapshot>();
const latest = latestOf<PongEvent, PongSnapshot>();
const atRest: SightedPaddle = { paddle: CENTRED_PADDLE, frame: 0 };

export const PONG_LAYOUT: Layout<PongSnapshot> = layoutOf<PongSnapshot>(
  { ...OPENING_RALLY, paddles: [atRest, atRest], latest: {} },
  [
    members({ frame: uint, ball }),
    routine(members({ paddles: pairOf(record<SightedPaddle>({ paddle, frame: uint })) })),
    members({ goals: pairOf(uint), serves: uint, hits: uint, deadline: uint, inLane: flag }),
    latest('hit', {}),
    latest('goal', {}),
    latest('burst', { x: uint, y: uint }),
  ],
);
