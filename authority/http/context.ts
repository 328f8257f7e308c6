import type { HttpBindings } from '@hono/node-server';
import type { Context } from 'hono';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import {
  failure,
  type Failure,
  type FailureArguments,
  type FailureReason,
} from '../../signalling/protocol/api-failures.ts';
import type { Visitor } from './visitor.ts';

export interface AppEnv {
  Bindings: HttpBindings;
  Variables: { visitor: Visitor };
}

export type AppContext = Context<AppEnv>;

/** Thrown by a route, and answered by the app's error handler. */
export class RequestFailed extends Error {
  constructor(readonly failure: Failure) {
    super(failure.body.err);
  }
}

/** Ends a request with `{err, reason, params}`. */
export function fail<Reason extends FailureReason>(
  reason: Reason,
  ...params: FailureArguments<Reason>
): never {
  throw new RequestFailed(failure(reason, ...params));
}

export function respondWith(context: AppContext, { status, body }: Failure): Response {
  return context.json(body, status as ContentfulStatusCode);
}
