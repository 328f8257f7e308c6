import { IceUdpMuxListener, cleanup, setSctpSettings } from 'node-datachannel';
import type SimplePeer from 'simple-peer';
import { PIGGYBACK_MS } from '../netcode/stream/resend.ts';
import { MAX_MESSAGE_BYTES } from '../protocol/limits.ts';
import { CHANNEL_CONFIG } from '../protocol/signals.ts';
import { describeError } from './link-log.ts';
import { createNativePeer } from './native-peer.ts';
import type { PeerEvent, PeerOrder } from './peer-messages.ts';

export interface SwitchListener {
  onEvent(event: PeerEvent): void;
  onPacket(peer: number, packet: Uint8Array): void;
}

/** All the server's WebRTC peers, on one UDP port. It lives in the peer process. */
export class PeerSwitch {
  private readonly peers = new Map<number, SimplePeer.Instance>();
  /** Keeps the port bound while there is no peer, so that no other program takes it meanwhile. */
  private readonly portHolder: IceUdpMuxListener;

  constructor(
    private readonly host: string | undefined,
    private readonly port: number,
    private readonly listener: SwitchListener,
  ) {
    // SCTP's own acknowledgements wait for a ride too. By default most would be a datagram each.
    setSctpSettings({ delayedSackTime: Math.round(PIGGYBACK_MS) });
    this.portHolder = host ? new IceUdpMuxListener(port, host) : new IceUdpMuxListener(port);
    this.portHolder.onUnhandledStunRequest(() => {});
  }

  obey(order: PeerOrder): void {
    try {
      if (order.type === 'open') this.open(order.peer);
      else if (order.type === 'answer') this.answer(order.peer, order.sdp);
      else this.drop(order.peer, 'closed by the server');
    } catch (error) {
      this.listener.onEvent({ type: 'closed', peer: order.peer, reason: describeError(error) });
    }
  }

  send(id: number, packet: Uint8Array): void {
    const peer = this.peers.get(id);
    try {
      // Bytes are buffered only while congestion holds the channel, and would be stale afterwards.
      if (peer?.bufferSize === 0) peer.send(packet);
    } catch (error) {
      this.drop(id, describeError(error));
    }
  }

  close(): void {
    this.portHolder.stop();
    cleanup();
  }

  private open(id: number): void {
    const config = {
      iceServers: [],
      enableIceUdpMux: true,
      portRangeBegin: this.port,
      portRangeEnd: this.port,
      maxMessageSize: MAX_MESSAGE_BYTES,
      ...(this.host ? { bindAddress: this.host } : {}),
    };
    const peer = createNativePeer({ initiator: true, channelConfig: CHANNEL_CONFIG, config });
    this.peers.set(id, peer);
    peer.on('signal', (signal) => {
      if (signal.type !== 'offer' || !signal.sdp) return;
      this.listener.onEvent({ type: 'offer', peer: id, sdp: withoutCandidates(signal.sdp) });
    });
    peer.on('connect', () => this.listener.onEvent({ type: 'connected', peer: id }));
    peer.on('data', (packet: Uint8Array) => {
      if (packet.length <= MAX_MESSAGE_BYTES) this.listener.onPacket(id, packet);
    });
    peer.on('error', (error) => this.drop(id, error.message));
    peer.on('close', () => this.drop(id, 'the channel closed'));
  }

  private answer(id: number, sdp: string): void {
    this.peers.get(id)?.signal({ type: 'answer', sdp });
    this.listener.onEvent({ type: 'answered', peer: id });
  }

  private drop(id: number, reason: string): void {
    const peer = this.peers.get(id);
    if (!peer) return;
    this.peers.delete(id);
    peer.destroy();
    this.listener.onEvent({ type: 'closed', peer: id, reason });
  }
}

/** The server chooses the addresses that it advertises, and sends them after the answer. */
function withoutCandidates(sdp: string): string {
  return sdp
    .replaceAll(/^a=(?:candidate:|end-of-candidates).*\r\n/gm, '')
    .replaceAll(/^c=.*/gm, 'c=IN IP4 0.0.0.0');
}
