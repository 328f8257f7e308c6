import type { HttpBindings } from '@hono/node-server';
import type { Context } from 'hono';
import { HTTPException } from 'hono/http-exception';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import type { Visitor } from './visitor.ts';

export interface AppEnv {
  Bindings: HttpBindings;
  Variables: { visitor: Visitor };
}

export type AppContext = Context<AppEnv>;

/** Ends a request with `{"err": …}`. */
export function fail(status: ContentfulStatusCode, message: string): never {
  throw new HTTPException(status, { message });
}
