import { hrefOf } from '../../ui/base-path.ts';
import { shareHostOf } from '../store/server.ts';
import type { Store } from '../store/store.ts';

/** To anyone else, such a name would mean their own machine. */
const OWN_MACHINE = /^(localhost|127\..*|\[::1\]|0\.0\.0\.0)$/;

/** Keeps links for other people at an address that they can reach. */
export function followShareAddress(store: Store, signal: AbortSignal): void {
  const follow = (host: string | undefined): void => {
    const url = new URL(location.origin);
    if (host) url.hostname = host.includes(':') ? `[${host}]` : host;
    store.dispatch({ type: 'set', to: { shareOrigin: url.origin + hrefOf('') } });
  };
  store.dispatch({ type: 'set', to: { isOnServersMachine: OWN_MACHINE.test(location.hostname) } });
  store.watch(shareHostOf, follow, signal);
  follow(undefined);
}
