import { ARENA } from '../../rules/pong/arena.ts';
import type { StreamHeader } from '../protocol/events.ts';
import { EventLog } from './event-log.ts';
import { followStream, type RoundClient } from './round-client.ts';
import type { PongView, RoundView } from './round-view.ts';
import type { PacketLink } from './uplink.ts';

/** One round for all the people at a screen. Each has a stream, and a prediction, of their own. */
export class SharedRound {
  /** By player id. The first one's stream carries the rivals. */
  readonly clients = new Map<string, RoundClient>();
  /** It takes an event once, from the prediction or the stream that has it first. */
  private readonly log = new EventLog();
  /** Someone who leaves keeps their place on screen, so that the other boards don't move. */
  private seats: readonly number[] = [];
  private views = new Map<string, RoundView | null>();

  constructor(readonly number: number) {}

  follow(playerId: string, header: StreamHeader, link: PacketLink): RoundClient {
    const client = followStream(this.clients.get(playerId) ?? null, header, link, this.log);
    this.clients.set(playerId, client);
    const { seat } = header;
    if (seat !== null && !this.seats.includes(seat)) this.seats = [...this.seats, seat];
    return client;
  }

  /** One person's own view, as of the last call of `view`. */
  viewOf(playerId: string): RoundView | null {
    return this.views.get(playerId) ?? null;
  }

  /** What the screen draws: every local field as predicted. Null until the first packets have come. */
  view(): RoundView | null {
    this.views = new Map([...this.clients].map(([id, client]) => [id, client.view()]));
    const [first = null, ...others] = this.views.values();
    if (!first || this.seats.every((seat) => seat === first.ownSeat)) return first;
    const seated = [first, ...others].flatMap((view) => (view?.own ? view : []));
    const { own, ownSeat } = seated.find((view) => !view.own?.ending) ?? seated[0] ?? first;
    const ownerOf = (seat: number): RoundView =>
      seated.find((view) => view.ownSeat === seat) ?? seated.find(({ pong }) => pong) ?? first;
    return {
      ...first,
      seats: first.seats.map((seat, index) => ownerOf(index).seats[index] ?? seat),
      own,
      ownSeat,
      sharedSeats: this.seats,
      pong: sharedPong(ownerOf(0).pong, ownerOf(1).pong),
      events: this.log.recent,
      corrections: seated.reduce((sum, view) => sum + view.corrections, 0),
    };
  }
}

/** Each paddle as its own player predicts it, and the ball as the one whose half it is in. */
function sharedPong(left: PongView | null, right: PongView | null): PongView | null {
  if (!left || !right) return null;
  const nearer = left.ball.x < ARENA.width / 2 ? left : right;
  return { ...nearer, paddles: [left.paddles[0], right.paddles[1]] };
}
