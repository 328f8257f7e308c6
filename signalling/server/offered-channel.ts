import { backOffMs } from '../protocol/back-off.ts';
import type { Refusal } from '../protocol/errors.ts';
import { beatsIn, encodeHeartbeat, FALLBACK_BEATS, isPacket } from '../protocol/heartbeat.ts';
import { refusal } from '../protocol/refusals.ts';
import type { Path, ServerSignal } from '../protocol/signals.ts';
import type { AddressQuota } from './address-quota.ts';
import { sanitiseAnswer } from './answer.ts';
import type { Candidates } from './candidates.ts';
import type { LinkCounters } from './figures.ts';
import type { PeerEvent } from './peer-messages.ts';
import type { PeerSupervisor } from './peer-supervisor.ts';

/** A channel is probed when either direction has been idle this long, so a busy one never is. */
const PROBE_BEATS = beatsIn(200);
/** With no round's packet for this long, as in a lobby, a channel that answers is probed this seldom. */
export const REST_BEATS = beatsIn(2000);
/** Some bad answers are accepted in silence, and blocked UDP never says so. */
const SET_UP_BEATS = beatsIn(10_000);
/** A channel that returns no probe for this long is replaced: the client may have a new address. */
const PROBATION_BEATS = beatsIn(4000);
/** Once a channel has been the path for this long, earlier failures are forgotten. */
const STEADY_BEATS = beatsIn(10_000);
const LONGEST_RETRY_DELAY_MS = 15_000;

/** What all the channels of one server share. */
export interface WebRtc {
  readonly peers: PeerSupervisor;
  readonly candidates: Candidates;
  readonly quota: AddressQuota;
  readonly counters: LinkCounters;
}

export interface ChannelOwner {
  readonly address: string;
  signal(signal: ServerSignal): void;
  onBytes(bytes: Uint8Array): void;
  onPath(path: Path, reason: string): void;
}

type State =
  | { readonly name: 'waiting'; readonly beats: number }
  | { readonly name: 'offering' | 'connecting' | 'probing' | 'carrying'; readonly peer: number };

/** One client's data channel: offers it, judges whether it works, and replaces it when it doesn't. */
export class OfferedChannel {
  private state: State = { name: 'waiting', beats: 0 };
  private failures = 0;
  /** The time, in beats. The four below are readings of it. */
  private now = 0;
  private enteredAt = 0;
  private heardAt = 0;
  private sentAt = 0;
  /** When a round's packet last went either way. */
  private usedAt = 0;

  constructor(
    private readonly webrtc: WebRtc,
    private readonly owner: ChannelOwner,
  ) {
    this.offer();
  }

  get isPath(): boolean {
    return this.state.name === 'carrying';
  }

  get isResting(): boolean {
    const { now, usedAt, heardAt, sentAt } = this;
    const isAnswered = this.isPath && heardAt >= sentAt;
    return isAnswered && now - usedAt > REST_BEATS && now - sentAt < REST_BEATS;
  }

  send(bytes: Uint8Array): void {
    if (this.state.name === 'waiting') return;
    this.sentAt = this.now;
    if (isPacket(bytes)) this.usedAt = this.now;
    this.webrtc.peers.send(this.state.peer, bytes);
  }

  takeAnswer(peer: number, sdp: string): Refusal | null {
    const answer = sanitiseAnswer(sdp);
    if (answer === null) return refusal('malformed_answer');
    // A slow client may answer an offer that was abandoned meanwhile, which is no fault of its own.
    if (this.state.name === 'waiting' || this.state.peer !== peer) return null;
    if (this.state.name !== 'offering') return refusal('already_answered');
    this.enter({ name: 'connecting', peer });
    this.webrtc.peers.answer(peer, answer);
    return null;
  }

  /** Only a prompt echo shows that both directions work: after an outage, stale ones arrive first. */
  takeEcho(beat: number): void {
    if (this.state.name !== 'probing' || this.now - beat > FALLBACK_BEATS) return;
    this.enter({ name: 'carrying', peer: this.state.peer });
    this.owner.onPath('webrtc', 'the channel works');
  }

  /** Only a rest passes several beats at a time: an answer must be given time to come. */
  pass(beats: number): void {
    do this.beat();
    while (--beats > 0 && this.isResting);
  }

  close(): void {
    this.release(Infinity);
  }

  private beat(): void {
    const { state } = this;
    const age = ++this.now - this.enteredAt;
    switch (state.name) {
      case 'waiting':
        if (age >= state.beats) this.offer();
        return;
      case 'offering':
      case 'connecting':
        if (age > SET_UP_BEATS) this.retry();
        return;
      case 'probing':
        return age > PROBATION_BEATS ? this.retry() : this.probe();
      case 'carrying':
        if (age === STEADY_BEATS) this.failures = 0;
        // Nothing is expected of a resting channel, so its silence counts for nothing.
        if (this.isResting) this.heardAt = this.now;
        else if (this.now - Math.min(this.heardAt, this.sentAt) >= PROBE_BEATS) this.probe();
        if (this.now - this.heardAt <= FALLBACK_BEATS) return;
        this.enter({ name: 'probing', peer: state.peer });
        return this.owner.onPath('websocket', 'the channel went silent');
    }
  }

  private offer(): void {
    const { peers, quota, counters } = this.webrtc;
    if (peers.port === null) return;
    if (!quota.take(this.owner.address)) {
      counters.refusals.peers_per_address++;
      return this.retry();
    }
    const peer = peers.open({
      onEvent: (event) => this.follow(event),
      onPacket: (bytes) => {
        this.heardAt = this.now;
        if (isPacket(bytes)) this.usedAt = this.now;
        this.owner.onBytes(bytes);
      },
    });
    this.enter({ name: 'offering', peer });
  }

  private follow(event: PeerEvent): void {
    const { peer } = event;
    switch (event.type) {
      case 'offer':
        return this.owner.signal({ event: 'link:offer', data: { peer, sdp: event.sdp } });
      case 'answered': {
        // Held back until now, so that no connectivity check arrives before its credentials.
        const candidates = this.webrtc.candidates.list(this.webrtc.peers.port ?? 0);
        return this.owner.signal({ event: 'link:candidates', data: { peer, candidates } });
      }
      case 'connected':
        this.enter({ name: 'probing', peer });
        return this.probe();
      case 'closed': {
        const wasPath = this.isPath;
        this.retry();
        if (wasPath) this.owner.onPath('websocket', event.reason);
      }
    }
  }

  private probe(): void {
    this.send(encodeHeartbeat({ kind: 'probe', beat: this.now }));
  }

  private retry(): void {
    this.release(beatsIn(backOffMs(this.failures++, LONGEST_RETRY_DELAY_MS)));
  }

  private release(beatsToWait: number): void {
    if (this.state.name !== 'waiting') {
      this.webrtc.peers.close(this.state.peer);
      this.webrtc.quota.release(this.owner.address);
    }
    this.enter({ name: 'waiting', beats: beatsToWait });
  }

  private enter(state: State): void {
    this.state = state;
    this.enteredAt = this.now;
  }
}
