import { isDeepStrictEqual } from 'node:util';
import type { ListedRoom, RoomState } from '../../signalling/protocol/events.ts';
import type { Ports } from '../ports.ts';
import { Game } from '../round/game.ts';
import { joinsEvening, recognise } from './admission.ts';
import type { Context, JoinRequest, RoomCommand, RoomOutput } from './context.ts';
import { describeRoom, listRoom } from './description.ts';
import { findMember, isHere, isPerson, peopleOf } from './members.ts';
import { outsideBotsOf } from './outside-bots.ts';
import { nextDeadline, passTime, reduce } from './reducer.ts';
import { awaitsDisk, isBetweenRounds, type RoomData } from './room-data.ts';
import { durablePartOf, type DurableRoom } from './saved-room.ts';

export interface RoomPorts extends Pick<
  Ports,
  'log' | 'newSeed' | 'newToken' | 'engines' | 'hireBot'
> {
  /** In all the server's rooms. */
  readonly countBots: () => number;
  readonly countOutsideBots: () => number;
}

/**
 * - `attended`: someone is connected.
 * - `held`: nobody is, but places are held for people who have only just dropped.
 * - `dormant`: no place is held, but someone who ran out of time may still come back.
 * - `over`: nobody is expected back, so the room can be removed.
 */
export type Attendance = 'attended' | 'held' | 'dormant' | 'over';

/** Owns a room's value and its live game. Only `apply` and `tick` move them, and say what happened. */
export class Room {
  #data: RoomData;
  #game: Game | null = null;
  #revision: number;
  #wakeAt = 0;

  constructor(
    data: RoomData,
    private readonly ports: RoomPorts,
    revision = 0,
  ) {
    this.#data = data;
    this.#revision = revision;
  }

  get id(): string {
    return this.#data.id;
  }

  /** Counts the changes to the room's value. */
  get revision(): number {
    return this.#revision;
  }

  /** The latest round, for streaming it. */
  get game(): Game | null {
    return this.#game;
  }

  /** The number of the latest round. */
  get round(): number {
    return this.#data.rounds;
  }

  /** A tick before this time would change nothing. */
  get wakeAt(): number {
    return this.#wakeAt;
  }

  get isPlaying(): boolean {
    return !isBetweenRounds(this.#data);
  }

  /** Whether a round is decided, and its result is on its way to the disk. Commands must wait. */
  get awaitsDisk(): boolean {
    return awaitsDisk(this.#data);
  }

  get botCount(): number {
    return this.#data.members.length - peopleOf(this.#data).length;
  }

  get outsideBotCount(): number {
    return outsideBotsOf(this.#data).length;
  }

  get attendance(): Attendance {
    const { members, former, ownerId } = this.#data;
    if (members.some(isHere)) return 'attended';
    if (members.some(isPerson)) return 'held';
    const isExpected = former.some(
      ({ id, role, departure }) => departure === 'timeout' && (role === 'player' || id === ownerId),
    );
    return isExpected && this.#data.mode.isLasting ? 'dormant' : 'over';
  }

  /** Throws a refusal, and then nothing has changed. */
  apply(command: RoomCommand, now: number): readonly RoomOutput[] {
    return this.step(now, (context) => reduce(this.#data, command, context));
  }

  tick(now: number): readonly RoomOutput[] {
    const outputs = this.step(now, (context) => passTime(this.#data, context));
    const gameWakesAt = this.#data.stage.name === 'running' ? this.#game?.wakeAt(now) : undefined;
    this.#wakeAt = Math.min(nextDeadline(this.#data, now), gameWakesAt ?? Infinity);
    return outputs;
  }

  isPlayer(id: string): boolean {
    return findMember(this.#data, id)?.role === 'player';
  }

  /** The id of the person whom a join's tokens name. */
  recognise(request: JoinRequest): string | null {
    return recognise(this.#data, request)?.known.id ?? null;
  }

  /**
   * Whether a stranger who asks to create a room of this name gets a new one in its place. That takes
   * a room that nobody is in or about to return to, and that is closed or has other settings.
   */
  givesWayTo(request: JoinRequest): boolean {
    const { settings, closure, isLocked } = this.#data;
    const isKept = peopleOf(this.#data).some(
      ({ presence }) => presence.state === 'here' || (presence.cause !== 'restart' && !closure),
    );
    const keys = ['mode', 'rule', 'ruleset', 'goal', 'level', 'custom'] as const;
    const differs = keys.some(
      (key) => request[key] !== undefined && !isDeepStrictEqual(request[key], settings[key]),
    );
    if (isKept || isLocked || joinsEvening(this.#data, request)) return false;
    return differs || closure !== null;
  }

  describe(now: number): RoomState {
    return describeRoom(this.#data, now);
  }

  listing(): ListedRoom | null {
    return listRoom(this.#data);
  }

  /** What must outlive the server, or null if nothing of this room does. */
  durablePart(now: number): DurableRoom | null {
    return this.#data.mode.isLasting ? durablePartOf(this.#data, now) : null;
  }

  /** Lets go of the bots of a round that will not be played to its end. */
  dispose(): void {
    this.#game?.stop();
  }

  private step(now: number, move: (context: Context) => RoomData): readonly RoomOutput[] {
    const { ports, id } = this;
    const outputs: RoomOutput[] = [];
    const next = move({
      now,
      game: () => this.#game,
      startGame: (settings, entrants) => {
        this.dispose();
        return (this.#game = new Game(settings, entrants, ports, now));
      },
      emit: (output) => outputs.push(output),
      log: (event, details) => ports.log(event, { room: id, ...details }),
      newToken: ports.newToken,
      engines: ports.engines,
      countBots: ports.countBots,
      countOutsideBots: ports.countOutsideBots,
    });
    if (next === this.#data) return outputs;
    this.#data = next;
    this.#revision++;
    this.#wakeAt = now;
    // Whatever ended a round is told together with its result.
    if (this.awaitsDisk) return outputs;
    return [...outputs, { event: 'room:state', data: describeRoom(next, now) }];
  }
}
