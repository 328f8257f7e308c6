import type { PlayerInfo, StreamHeader } from '../../signalling/protocol/events.ts';
import {
  fieldLayout,
  snapshotOf,
  type FieldSnapshot,
} from '../../signalling/netcode/stream/field-layout.ts';
import {
  PONG_LAYOUT,
  SECTION,
  TIMING_LAYOUT,
  type SightedPaddle,
} from '../../signalling/netcode/stream/round-layout.ts';
import { Section } from '../../signalling/netcode/stream/section.ts';
import type { StreamSender, Subscription } from '../../signalling/netcode/stream/sender.ts';
import type { Game } from './game.ts';
import type { Player } from './player.ts';
import { withoutSecrets } from './secrets.ts';

/** With more seats than this, rivals' boards are drawn small. */
const LARGE_BOARDS = 2;

interface SeatFeed {
  readonly player: Player;
  /** For the seat's own page, and for everyone else. */
  readonly own: Section<FieldSnapshot>;
  readonly open: Section<FieldSnapshot>;
  readonly blank: FieldSnapshot;
  offered: Pick<Player, 'field' | 'lastSequence' | 'incoming' | 'contact'> | null;
}

/** A round as sections, published once a frame however many pages follow it. */
export class RoundFeed {
  private readonly timing = new Section(TIMING_LAYOUT);
  private readonly pong = new Section(PONG_LAYOUT);
  private readonly seats: readonly SeatFeed[];

  constructor(readonly game: Game) {
    this.seats = game.players.map((player) => {
      const layout = fieldLayout(player.field.setup);
      return {
        player,
        own: new Section(layout),
        open: new Section(layout),
        blank: layout.blank,
        offered: null,
      };
    });
  }

  /** What a page must know to read its stream. `round` is the round's number in its room. */
  headerFor(viewer: Player | undefined, stream: number, round: number): StreamHeader {
    const { settings, players } = this.game;
    const seats = players.map(({ entrant: { id, name, displayName, colour, face, setup } }) => ({
      id,
      name,
      displayName,
      colour,
      face,
      setup,
    }));
    return { stream, round, settings, seats, seat: viewer?.seat ?? null };
  }

  /** What the page of `viewer` is sent; a watcher's has no player. */
  subscriptionsOf(viewer: Player | undefined): Subscription[] {
    const rivalPace = this.seats.length > LARGE_BOARDS ? 'small' : 'live';
    const fields = this.seats.map(({ player, own, open }): Subscription => {
      const section = SECTION.firstField + player.seat;
      return player === viewer
        ? { section, source: own, pace: 'own' }
        : { section, source: open, pace: rivalPace };
    });
    // The own field goes first, so that a page never hears of the end before its last state.
    return [
      ...fields.filter(({ pace }) => pace === 'own'),
      { section: SECTION.timing, source: this.timing, pace: 'live' },
      { section: SECTION.pong, source: this.pong, pace: 'live' },
      ...fields.filter(({ pace }) => pace !== 'own'),
    ];
  }

  /**
   * For someone who shares a page, which has the rivals from its first person's stream. Only the
   * forecast of a ball needs them again.
   */
  neighbourSubscriptionsOf(viewer: Player | undefined): Subscription[] {
    const all = this.subscriptionsOf(viewer);
    if (viewer && this.game.pong) return all;
    return all.filter(({ section, pace }) => pace === 'own' || section === SECTION.timing);
  }

  /** A TV gets each move at once of those who steer by its picture, and of the last two. */
  paceTv(sender: StreamSender, players: readonly PlayerInfo[]): void {
    const living = players.filter(({ isAlive }) => isAlive);
    const followed =
      living.length > LARGE_BOARDS ? living.filter(({ isController }) => isController) : living;
    for (const { seat, entrant } of this.game.players) {
      const isFollowed = followed.some(({ id }) => id === entrant.id);
      sender.setPace(SECTION.firstField + seat, isFollowed ? 'live' : 'small');
    }
  }

  /** Says whether anything has changed. */
  refresh(): boolean {
    const { stopwatch, outcome, pong } = this.game;
    const news = [this.timing.publish({ clock: stopwatch.clock, isOver: outcome !== null })];
    for (const seat of this.seats) {
      const { player, own, open, blank, offered } = seat;
      const { field, lastSequence, incoming, contact, driver } = player;
      // A page's field stands still between its packets. Building its snapshots would be wasted.
      const isSame =
        field === offered?.field &&
        lastSequence === offered.lastSequence &&
        incoming === offered.incoming &&
        contact === offered.contact;
      if (isSame) continue;
      seat.offered = { field, lastSequence, incoming, contact };
      if (driver !== 'bot') news.push(own.publish(snapshotOf(field, player)));
      news.push(open.publish(withoutSecrets(field, player, blank)));
    }
    if (pong) {
      const paddles = [sighted(pong.players[0]), sighted(pong.players[1])] as const;
      news.push(this.pong.publish({ ...pong.rally, paddles, latest: pong.latest }));
    }
    return news.includes(true);
  }
}

function sighted({ field: { paddle, frame } }: Player): SightedPaddle {
  return { paddle, frame };
}
