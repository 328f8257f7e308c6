import type { Link, LinkListener } from '../../../signalling/client/link.ts';
import { openLink } from '../../../signalling/client/open-link.ts';
import type { Command } from '../../../signalling/protocol/commands.ts';
import type {
  RoomError,
  RoomState,
  ServerMessage,
  StreamHeader,
} from '../../../signalling/protocol/events.ts';
import { STREAM_VERSION } from '../../../signalling/netcode/stream/version.ts';
import { followStream, type RoundClient } from '../../../signalling/netcode/round-client.ts';
import type { RoomCommand } from '../store/intent.ts';
import { membershipOf, type Joining } from '../store/state.ts';
import type { Store } from '../store/store.ts';
import { JoinAttempts } from './join-attempts.ts';

/** The server tells nobody outside a closed room that it is open again, so the page asks. */
const KNOCK_MS = 2000;

/** The link for one visit: joins, joins again after every loss, and feeds the store. */
export class RoomLink {
  /** It outlives a lost connection, with whatever was played meanwhile. */
  round: RoundClient | null = null;
  private link: Link | null = null;
  private readonly attempts: JoinAttempts;
  private knock?: ReturnType<typeof setTimeout>;
  private wantedBot: number | undefined;

  constructor(
    aim: Pick<Joining, 'request' | 'isReturn'>,
    private readonly store: Store,
  ) {
    this.attempts = new JoinAttempts(aim, store);
    this.wantedBot = aim.request.bot;
  }

  connect(): void {
    const { attempts, store } = this;
    const listener: LinkListener = {
      onOpen: () => this.join(),
      onStatus: (status) => {
        if (status.state !== 'open') this.round?.detach();
        store.dispatch({ type: 'link', status });
      },
      onMessage: (message) => this.read(message),
      onPacket: (packet) => this.round?.receive(packet),
    };
    const address = `${location.origin.replace('http', 'ws')}/-/ws?room=${encodeURIComponent(attempts.roomId)}`;
    this.link = openLink(address, listener);
  }

  send({ event, ...data }: RoomCommand): void {
    this.link?.send({ event, data: { ...data, roomId: this.attempts.roomId } } as Command);
  }

  leave(): void {
    clearTimeout(this.knock);
    this.send({ event: 'room:leave' });
    this.link?.close();
  }

  private join(): void {
    clearTimeout(this.knock);
    const data = { ...this.attempts.next(), stream: 'packed', version: STREAM_VERSION } as const;
    this.link?.send({ event: 'room:join', data });
  }

  private read(message: ServerMessage): void {
    const { event, data } = message;
    if (event === 'room:error' && data.event === 'room:join' && this.joinAgain(data)) return;
    if (event === 'room:joined') this.attempts.admit(data.playerId, data.token);
    else if (event === 'game:stream') this.openRound(data);
    else if (event === 'room:state') {
      // After a void round, the next one may be given its number.
      if (data.phase === 'waiting') this.round = null;
      this.attempts.follow(data);
      this.startAgainstBot(data);
    }
    this.store.dispatch({ type: 'message', message, at: performance.now() });
  }

  /** Says whether the refusal is dealt with, so that the player need not hear of it. */
  private joinAgain(error: RoomError): boolean {
    const { attempts } = this;
    const { roomId } = attempts;
    this.round = null;
    if (error.reason === 'room_closed') {
      attempts.settleOnRoom();
      this.knock = setTimeout(() => this.join(), KNOCK_MS);
    }
    if (!attempts.getPast(error)) return false;
    if (attempts.roomId === roomId) this.join();
    else {
      // Each code gets a link of its own, since a proxy may pick the server by the link's `?room=`.
      this.link?.close();
      this.connect();
    }
    return true;
  }

  private openRound(header: StreamHeader): void {
    if (!this.link) return;
    this.round = followStream(this.round, header, this.link);
    // A pause that was made on the old socket may never have arrived.
    const frame = this.round.unconfirmedPause;
    const isPaused = Boolean(membershipOf(this.store.state)?.room.pausedByPlayerId);
    if (frame !== null && !isPaused) this.send({ event: 'game:pause', frame });
  }

  private startAgainstBot({ phase, players }: RoomState): void {
    const level = this.wantedBot;
    this.wantedBot = undefined;
    if (!level || phase !== 'waiting' || players.length > 1) return;
    this.send({ event: 'room:add_bot', level });
    this.send({ event: 'room:start' });
  }
}
