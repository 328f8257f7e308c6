// What goes into a room, and what comes out of it.

import type { MatchRecord } from '../../rules/round/match/match.ts';
import type { RoundRecord } from '../../rules/round/record.ts';
import type { RoundSettings } from '../../rules/round/settings.ts';
import type { UpPacket } from '../../signalling/netcode/stream/up-packet.ts';
import type { Command, CommandData } from '../../signalling/protocol/commands.ts';
import type { Refusal } from '../../signalling/protocol/errors.ts';
import type { Dismissal, RoomEvent } from '../../signalling/protocol/events.ts';
import type { Log } from '../log.ts';
import type { SavedRound } from '../ports.ts';
import type { BallStep, FieldStep } from '../round/events.ts';
import type { Game } from '../round/game.ts';
import type { Entrant } from '../round/player.ts';

export type JoinRequest = Omit<CommandData<'room:join'>, 'roomId'>;

export interface Arrival {
  /** Its names have been checked, and its display name tidied. */
  readonly request: JoinRequest;
  readonly connection: number;
}

/** A command from someone who is in the room already. */
export type PersonCommand = Exclude<Command, { event: 'room:join' | 'room:add_player' }>;

export type RoomCommand =
  | ({ readonly type: 'join' } & Arrival)
  | { readonly type: 'command'; readonly personId: string; readonly command: PersonCommand }
  | { readonly type: 'packet'; readonly personId: string; readonly packet: UpPacket }
  /** A connection has gone, with everyone on it: by accident, or to another room. */
  | { readonly type: 'drop' | 'leave'; readonly connection: number }
  | { readonly type: 'round stored'; readonly round: number; readonly saved: SavedRound | null }
  | { readonly type: 'room saved'; readonly round: number }
  /** The server itself has stood still from `since` until now. */
  | { readonly type: 'gap'; readonly since: number }
  | { readonly type: 'shut'; readonly reason: Dismissal };

/** What a room sends out. One with a `personId` is for that person, and the rest are for everyone. */
export type RoomMessage =
  | RoomEvent
  | FieldStep
  | BallStep
  | { readonly event: 'released'; readonly personId: string; readonly reason: Dismissal | null }
  | { readonly event: 'warned'; readonly personId: string; readonly refusal: Refusal };

export type RoomOutput =
  | RoomMessage
  | { readonly event: 'admitted'; readonly personId: string; readonly token: string }
  /** To be answered by `round stored`. */
  | { readonly event: 'store round'; readonly round: number; readonly record: RoundRecord }
  | { readonly event: 'store match'; readonly record: MatchRecord }
  /** To be answered by `room saved`. */
  | { readonly event: 'save room'; readonly round: number };

/**
 * What a step of a room may use beside the room's value. A step throws any refusal before it uses
 * `log` or the game, and what it has emitted is dropped, so a refused command changes nothing.
 */
export interface Context {
  readonly now: number;
  /** The latest round. It is null before the first, and after a restart of the server. */
  game(): Game | null;
  startGame(settings: RoundSettings, entrants: readonly Entrant[]): Game;
  emit(output: RoomOutput): void;
  readonly log: Log;
  newToken(): string;
  /** The outside bots on offer. */
  readonly engines: readonly string[];
  /** In all the server's rooms. */
  countBots(): number;
  countOutsideBots(): number;
}
