import { readStored, writeStored } from './storage.ts';
import type { JoinRequest } from '../routes.ts';

const TOKENS_KEY = 'red-tetris:seats';
const TOKENS_KEPT = 12;

const keyOf = ({ roomId, playerName }: JoinRequest): string => `${roomId}/${playerName}`;

/** Kept beyond the tab, since a phone may discard a page while its player sends the invite. */
export function keptToken(request: JoinRequest): string | undefined {
  const token = readStored(TOKENS_KEY)[keyOf(request)];
  return typeof token === 'string' ? token : undefined;
}

export function keepToken(request: JoinRequest, token: string): void {
  const others = Object.entries(readStored(TOKENS_KEY)).filter(([key]) => key !== keyOf(request));
  writeStored(
    TOKENS_KEY,
    Object.fromEntries([...others.slice(-TOKENS_KEPT), [keyOf(request), token]]),
  );
}
