import type { Link, LinkListener } from '../../../signalling/client/link.ts';
import { openLink } from '../../../signalling/client/open-link.ts';
import type { Command } from '../../../signalling/protocol/commands.ts';
import type {
  RoomState,
  ServerMessage,
  StreamHeader,
} from '../../../signalling/protocol/events.ts';
import { STREAM_VERSION } from '../../../signalling/netcode/stream/version.ts';
import { RoundClient } from '../../../signalling/netcode/round-client.ts';
import type { RoomCommand } from '../store/intent.ts';
import type { JoinRequest } from '../routes.ts';
import { codesToTry } from '../room-code.ts';
import { tokenKey } from '../store/saved.ts';
import type { Store } from '../store/store.ts';
import { saveToken } from './saved-data.ts';

/** The link for one visit: joins, joins again after every loss, and feeds the store. */
export class RoomLink {
  /** Null between a lost connection and the next stream: there is nothing to play on. */
  round: RoundClient | null = null;
  private link: Link | null = null;
  /** The join that is being tried, or that succeeded. */
  private request: JoinRequest;
  /** The joins to try next, for as long as no room is found. */
  private fallbacks: readonly JoinRequest[];
  private token: string | undefined;
  private hasJoined = false;
  private wantedBot: number | undefined;

  constructor(
    request: JoinRequest,
    private readonly store: Store,
  ) {
    [this.request = request, ...this.fallbacks] = joinsToTry(request);
    this.wantedBot = request.bot;
  }

  connect(): void {
    const { request, store } = this;
    this.token = store.state.saved.tokens[tokenKey(request)];
    const listener: LinkListener = {
      onOpen: () => this.join(),
      onStatus: (status) => {
        if (status.state !== 'open') this.round = null;
        store.dispatch({ type: 'link', status });
      },
      onMessage: (message) => this.read(message),
      onPacket: (packet) => this.round?.receive(packet),
    };
    const address = `${location.origin.replace('http', 'ws')}/-/ws?room=${encodeURIComponent(request.roomId)}`;
    this.link = openLink(address, listener);
  }

  send({ event, ...data }: RoomCommand): void {
    this.link?.send({ event, data: { ...data, roomId: this.request.roomId } } as Command);
  }

  leave(): void {
    this.send({ event: 'room:leave' });
    this.link?.close();
  }

  /** A room that has vanished meanwhile is not made again behind the player's back. */
  private join(): void {
    const { bot: _, mode, ...choices } = this.request;
    const extras = { token: this.token, stream: 'packed', version: STREAM_VERSION } as const;
    const data = { ...choices, ...extras, mode: this.hasJoined ? undefined : mode };
    this.link?.send({ event: 'room:join', data });
  }

  private read(message: ServerMessage): void {
    const { event, data } = message;
    if (event === 'room:error' && data.code === 'ROOM_NOT_FOUND' && this.tryFallback()) return;
    if (event === 'room:joined') {
      this.hasJoined = true;
      this.fallbacks = [];
      this.token = data.token;
      saveToken(this.store, this.request, data.token);
    } else if (event === 'game:stream') this.openRound(data);
    else if (event === 'room:state') this.startAgainstBot(data);
    this.store.dispatch({ type: 'message', message, at: performance.now() });
  }

  /** Each code gets a link of its own, since a proxy may pick the server by the link's `?room=`. */
  private tryFallback(): boolean {
    const [next, ...rest] = this.fallbacks;
    if (!next) return false;
    [this.request, this.fallbacks] = [next, rest];
    this.link?.close();
    this.connect();
    return true;
  }

  private openRound(header: StreamHeader): void {
    if (this.link) this.round = new RoundClient(header, this.link);
  }

  private startAgainstBot({ phase, players }: RoomState): void {
    const level = this.wantedBot;
    this.wantedBot = undefined;
    if (!level || phase !== 'waiting' || players.length > 1) return;
    this.send({ event: 'room:add_bot', level });
    this.send({ event: 'room:start' });
  }
}

/**
 * A join with a mode makes the room if it is missing. So where a code has several spellings, each is
 * first looked for without the mode, and only then is a room made under the first.
 */
function joinsToTry(request: JoinRequest): JoinRequest[] {
  const codes = codesToTry(request.roomId);
  const [first = request.roomId] = codes;
  const asAsked = { ...request, roomId: first };
  if (codes.length <= 1) return [asAsked];
  const searches = codes.map((roomId) => ({ ...request, roomId, mode: undefined }));
  return request.mode ? [...searches, asAsked] : searches;
}
