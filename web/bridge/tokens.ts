import { readStored, writeStored } from '../settings/storage.ts';
import type { Ticket } from '../state/route.ts';

const TOKENS_KEY = 'red-tetris:seats';
const TOKENS_KEPT = 12;

const keyOf = ({ roomId, playerName }: Ticket): string => `${roomId}/${playerName}`;

/** Kept beyond the tab, since a phone may discard a page while its player sends the invite. */
export function keptToken(ticket: Ticket): string | undefined {
  const token = readStored(TOKENS_KEY)[keyOf(ticket)];
  return typeof token === 'string' ? token : undefined;
}

export function keepToken(ticket: Ticket, token: string): void {
  const others = Object.entries(readStored(TOKENS_KEY)).filter(([key]) => key !== keyOf(ticket));
  writeStored(
    TOKENS_KEY,
    Object.fromEntries([...others.slice(-TOKENS_KEPT), [keyOf(ticket), token]]),
  );
}
