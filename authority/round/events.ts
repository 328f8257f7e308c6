import type { Field } from '../../rules/field/field.ts';
import type { Paddle } from '../../rules/pong/paddle.ts';
import type { Rally } from '../../rules/pong/rally.ts';
import type { RoomEvent } from '../../signalling/protocol/events.ts';

/** A field after one step that can be seen, or after a plain client's input. It holds secrets. */
export interface FieldStep {
  readonly event: 'field';
  readonly playerId: string;
  readonly field: Field;
  readonly lastSequence: number;
  readonly hasNewBoard: boolean;
}

export interface BallStep {
  readonly event: 'ball';
  readonly rally: Rally;
  readonly paddles: readonly [Paddle, Paddle];
}

/** What a round has to tell. Steps are for plain clients: a page's stream reads the round itself. */
export type GameEvent =
  RoomEvent | FieldStep | BallStep | { readonly event: 'journal-full'; readonly playerId: string };
