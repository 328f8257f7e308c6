import type SimplePeer from 'simple-peer';

/** Well within the time for which a seat is held. */
const HEALTH_TIMEOUT_MS = 3000;

export type CreatePeer = (options: SimplePeer.Options) => SimplePeer.Instance;

/** What a link needs from its surroundings: a browser's by default, or Node's equivalents. */
export interface Platform {
  openSocket(url: string): WebSocket;
  /** Whether the server of that socket answers over HTTP. It never throws. */
  isServerUp(url: string): Promise<boolean>;
  /** Null where there is no WebRTC. */
  readonly loadPeer: (() => Promise<CreatePeer>) | null;
  /** Calls back whenever the network may have returned, until the signal is aborted. */
  onWake(callback: () => void, signal: AbortSignal): void;
}

export function browserPlatform(): Platform {
  return {
    openSocket: (url) => new WebSocket(url),
    isServerUp: askHealth,
    loadPeer: typeof RTCPeerConnection === 'function' ? loadSimplePeer : null,
    onWake(callback, signal) {
      const ifVisible = (): void => {
        if (!document.hidden) callback();
      };
      addEventListener('online', callback, { signal });
      document.addEventListener('visibilitychange', ifVisible, { signal });
    },
  };
}

function askHealth(socketUrl: string): Promise<boolean> {
  const url = new URL('health', socketUrl.replace('ws', 'http'));
  return fetch(url, { cache: 'no-store', signal: AbortSignal.timeout(HEALTH_TIMEOUT_MS) }).then(
    ({ ok }) => ok,
    () => false,
  );
}

async function loadSimplePeer(): Promise<CreatePeer> {
  // A UMD file: a bundler gives it a default export, and served as it is it sets a global.
  const bundle = await import('simple-peer/simplepeer.min.js');
  const Peer = bundle.default ?? (Reflect.get(globalThis, 'SimplePeer') as typeof SimplePeer);
  return (options) => new Peer(options);
}
