import type { Action } from '../../rules/field/action.ts';
import { isStop, type Departure, type FieldEvent } from '../../rules/field/events.ts';
import type { Seed } from '../../rules/random.ts';
import { MAX_ROUND_FRAMES, type RoundRecord } from '../../rules/round/record.ts';
import { resolveRules, type RoundSettings, type RoundRules } from '../../rules/round/settings.ts';
import { closingFrameOf } from '../../rules/round/verdict.ts';
import type { Outcome } from '../../rules/round/outcome.ts';
import type { UpPacket } from '../../signalling/netcode/stream/up-packet.ts';
import { FRAMES_BEHIND } from '../../signalling/netcode/time-window.ts';
import { Attacks } from './attacks.ts';
import type { FieldStep, GameEvent } from './events.ts';
import { BotSeats, type BotPorts, type FailedSeat } from './bot-seats.ts';
import { contenderOf, Judge } from './judge.ts';
import { Player, type Entrant } from './player.ts';
import { Pong } from './pong.ts';
import { Stopwatch } from './stopwatch.ts';
import { Timelines } from './timelines.ts';

/** One round: plays every seat's timeline, passes attacks between them, and finds the result. */
export class Game {
  readonly rules: RoundRules;
  readonly players: readonly Player[];
  readonly stopwatch: Stopwatch;
  readonly pong: Pong | null;
  private readonly timelines: Timelines;
  private readonly seed: Seed;
  private readonly judge: Judge;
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
    this.rules = resolveRules(settings);
    const { mode } = this.rules;
    const seed = (this.seed = ports.newSeed());
    const onStep = (player: Player, events: readonly FieldEvent[]): void =>
      this.follow(player, events);
    this.players = entrants.map((entrant, seat) => new Player(entrant, seat, seed, onStep));
    this.stopwatch = new Stopwatch(mode.countdownFrames, now);
    this.timelines = new Timelines(this.players, this.stopwatch);
    this.judge = new Judge(this.rules, this.players);
    this.attacks = new Attacks(this.players, seed, (attacker, victim, lines) => {
      const data = { sourcePlayerId: attacker.id, targetPlayerId: victim.id, lines };
      this.events.push({ event: 'game:penalty', data });
    });
    const [left, right] = this.players;
    this.pong = mode.pong && left && right ? new Pong([left, right]) : null;
    this.bots = new BotSeats(this.players, ports);
  }

  /** Final once it is set. */
  get outcome(): Outcome | null {
    return this.judge.outcome;
  }

  /** Those who have won already, while the round goes on. */
  get certainWinners(): readonly Player[] {
    return this.judge.certainWinners;
  }

  /** Whether people played, and nothing that the bots still do could make one of them win or lose. */
  get isLeftToBots(): boolean {
    return this.judge.isLeftToBots;
  }

  playerOf(id: string): Player | undefined {
    return this.players.find((player) => player.id === id);
  }

  get botFailures(): readonly FailedSeat[] {
    return this.bots.failures;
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

  /** Those who go at one moment are judged together, so that neither wins by the other's going. */
  depart(leavers: readonly Player[], reason: Departure, now: number): void {
    this.change(now, () => {
      for (const player of leavers) this.judge.noteDeparture(player, reason);
      for (const player of leavers) player.end(reason);
    });
  }

  /** Stops the bots that are still playing. The one with the lower stack is ahead. */
  endEarly(now: number): void {
    this.change(now, () => {
      for (const player of this.players) player.end('early');
    });
  }

  /** Hands the finished round over, and lets go of its journals. */
  takeRecord(): RoundRecord {
    if (!this.outcome) throw new Error('A round has no record before it is decided.');
    const { places, winners, reason } = this.outcome;
    const winner = winners[0] ?? null;
    const seats = this.players.map(({ entrant, recordedDriver, journal, field, seat }) => ({
      name: entrant.name,
      displayName: entrant.displayName,
      colour: entrant.colour,
      face: entrant.face,
      driver: recordedDriver,
      place: places[seat] ?? 1,
      departure: this.judge.departures[seat] ?? null,
      journal,
      field,
    }));
    const ball = this.pong?.marks ?? [];
    const frames = Math.max(...seats.map(({ field }) => field.frame));
    for (const player of this.players) player.journal = [];
    if (this.pong) this.pong.marks = [];
    const { settings, rules, seed, stopwatch } = this;
    const timing = {
      frames,
      wasPaused: stopwatch.wasPaused,
      endedLate: this.frame - frames > FRAMES_BEHIND,
    };
    return { settings, mode: rules.mode, seed, seats, ball, winner, reason, ...timing };
  }

  private change(now: number, apply: () => void): void {
    if (this.outcome) return;
    this.frame = this.stopwatch.frame(now);
    apply();
    this.bots.releaseFinished();
    this.judge.review((seat, frame) => this.timelines.hasPassed(seat, frame, now));
  }

  private playBots(now: number): void {
    for (const player of this.bots.players) {
      // A round for the best score waits for all, and a good bot would keep people waiting for ever.
      if (this.certainWinners.includes(player)) this.resign(player, now);
      const actions = this.bots.actionsOf(player, this.pong?.rally ?? null);
      for (const action of actions) this.playNow(player, action, now);
    }
  }

  private follow(player: Player, events: readonly FieldEvent[]): void {
    const hasNewBoard = events.some(
      ({ kind }) => kind === 'lock' || kind === 'penalty' || kind === 'knockout',
    );
    this.events.push(stepOf(player, hasNewBoard));
    this.attacks.follow(player, events, this.frame);
    const playerId = player.id;
    for (const event of events) {
      if (event.kind === 'knockout') {
        const byPlayerId = this.players[event.by ?? -1]?.id ?? null;
        this.events.push({ event: 'game:knockout', data: { playerId, byPlayerId } });
      } else if (event.kind === 'end' && !isStop(event.reason)) {
        const { reason } = event;
        if (reason === 'goal') this.closeRace(player);
        else this.events.push({ event: 'game:player_eliminated', data: { playerId, reason } });
      }
    }
  }

  /** Someone who lags may be heard of second and have finished first, so each finisher counts. */
  private closeRace(finisher: Player): void {
    const deadline = closingFrameOf([contenderOf(finisher)]) ?? Infinity;
    for (const player of this.players) {
      if (deadline < (player.field.deadline ?? 0)) player.shortenRound(deadline);
    }
  }

  private moveBall(): void {
    const { pong } = this;
    if (!pong) return;
    const [left, right] = pong.players;
    for (let step = pong.step(this.frame); step; step = pong.step(this.frame)) {
      const { rally, goal } = step;
      this.events.push({ event: 'ball', rally, paddles: [left.field.paddle, right.field.paddle] });
      if (goal) this.attacks.sendGoal(goal.scorer, goal.keeper, this.frame);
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
