import * as polyfill from 'node-datachannel/polyfill';
import SimplePeer from 'simple-peer';

/** Mends the two ways in which node-datachannel's polyfill differs from what simple-peer expects. */
class PeerConnection extends polyfill.RTCPeerConnection {
  override async createOffer(): Promise<RTCSessionDescriptionInit> {
    return writable(await super.createOffer());
  }

  override async createAnswer(): Promise<RTCSessionDescriptionInit> {
    return writable(await super.createAnswer());
  }

  override createDataChannel(
    label: string | null,
    options?: RTCDataChannelInit,
  ): polyfill.RTCDataChannel {
    return super.createDataChannel(label ?? '', options);
  }
}

function writable({ type, sdp }: RTCSessionDescriptionInit): RTCSessionDescriptionInit {
  return { type, sdp };
}

const wrtc = { ...polyfill, RTCPeerConnection: PeerConnection };

/** A simple-peer on the native WebRTC library, for Node. */
export function createNativePeer(options: SimplePeer.Options): SimplePeer.Instance {
  return new SimplePeer({ ...options, wrtc: wrtc as unknown as SimplePeer.Options['wrtc'] });
}
