import { cleanup } from 'node-datachannel';
import { WebSocket } from 'ws';
import type { Link, LinkListener } from '../../signalling/client/link.ts';
import { openLink } from '../../signalling/client/open-link.ts';
import type { CreatePeer, Platform } from '../../signalling/client/platform.ts';
import { createNativePeer } from '../../signalling/server/native-peer.ts';

export const createLoopbackPeer: CreatePeer = (options) => {
  const config = { ...options.config, bindAddress: '127.0.0.1' };
  return createNativePeer({ ...options, config });
};

/** What a link needs in Node: `ws`, and unless `webrtc` is false, a real data channel on loopback. */
export function nodePlatform({ webrtc = true } = {}): Platform {
  return {
    openSocket: (url) => new WebSocket(url) as unknown as globalThis.WebSocket,
    // Node holds no socket back after failures, so trying one is as good as asking.
    isServerUp: () => Promise.resolve(true),
    loadPeer: webrtc ? () => Promise.resolve(createLoopbackPeer) : null,
    onWake: () => {},
  };
}

/** The page's own link, in Node. */
export function openNodeLink(url: string, listener: LinkListener, { webrtc = true } = {}): Link {
  return openLink(url, listener, nodePlatform({ webrtc }));
}

/** Call once, after the last link is closed: the native library keeps the process alive until then. */
export async function releaseWebRtc(): Promise<void> {
  // A closed peer lets go of its native parts over the next two turns of the event loop.
  for (let turn = 0; turn < 2; turn++) await new Promise(setImmediate);
  cleanup();
}
