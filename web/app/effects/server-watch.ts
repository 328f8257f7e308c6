import type { ServerInfo } from '../../../signalling/protocol/api.ts';
import { readStored, writeStored } from './storage.ts';
import type { Store } from '../store/store.ts';
import { ask } from './api.ts';

const RELOAD_KEY = 'red-tetris:reload';
/** A cache that keeps handing out the old page must not make it reload for ever. */
const RELOAD_PAUSE_MS = 10_000;

export function reloadForUpgrade(): void {
  if (Date.now() - Number(readStored(RELOAD_KEY).at) < RELOAD_PAUSE_MS) return;
  writeStored(RELOAD_KEY, { at: Date.now() });
  location.reload();
}

/** Learns whether the server wants a password, and whether it still serves this page's build. */
export async function checkServer(store: Store): Promise<void> {
  const answer = await ask<ServerInfo>('server');
  const known = store.state.server;
  if (!answer.ok) {
    if (answer.status === 401) store.dispatch({ type: 'set', to: { server: 'locked' } });
  } else if (typeof known !== 'string' && known.build !== answer.value.build) reloadForUpgrade();
  else store.dispatch({ type: 'set', to: { server: answer.value } });
}
