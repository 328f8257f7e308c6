import type SimplePeer from 'simple-peer';
import { FALLBACK_BEATS, isPacket } from '../protocol/heartbeat.ts';
import {
  CHANNEL_CONFIG,
  MEDIA_ID,
  type ClientSignal,
  type ServerSignal,
} from '../protocol/signals.ts';
import type { CreatePeer } from './platform.ts';

/** With this much unsent, a packet would be stale on arrival, and a later one will replace it. */
const MAX_BUFFERED_BYTES = 2048;

export interface ChannelOwner {
  signal(signal: ClientSignal): void;
  onPacket(packet: Uint8Array): void;
}

/** The client's end of the data channel. The server decides when to offer one, and when to use it. */
export class AnsweredChannel {
  /** Beats since anything arrived on the channel. */
  silentBeats = Infinity;
  /** Beats since the first packet went up after that. A channel at rest owes no answer. */
  private unansweredBeats = 0;
  private offerId: number | null = null;
  private peer: SimplePeer.Instance | null = null;
  private isChosen = false;

  constructor(
    private readonly loadPeer: () => Promise<CreatePeer>,
    private readonly owner: ChannelOwner,
  ) {
    owner.signal({ event: 'link:request' });
  }

  /** Only the server knows that our packets arrive, and only we know that its packets do. */
  get isPath(): boolean {
    return this.isChosen && this.peer !== null && this.unansweredBeats <= FALLBACK_BEATS;
  }

  follow({ event, data }: ServerSignal): void {
    switch (event) {
      case 'link:offer':
        // Whatever fails, be it the script's download, the socket carries on until the next offer.
        this.answer(data.peer, data.sdp).catch(() => {});
        return;
      case 'link:candidates':
        if (data.peer === this.offerId) data.candidates.forEach((line) => this.addCandidate(line));
        return;
      case 'link:path':
        this.isChosen = data.path === 'webrtc';
    }
  }

  send(bytes: Uint8Array): void {
    if (isPacket(bytes)) this.unansweredBeats ||= 1;
    try {
      if (this.peer && this.peer.bufferSize < MAX_BUFFERED_BYTES) this.peer.send(bytes);
    } catch {
      // The channel is opening or closing, and the packet is lost as it might be on the way.
    }
  }

  beat(): void {
    this.silentBeats++;
    if (this.unansweredBeats > 0) this.unansweredBeats++;
  }

  close(): void {
    this.peer?.destroy();
    this.peer = null;
    this.offerId = null;
  }

  private async answer(id: number, offer: string): Promise<void> {
    this.close();
    this.offerId = id;
    const createPeer = await this.loadPeer();
    if (this.offerId !== id) return;
    // Without an empty list, simple-peer would contact public STUN servers.
    const peer = createPeer({ config: { iceServers: [] }, channelConfig: CHANNEL_CONFIG });
    const onEnd = (): void => {
      if (this.peer === peer) this.close();
    };
    this.peer = peer;
    peer.on('error', onEnd).on('close', onEnd);
    peer.on('data', (bytes: Uint8Array) => this.read(bytes));
    // Our own candidates are not sent: the server would not use them.
    peer.on('signal', (signal) => {
      if (signal.type !== 'answer' || !signal.sdp) return;
      this.owner.signal({ event: 'link:answer', data: { peer: id, sdp: signal.sdp } });
    });
    peer.signal({ type: 'offer', sdp: offer });
  }

  private addCandidate(line: string): void {
    const candidate = { candidate: line, sdpMid: MEDIA_ID, sdpMLineIndex: 0 } as RTCIceCandidate;
    if (!this.peer?.destroyed) this.peer?.signal({ type: 'candidate', candidate });
  }

  /** Probes are echoed as they arrive, because a hidden tab's timers are too slow to be relied on. */
  private read(bytes: Uint8Array): void {
    this.silentBeats = this.unansweredBeats = 0;
    if (isPacket(bytes)) this.owner.onPacket(bytes);
    else this.send(bytes);
  }
}
