import * as v from 'valibot';
import type { ServerInfo } from '../../../signalling/protocol/api.ts';
import { isPartMissing } from '../../ui/lazy-parts.ts';
import { serverInfoOf } from '../store/server.ts';
import { membershipOf, type AppState } from '../store/state.ts';
import type { Store } from '../store/store.ts';
import { ask } from './api.ts';
import { readStored, writeStored } from './storage.ts';

const SERVER_CHECK_MS = 15_000;
const RELOAD_KEY = 'red-tetris:reload';
const RELOAD_MARK = v.object({ at: v.fallback(v.number(), 0) });
/** A cache that keeps handing out the old page must not make it reload for ever. */
const RELOAD_PAUSE_MS = 10_000;
/** Nor must a part that never arrives: a page that was reloaded waits this long. */
const REFETCH_PAUSE_MS = 60_000;

/** Keeps the store's word on the server fresh, and reloads a page that is outdated or lacks a part. */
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
  store.watch(wantsRefetch, (isWanted) => isWanted && check(), signal);
  check();
}

/** Between a room's rounds a reload loses nothing. */
function wantsRefetch(state: AppState): boolean {
  if (!isPartMissing() || (membershipOf(state)?.room.phase ?? 'running') === 'running')
    return false;
  const [loading] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return loading?.type !== 'reload' || performance.now() > REFETCH_PAUSE_MS;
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
  // Only now that the server has answered, as a reload without it would leave no page at all.
  if (wantsRefetch(store.state)) location.reload();
}
