import type { Action } from '../../rules/field/action.ts';
import type { Field } from '../../rules/field/field.ts';
import { MODES } from '../../rules/round/mode.ts';
import type { Seed } from '../../rules/random.ts';
import { MAX_ROUND_FRAMES, type RoundRecord } from '../../rules/round/record.ts';
import type { RoundSettings } from '../../rules/round/settings.ts';
import { forfeitBy, REFEREES, type Outcome, type Referee } from '../../rules/round/end-rules.ts';
import type { Departure } from '../../signalling/protocol/result.ts';
import type { UpPacket } from '../../signalling/netcode/stream/up-packet.ts';
import { Attacks } from './attacks.ts';
import type { FieldStep, GameEvent } from './events.ts';
import { BotSeats, type BotPorts } from './bot-seats.ts';
import { Player, type Entrant } from './player.ts';
import { Pong } from './pong.ts';
import { Stopwatch } from './stopwatch.ts';
import { Timelines } from './timelines.ts';
import type { FieldEvent } from '../../rules/field/events.ts';

/** One round: plays every seat's timeline, passes attacks between them, and finds the result. */
export class Game {
  readonly players: readonly Player[];
  readonly stopwatch: Stopwatch;
  readonly pong: Pong | null;
  /** Final once it is set. */
  outcome: Outcome | null = null;
  private readonly timelines: Timelines;
  private readonly seed: Seed;
  private readonly referee: Referee;
  private readonly attacks: Attacks;
  private readonly bots: BotSeats;
  private events: GameEvent[] = [];
  /** The round's frame at the latest time that was handed in. */
  private frame = 0;

  constructor(
    readonly settings: RoundSettings,
    entrants: readonly Entrant[],
    ports: BotPorts,
    now: number,
  ) {
    const mode = MODES[settings.mode];
    const seed = (this.seed = ports.newSeed());
    this.referee = REFEREES[settings.rule];
    const onStep = (player: Player, events: readonly FieldEvent[]): void =>
      this.follow(player, events);
    this.players = entrants.map((entrant, seat) => new Player(entrant, seat, seed, onStep));
    this.stopwatch = new Stopwatch(mode.countdownFrames, now);
    this.timelines = new Timelines(this.players, this.stopwatch);
    this.attacks = new Attacks(this.players, seed);
    const [left, right] = this.players;
    this.pong = mode.pong && left && right ? new Pong([left, right]) : null;
    this.bots = new BotSeats(this.players, ports);
  }

  playerOf(id: string): Player | undefined {
    return this.players.find((player) => player.id === id);
  }

  /** What has happened since the last call. */
  takeEvents(): readonly GameEvent[] {
    const { events } = this;
    if (events.length > 0) this.events = [];
    return events;
  }

  /** Lets time pass. */
  tick(now: number): void {
    this.change(now, () => {
      this.timelines.keepUp(now);
      for (const player of this.players) {
        if (player.isJournalFull || this.frame >= MAX_ROUND_FRAMES) this.cutShort(player);
      }
      this.moveBall();
    });
    if (!this.outcome && this.stopwatch.isRunning(now)) this.playBots(now);
  }

  /** Releases the bots. Call it when the round is over, or is given up. */
  stop(): void {
    this.bots.release();
  }

  /** When a tick may next change anything, if no command comes. */
  wakeAt(now: number): number {
    return this.pong ? now : this.timelines.wakeAt(now);
  }

  playStamped(player: Player, packet: UpPacket, now: number): void {
    this.change(now, () => this.timelines.playStamped(player, packet, now));
  }

  /** Plays an action on the round's frame. With a `sequence`, it gets a step of its own. */
  playNow(player: Player, action: Action, now: number, sequence?: number): void {
    this.change(now, () => {
      player.advanceTo(this.frame);
      player.lastSequence = sequence ?? player.lastSequence;
      const events = player.act(action);
      if (sequence !== undefined && events.length === 0) this.events.push(stepOf(player, false));
    });
  }

  pause(player: Player, stamp: number | undefined, now: number): void {
    this.timelines.pause(player, stamp, now);
  }

  /** Null goes back to attacking the rivals in turn. */
  aim(player: Player, target: Player | null): void {
    this.attacks.aim(player, target);
  }

  targetOf(player: Player): Player | null {
    return this.attacks.targetOf(player);
  }

  resign(player: Player, now: number): void {
    this.change(now, () => player.end('resigned'));
  }

  depart(player: Player, reason: Departure, now: number): void {
    this.change(now, () => {
      player.end(reason);
      if (MODES[this.settings.mode].departureForfeits)
        this.outcome = forfeitBy(player.seat, reason);
    });
  }

  /** Hands the finished round over, and lets go of its journals. */
  takeRecord(): RoundRecord {
    if (!this.outcome) throw new Error('A round has no record before it is decided.');
    const {
      places,
      winners: [winner = null],
      reason,
    } = this.outcome;
    const seats = this.players.map(({ entrant, recordedDriver, journal, field, seat }) => ({
      name: entrant.name,
      driver: recordedDriver,
      place: places[seat] ?? 1,
      journal,
      field,
    }));
    const ball = this.pong?.marks ?? [];
    const frames = Math.max(...seats.map(({ field }) => field.frame));
    for (const player of this.players) player.journal = [];
    if (this.pong) this.pong.marks = [];
    const { settings, seed, stopwatch } = this;
    return { settings, seed, seats, ball, winner, reason, frames, wasPaused: stopwatch.wasPaused };
  }

  private change(now: number, apply: () => void): void {
    if (this.outcome) return;
    this.frame = this.stopwatch.frame(now);
    apply();
    if (this.players.some(({ field }) => field.ending)) this.outcome ??= this.verdict(now);
  }

  private get fields(): Field[] {
    return this.players.map(({ field }) => field);
  }

  private verdict(now: number): Outcome | null {
    const { fields, referee } = this;
    const hasPassed = (seat: number, frame: number): boolean =>
      this.timelines.hasPassed(seat, frame, now);
    return referee.isDecided(fields, hasPassed) ? referee.outcomeOf(fields) : null;
  }

  private playBots(now: number): void {
    for (const player of this.bots.players) {
      // A round for the best score waits for all, and a good bot would keep people waiting for ever.
      if (this.referee.canRetire(this.fields, player.seat)) this.resign(player, now);
      const actions = this.bots.actionsOf(player, this.pong?.rally ?? null);
      for (const action of actions) this.playNow(player, action, now);
    }
  }

  private follow(player: Player, events: readonly FieldEvent[]): void {
    const hasNewBoard = events.some(({ kind }) => kind === 'lock' || kind === 'penalty');
    this.events.push(stepOf(player, hasNewBoard));
    for (const event of events) {
      if (event.kind === 'attack') {
        const victim = this.attacks.nextVictim(player);
        if (victim) this.attack(player, victim, event.rows);
      } else if (event.kind === 'end' && event.reason !== 'goal') {
        const data = { playerId: player.id, reason: event.reason };
        this.events.push({ event: 'game:player_eliminated', data });
      }
    }
  }

  private attack(attacker: Player, victim: Player, sent: number): void {
    const lines = this.attacks.scale(victim, sent);
    if (lines === 0) return;
    const data = { sourcePlayerId: attacker.id, targetPlayerId: victim.id, lines };
    this.events.push({ event: 'game:penalty', data });
    this.attacks.queue(attacker, victim, lines, this.frame);
  }

  private moveBall(): void {
    const { pong } = this;
    if (!pong) return;
    const [left, right] = pong.players;
    for (let step = pong.step(this.frame); step; step = pong.step(this.frame)) {
      const { rally, goal } = step;
      this.events.push({ event: 'ball', rally, paddles: [left.field.paddle, right.field.paddle] });
      if (goal && !goal.keeper.field.ending) this.attack(goal.scorer, goal.keeper, 1);
    }
  }

  private cutShort(player: Player): void {
    if (player.field.ending) return;
    this.events.push({ event: 'journal-full', playerId: player.id });
    player.end('resigned');
  }
}

export function stepOf({ id, field, lastSequence }: Player, hasNewBoard: boolean): FieldStep {
  return { event: 'field', playerId: id, field, lastSequence, hasNewBoard };
}
