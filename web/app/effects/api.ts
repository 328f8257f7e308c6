import type { FailureBody } from '../../../signalling/protocol/api-failures.ts';
import type { Answer } from '../store/api.ts';
import { hrefOf } from '../../ui/base-path.ts';

const TIMEOUT_MS = 8000;

/** Whether the server, or the way to it, is down: asking again later may help. */
export function isAway(answer: Answer<unknown>): boolean {
  return !answer.ok && [0, 429, 502, 504].includes(answer.status);
}

/** Asks the HTTP API. It never throws. */
export async function ask<Value>(route: string, init: RequestInit = {}): Promise<Answer<Value>> {
  try {
    const response = await fetch(hrefOf(`/-/api/${route}`), {
      signal: AbortSignal.timeout(TIMEOUT_MS),
      ...init,
    });
    const json = (await response.json()) as Value & Partial<FailureBody>;
    return response.ok
      ? { ok: true, value: json }
      : { ok: false, status: response.status, reason: json.reason ?? null };
  } catch {
    return { ok: false, status: 0, reason: null };
  }
}
