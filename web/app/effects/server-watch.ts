import * as v from 'valibot';
import type { ServerInfo } from '../../../signalling/protocol/api.ts';
import { serverInfoOf } from '../store/server.ts';
import type { Store } from '../store/store.ts';
import { ask } from './api.ts';
import { readStored, writeStored } from './storage.ts';

const SERVER_CHECK_MS = 15_000;
const RELOAD_KEY = 'red-tetris:reload';
const RELOAD_MARK = v.object({ at: v.fallback(v.number(), 0) });
/** A cache that keeps handing out the old page must not make it reload for ever. */
const RELOAD_PAUSE_MS = 10_000;

/** Keeps the store's word on the server fresh, and reloads the page after an upgrade. */
export function watchServer(store: Store, signal: AbortSignal): void {
  const check = (): void => void checkServer(store);
  const timer = setInterval(check, SERVER_CHECK_MS);
  signal.addEventListener('abort', () => clearInterval(timer));
  // The server that comes back may be another version, or want a password.
  store.watch(({ link }) => link.state === 'away', check, signal);
  store.watch(
    ({ visit }) => visit?.stage === 'over' && visit.exit.reason === 'upgraded',
    (isOutdated) => isOutdated && reloadForUpgrade(store),
    signal,
  );
  check();
}

/** Says whether the password was right. */
export async function logIn(store: Store, password: string): Promise<boolean> {
  const answer = await ask('login', { method: 'POST', body: password });
  store.dispatch({ type: 'set', to: { loginRefusal: answer.ok ? null : answer } });
  if (answer.ok) await checkServer(store);
  return answer.ok;
}

export function wasReloadedForUpgrade(): boolean {
  const { at } = v.parse(RELOAD_MARK, readStored(RELOAD_KEY, 'sessionStorage'));
  return Date.now() - at < RELOAD_PAUSE_MS;
}

/** The mark is this tab's own, so that a TV in another window of the browser reloads too. */
function reloadForUpgrade(store: Store): void {
  if (wasReloadedForUpgrade()) return;
  store.dispatch({ type: 'set', to: { isOutdated: true } });
  writeStored(RELOAD_KEY, { at: Date.now() }, 'sessionStorage');
  location.reload();
}

/** Learns whether the server wants a password, and whether it still serves this page's build. */
async function checkServer(store: Store): Promise<void> {
  const answer = await ask<ServerInfo>('server');
  if (!answer.ok) {
    if (answer.status === 401) store.dispatch({ type: 'set', to: { server: 'locked' } });
    return;
  }
  const [known, server] = [serverInfoOf(store.state), answer.value];
  if (known && known.build !== server.build) return reloadForUpgrade(store);
  store.dispatch({ type: 'set', to: { server } });
}
