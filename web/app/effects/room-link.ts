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
import { SharedRound } from '../../../signalling/netcode/shared-round.ts';
import type { RoomCommand } from '../store/intent.ts';
import { isAtScreen, speakerOf } from '../store/roles.ts';
import { sofaOf } from '../store/sofa.ts';
import { membershipOf, type Destination } from '../store/state.ts';
import type { Store } from '../store/store.ts';
import { hrefOf } from '../../ui/base-path.ts';
import { JoinAttempts } from './join-attempts.ts';
import { Sofa } from './sofa.ts';

/** The server tells nobody outside a closed room that it is open again, so the page asks. */
const CLOSED_ROOM_RETRY_MS = 2000;
/** Without `as`, these are about the page's own person. Any other command is the whole screen's. */
const PERSONAL = new Set<RoomCommand['event']>([
  'room:leave',
  'room:profile',
  'room:seat',
  'room:react',
  'game:target',
  'game:resign',
]);

/** The link for one visit: joins, joins again after every loss, and feeds the store. */
export class RoomLink {
  /** It outlives a lost connection, with whatever was played meanwhile. */
  round: SharedRound | null = null;
  readonly sofa: Sofa;
  private link: Link | null = null;
  private readonly attempts: JoinAttempts;
  private retryTimer?: ReturnType<typeof setTimeout>;
  private wantedBot: number | undefined;

  constructor(
    destination: Destination,
    private readonly store: Store,
  ) {
    this.attempts = new JoinAttempts(destination, store);
    this.sofa = new Sofa(store, (command) => this.send(command));
    this.wantedBot = destination.request.bot;
  }

  start(signal: AbortSignal): void {
    this.sofa.start(signal);
    this.store.watch(sofaOf, () => this.dropLeaversFromRound(), signal);
    this.connect();
  }

  private connect(): void {
    const { attempts, store } = this;
    const listener: LinkListener = {
      onOpen: () => this.join(),
      onStatus: (status) => {
        if (status.state !== 'open') this.round?.clients.forEach((client) => client.detach());
        store.dispatch({ type: 'link', status });
      },
      onMessage: (message) => this.read(message),
      onPacket: (packet) => this.round?.clients.forEach((client) => client.receive(packet)),
    };
    const path = hrefOf(`/-/ws?room=${encodeURIComponent(attempts.roomId)}`);
    this.link = openLink(location.origin.replace('http', 'ws') + path, listener);
  }

  send({ event, ...data }: RoomCommand): void {
    const membership = membershipOf(this.store.state);
    const as = membership && !PERSONAL.has(event) ? speakerOf(membership) : undefined;
    this.link?.send({ event, data: { as, ...data, roomId: this.attempts.roomId } } as Command);
  }

  leave(): void {
    clearTimeout(this.retryTimer);
    this.sofa.leaveWithPage();
    this.send({ event: 'room:leave' });
    this.link?.close();
  }

  private join(): void {
    clearTimeout(this.retryTimer);
    this.sofa.reset();
    const data = { ...this.attempts.next(), stream: 'packed', version: STREAM_VERSION } as const;
    this.link?.send({ event: 'room:join', data });
  }

  private read(message: ServerMessage): void {
    const { event, data } = message;
    if (this.sofa.intercept(message)) return;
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
    if (event === 'room:state') this.sofa.follow(data);
  }

  /** Says whether the refusal is dealt with, so that the player need not hear of it. */
  private joinAgain(error: RoomError): boolean {
    const { attempts } = this;
    const { roomId } = attempts;
    this.round = null;
    if (error.reason === 'room_closed') {
      attempts.settleOnRoom();
      this.retryTimer = setTimeout(() => this.join(), CLOSED_ROOM_RETRY_MS);
    }
    if (!attempts.recoverFrom(error)) return false;
    if (attempts.roomId === roomId) this.join();
    else {
      // Each code gets a link of its own, since a proxy may pick the server by the link's `?room=`.
      this.link?.close();
      this.connect();
    }
    return true;
  }

  private openRound(header: StreamHeader & { readonly playerId: string }): void {
    if (!this.link) return;
    if (this.round?.number !== header.round) this.round = new SharedRound(header.round);
    const client = this.round.follow(header.playerId, header, this.link);
    // A pause that was made on the old socket may never have arrived.
    const frame = client.unconfirmedPause;
    const isPaused = Boolean(membershipOf(this.store.state)?.room.pausedByPlayerId);
    if (frame !== null && !isPaused) this.send({ event: 'game:pause', frame });
  }

  private dropLeaversFromRound(): void {
    const membership = membershipOf(this.store.state);
    for (const playerId of this.round?.clients.keys() ?? []) {
      if (membership && !isAtScreen(membership, playerId)) this.round?.clients.delete(playerId);
    }
  }

  private startAgainstBot({ phase, players }: RoomState): void {
    const level = this.wantedBot;
    this.wantedBot = undefined;
    if (!level || phase !== 'waiting' || players.length > 1) return;
    this.send({ event: 'room:add_bot', level });
    this.send({ event: 'room:start' });
  }
}
