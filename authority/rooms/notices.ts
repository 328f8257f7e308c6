import type { Refusal } from '../../signalling/protocol/errors.ts';
import type { Dismissal, RoomEvent } from '../../signalling/protocol/events.ts';
import type { BallStep, FieldStep } from '../round/events.ts';

/** What a room has to tell. It is for all members, unless it names one as `to`. */
export type Notice =
  | RoomEvent
  | FieldStep
  | BallStep
  | { readonly event: 'warning'; readonly to: string; readonly refusal: Refusal }
  | { readonly event: 'dismissal'; readonly to: string; readonly reason: Dismissal };
