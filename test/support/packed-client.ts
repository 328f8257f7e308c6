import type { Action } from '../../rules/field/action.ts';
import { dropsOf } from '../../rules/bot/drops.ts';
import { survivalValue } from '../../rules/bot/survival.ts';
import { columnHeights, footprintOf, settle, terrainOf } from '../../rules/bot/terrain.ts';
import type { Field } from '../../rules/field/field.ts';
import { ROTATIONS } from '../../rules/field/piece.ts';
import type { Link } from '../../signalling/client/link.ts';
import { openLink } from '../../signalling/client/open-link.ts';
import type { Platform } from '../../signalling/client/platform.ts';
import { STREAM_VERSION } from '../../signalling/netcode/stream/version.ts';
import { followStream, type RoundClient } from '../../signalling/netcode/round-client.ts';
import { Inbox } from './inbox.ts';

const TURNS: Action[][] = [[], ['rotate'], ['rotate', 'rotate'], ['rotate_ccw']];

/** Turns, shifts and a drop to a good place. It is cheap, so that one process can play 600 seats. */
export function quickRoute({ board, active }: Field): Action[] {
  const terrain = terrainOf(board);
  const valued = dropsOf(active!.type, columnHeights(terrain)).map((drop) => {
    const after = settle(terrain, drop);
    return { drop, value: survivalValue(after.terrain, drop, after.lines * after.eroded) };
  });
  const { rows } = valued.reduce((best, next) => (next.value > best.value ? next : best)).drop;
  const lowestBit = (bits: readonly number[]) => Math.log2(bits[0] & -bits[0]);
  for (const rotation of ROTATIONS) {
    const here = footprintOf(terrain, { ...active!, rotation }).rows;
    const shift = lowestBit(rows) - lowestBit(here);
    if (here.map((bits) => bits * 2 ** shift).join() !== rows.join()) continue;
    return [
      ...TURNS[rotation],
      ...Array<Action>(Math.abs(shift)).fill(shift < 0 ? 'move_left' : 'move_right'),
      'hard_drop',
    ];
  }
  return ['hard_drop'];
}

/** What a page does, without the page: the real link and the real round client, and it plays. */
export class PackedClient extends Inbox {
  round: RoundClient | null = null;
  path = '';
  packetsDown = 0;
  bytesDown = 0;
  onPacket = () => {};
  onAction = () => {};
  readonly link: Link;
  private route: Action[] = [];
  private piece = -1;
  private nextActionAt = 0;

  constructor(url: string, platform: Platform, roomId: string, choices: object) {
    super();
    this.roomId = roomId;
    const token = () => this.all('room:joined').at(-1)?.token;
    this.link = openLink(
      url,
      {
        onOpen: () =>
          this.send('room:join', {
            ...choices,
            token: token(),
            stream: 'packed',
            version: STREAM_VERSION,
          }),
        onStatus: (status) => {
          if (status.state !== 'open') this.round?.detach();
          this.path = status.state === 'open' ? status.path : status.state;
        },
        onMessage: (message) => {
          if (message.event === 'game:stream')
            this.round = followStream(this.round, message.data, this.link);
          if (message.event !== 'game:penalty') this.messages.push(message);
        },
        onPacket: (packet) => {
          this.packetsDown++;
          this.bytesDown += packet.length;
          this.round?.receive(packet);
          this.onPacket();
        },
      },
      platform,
    );
  }

  sendText(text: string): void {
    this.link.send(JSON.parse(text));
  }

  /** Call it once a frame. */
  play(now: number, actionsPerSecond = 8): void {
    const field = now >= this.nextActionAt ? this.round?.fieldAt(0) : null;
    if (field?.active) {
      if (field.pieces !== this.piece || this.route.length === 0)
        [this.route, this.piece] = [quickRoute(field), field.pieces];
      const interval = 1000 / actionsPerSecond;
      this.nextActionAt =
        (now - this.nextActionAt < interval ? this.nextActionAt : now + Math.random() * interval) +
        interval;
      if (this.round!.act(this.route.shift()!)) this.onAction();
    }
    this.round?.tick();
  }

  /** Gets ready, or as the host starts, whenever the room is waiting for that. */
  keepRoomGoing(seats: number): void {
    const room = this.messages.findLast(({ event }) => event === 'room:state')?.data;
    if (!room || room.phase === 'running' || room.closed || room.players.length < seats) return;
    const unready = room.players.filter(({ id, isReady }) => !isReady && id !== room.hostPlayerId);
    if (
      room.hostPlayerId === this.id
        ? unready.length === 0
        : unready.some(({ id }) => id === this.id)
    )
      this.send('room:start');
  }
}
