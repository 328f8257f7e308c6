import { MODES, type Mode } from '../../rules/round/mode.ts';
import type { RoundSettings } from '../../rules/round/settings.ts';
import { Refusal } from '../../signalling/protocol/errors.ts';
import type { Departure, Dismissal, Phase, RoomState } from '../../signalling/protocol/events.ts';
import { DROPS_PER_DUEL, IDLE_ROOM_MS, SEAT_HELD_MS } from '../limits.ts';
import type { LogDetails } from '../log.ts';
import type { Ports } from '../ports.ts';
import type { Outcome } from '../../rules/round/end-rules.ts';
import type { Player } from '../round/player.ts';
import { isPerson, type Member, type Seat } from './member.ts';
import type { Notice } from './notices.ts';
import { Roster } from './roster.ts';
import { Round } from './round.ts';

const LONGEST_REST_MS = 1000;

const JOURNAL_FULL = new Refusal(
  'RATE_LIMITED',
  'This round has grown too long to record, so your field has ended.',
);

/** The life of a room: who holds its seats, and its rounds one after another. */
export class Room {
  readonly mode: Mode;
  readonly roster: Roster;
  /** The running round, or the last one. */
  round: Round | null = null;
  isListed = false;
  closed: RoomState['closed'] = null;
  revision = 0;
  /** A tick before this time would change nothing. Any change to the room ends the rest. */
  restsUntil = 0;
  private notices: Notice[] = [];
  private hasChanged = false;
  private hostId: string | undefined;

  constructor(
    readonly id: string,
    public settings: RoundSettings,
    private readonly ports: Ports,
    /** When anyone last played or said something. */
    public activeAt: number,
  ) {
    this.mode = MODES[settings.mode];
    this.roster = new Roster(this.mode.maxSeats);
  }

  get phase(): Phase {
    if (!this.round) return 'waiting';
    return this.round.result ? 'finished' : 'running';
  }

  /** The member's timeline, if a round is running and they are in it. */
  playerOf(id: string): Player | undefined {
    return this.round?.result === null ? this.round.game.playerOf(id) : undefined;
  }

  /** When a dropped seat is given up. */
  heldUntil({ id, drop }: Seat): number {
    if (!drop) return Infinity;
    if (drop.wasAlone) return drop.at + SEAT_HELD_MS.alone;
    return drop.at + (this.playerOf(id) ? SEAT_HELD_MS.inRound : SEAT_HELD_MS.betweenRounds);
  }

  announce(notice: Notice): void {
    this.notices.push(notice);
  }

  /** Logs a change to what `room:state` says, and has that sent again. */
  changed(event: string, details: LogDetails = {}): void {
    this.hasChanged = true;
    this.restsUntil = 0;
    this.ports.log(event, { room: this.id, ...details });
  }

  /** Draws the consequences of all that was done since the last call, and gives what to tell. */
  settle(now: number): { readonly notices: readonly Notice[]; readonly hasChanged: boolean } {
    this.followRound(now);
    if (this.hasChanged) this.followRoster();
    const { notices, hasChanged } = this;
    if (notices.length > 0) this.notices = [];
    if (hasChanged) this.revision++;
    this.hasChanged = false;
    return { notices, hasChanged };
  }

  tick(now: number): void {
    const roundRestsUntil = this.round?.result === null ? this.round.game.wakeAt(now) : Infinity;
    const heldUntil = this.roster.seats.map((seat) => this.heldUntil(seat));
    this.restsUntil = Math.min(now + LONGEST_REST_MS, roundRestsUntil, ...heldUntil);
    for (const seat of this.roster.seats) {
      if (now >= this.heldUntil(seat)) this.depart(seat, 'timeout', now);
    }
    if (this.round && !this.round.result) {
      this.round.tick(now);
      if (!this.round.game.stopwatch.isStopping) this.activeAt = now;
    }
    if (now - this.activeAt > IDLE_ROOM_MS) this.dismissAll('idle', now);
  }

  startRound(seats: readonly Seat[], now: number): void {
    this.round = new Round((this.round?.number ?? 0) + 1, this.settings, seats, this.ports, now);
    this.roster.unreadyPeople();
    for (const seat of seats) seat.dropsThisRound = 0;
    const playerIds = seats.map(({ id }) => id);
    const startsInMs = this.round.game.stopwatch.countdownMs;
    this.announce({ event: 'game:started', data: { playerIds, startsInMs } });
    this.changed('round started', { round: this.round.number, players: seats.length });
  }

  /** A drop is not a leave: the seat is held, and a duel waits for it. */
  drop(member: Member, now: number): void {
    const seat = this.roster.seat(member.id);
    const pauses = this.mode.dropPauses && this.playerOf(member.id) !== undefined;
    if (!seat || this.closed) return this.depart(member, 'left', now);
    if (pauses && !this.mode.solitary && ++seat.dropsThisRound > DROPS_PER_DUEL) {
      return this.depart(seat, 'timeout', now);
    }
    seat.drop = { at: now, wasAlone: this.roster.seats.length === 1 };
    seat.isReady = false;
    const graceMs = Math.round(this.heldUntil(seat) - now);
    this.changed('seat held', { player: seat.name, graceMs });
    if (!pauses) return;
    this.round?.game.stopwatch.stopSoon(now);
    this.announce({ event: 'game:paused', data: { playerId: seat.id, graceMs } });
  }

  depart(member: Member, reason: Departure, now: number): void {
    const seat = this.roster.seat(member.id);
    const player = this.playerOf(member.id);
    this.roster.remove(member.id);
    this.changed(seat ? 'player left' : 'watcher left', { name: member.name, reason });
    if (player) this.round?.game.depart(player, reason, now);
    if (!seat || !isPerson(seat)) return;
    if (this.round && this.mode.departureCloses) this.closed ??= { reason, playerName: seat.name };
    // Bots do not play on for nobody.
    if (!this.roster.host) for (const bot of this.roster.seats) this.depart(bot, reason, now);
  }

  dismiss(member: Member, reason: Dismissal, now: number): void {
    this.announce({ event: 'dismissal', to: member.id, reason });
    this.depart(member, reason === 'removed' ? 'left' : 'timeout', now);
  }

  dismissAll(reason: Dismissal, now: number): void {
    for (const member of this.roster.members) {
      if (member.driver !== 'bot') this.dismiss(member, reason, now);
    }
  }

  private followRound(now: number): void {
    const { round } = this;
    if (!round || round.result) return;
    const { game } = round;
    for (const event of game.takeEvents()) {
      if (event.event === 'journal-full') {
        this.announce({ event: 'warning', to: event.playerId, refusal: JOURNAL_FULL });
      } else this.announce(event);
      if (event.event === 'game:player_eliminated') {
        const { playerId, reason } = event.data;
        this.changed('player out', { player: game.playerOf(playerId)?.entrant.name, reason });
      }
    }
    if (game.outcome) this.finish(round, game.outcome);
    else if (game.stopwatch.isStopping) this.resumeIfFree(round, now);
  }

  private resumeIfFree({ game, isPausedByPlayer, resumerId }: Round, now: number): void {
    const isHeld = isPausedByPlayer || this.roster.seats.some(({ drop }) => drop);
    if (isHeld || !game.stopwatch.resume(now)) return;
    const data = { playerId: resumerId, startsInMs: game.stopwatch.countdownMs };
    this.announce({ event: 'game:resumed', data });
    this.changed('round resumed');
  }

  private finish(round: Round, outcome: Outcome): void {
    const result = round.conclude(outcome);
    const winner = this.roster.seats.find(({ id }) => id === result.winnerPlayerId);
    if (winner) winner.wins++;
    this.announce({ event: 'game:finished', data: result });
    const { reason, replayId } = result;
    this.changed('round finished', { winner: winner?.name, reason, saved: replayId !== null });
  }

  private followRoster(): void {
    if (this.phase !== 'running' && !this.closed) this.roster.seatThoseWaiting();
    const { host } = this.roster;
    if (!host || host.id === this.hostId) return;
    if (this.hostId) this.announce({ event: 'host:changed', data: { hostPlayerId: host.id } });
    this.hostId = host.id;
  }
}
