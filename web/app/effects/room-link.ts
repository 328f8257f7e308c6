import { MODES } from '../../../rules/round/mode.ts';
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
import type { Store } from '../store/store.ts';
import { reloadForUpgrade } from './server-watch.ts';
import { keepToken, keptToken } from './tokens.ts';

/** The link for one visit: joins, joins again after every loss, and feeds the store. */
export class RoomLink {
  /** Null between a lost connection and the next stream: there is nothing to play on. */
  round: RoundClient | null = null;
  private readonly link: Link;
  private token: string | undefined;
  private hasJoined = false;
  private wantedBot: number | undefined;

  constructor(
    private readonly request: JoinRequest,
    private readonly store: Store,
  ) {
    this.token = keptToken(request);
    this.wantedBot = request.bot;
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
    this.link.send({ event, data: { ...data, roomId: this.request.roomId } } as Command);
  }

  leave(): void {
    this.send({ event: 'room:leave' });
    this.link.close();
  }

  /** A room that has vanished meanwhile is not made again behind the player's back. */
  private join(): void {
    const { bot: _, mode, ...choices } = this.request;
    const extras = { token: this.token, stream: 'packed', version: STREAM_VERSION } as const;
    const data = { ...choices, ...extras, mode: this.hasJoined ? undefined : mode };
    this.link.send({ event: 'room:join', data });
  }

  private read(message: ServerMessage): void {
    const { event, data } = message;
    if (event === 'room:joined') {
      this.hasJoined = true;
      keepToken(this.request, (this.token = data.token));
    } else if (event === 'game:stream') void this.openRound(data);
    else if (event === 'room:state') this.fetchBot(data);
    this.store.dispatch({ type: 'message', message, at: performance.now() });
  }

  private async openRound(header: StreamHeader): Promise<void> {
    const round = (this.round = new RoundClient(header, this.link));
    if (!MODES[header.settings.mode].pong) return;
    // A browser does not try a failed import again, but the seat survives a reload.
    const parts = await import('./pong-parts.ts').catch(reloadForUpgrade);
    if (parts) round.pong = new parts.PongPredictor(header.seat);
  }

  private fetchBot({ phase, players }: RoomState): void {
    const level = this.wantedBot;
    this.wantedBot = undefined;
    if (!level || phase !== 'waiting' || players.length > 1) return;
    this.send({ event: 'room:add_bot', level });
    this.send({ event: 'room:start' });
  }
}
