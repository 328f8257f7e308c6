import type { EndReason } from '../../rules/field/field.ts';
import type { Cell, Piece, PieceType } from '../../rules/field/piece.ts';
import type { FinishReason } from '../../rules/round/record.ts';
import type { RoundSettings } from '../../rules/round/settings.ts';
import type { ErrorCode } from './errors.ts';
import type { Setup } from '../../rules/field/setup.ts';

export type Phase = 'waiting' | 'running' | 'finished';
export type Departure = 'left' | 'timeout';

export interface PlayerInfo {
  readonly id: string;
  readonly name: string;
  readonly isAlive: boolean;
  readonly isReady: boolean;
  readonly isConnected: boolean;
  readonly isBot: boolean;
  readonly botLevel: number | null;
  /** Rounds won in this room. */
  readonly wins: number;
  /** In percent. */
  readonly handicap: number;
  /** The rival picked for this player's attacks, if any. */
  readonly targetPlayerId: string | null;
  /** While the seat is held for a dropped player: how long from this message on. */
  readonly graceMs: number | null;
}

export interface WatcherInfo {
  readonly id: string;
  readonly name: string;
  readonly wantsSeat: boolean;
}

export interface Standing {
  readonly playerId: string;
  readonly name: string;
  /** From 1. Equals share theirs. */
  readonly place: number;
  readonly score: number;
  readonly lines: number;
  readonly pieces: number;
  readonly attack: number;
  /** How long this player's field lasted. */
  readonly timeMs: number;
  /** The place that this result has on its leaderboard, if it is ranked. */
  readonly rank: number | null;
}

export interface RoundResult {
  readonly winnerPlayerId: string | null;
  readonly reason: FinishReason;
  /** Null if the round could not be stored. */
  readonly replayId: string | null;
  /** In seat order. */
  readonly standings: readonly Standing[];
}

export interface RoomState extends RoundSettings {
  readonly phase: Phase;
  readonly hostPlayerId: string | null;
  readonly listed: boolean;
  readonly players: readonly PlayerInfo[];
  readonly watchers: readonly WatcherInfo[];
  readonly closed: { readonly reason: Departure; readonly playerName: string } | null;
  /** The last round's, while the phase is `finished`. */
  readonly result: RoundResult | null;
}

/** A row of `GET /-/api/rooms`. */
export interface ListedRoom extends RoundSettings {
  readonly roomId: string;
  readonly phase: Phase;
  readonly hostName: string;
  readonly players: number;
  readonly seats: number;
  readonly watchers: number;
}

export interface PlainFieldState {
  readonly frame: number;
  readonly board: readonly string[];
  readonly above: readonly string[];
  readonly active: (Piece & { readonly cells: readonly Cell[] }) | null;
  readonly next: PieceType | null;
  readonly queue: readonly PieceType[];
  readonly hold: PieceType | null;
  readonly pending: number;
  readonly score: number;
  readonly lines: number;
  readonly level: number;
  readonly pieces: number;
  readonly isAlive: boolean;
  readonly lastSequence: number;
}

export interface PlainPongState {
  readonly ball: { readonly x: number; readonly y: number };
  readonly paddles: readonly [number, number];
  readonly goals: readonly [number, number];
  readonly serving: boolean;
  readonly vanish: boolean;
}

/** Opens a round's packed stream: at its start, and again after each join. */
export interface StreamHeader {
  /** The first byte of every packet of this stream, both ways. */
  readonly stream: number;
  /** Counts the room's rounds from 1. */
  readonly round: number;
  readonly settings: RoundSettings;
  readonly seats: readonly { readonly id: string; readonly name: string; readonly setup: Setup }[];
  /** The receiver's own, or null for someone who only watches. */
  readonly seat: number | null;
}

/** Why the authority took a member out of its room. The socket stays open. */
export type Dismissal = 'replaced' | 'removed' | 'idle' | 'failed';

/** The data of each message about a room, without the `roomId` and `revision` that all carry. */
export interface RoomEventData {
  'room:joined': { readonly playerId: string; readonly token: string };
  'room:state': RoomState;
  'room:dismissed': { readonly reason: Dismissal };
  'host:changed': { readonly hostPlayerId: string };
  'game:started': { readonly playerIds: readonly string[]; readonly startsInMs: number };
  'game:penalty': {
    readonly sourcePlayerId: string;
    readonly targetPlayerId: string;
    readonly lines: number;
  };
  'game:player_eliminated': {
    readonly playerId: string;
    readonly reason: Exclude<EndReason, 'goal'>;
  };
  'game:finished': RoundResult;
  'game:paused': { readonly playerId: string; readonly graceMs: number };
  'game:resumed': { readonly playerId: string; readonly startsInMs: number };
  'game:state': { readonly playerId: string; readonly state: PlainFieldState };
  'game:spectrum': { readonly playerId: string; readonly heights: readonly number[] };
  'pong:state': PlainPongState;
  'game:stream': StreamHeader;
}

export type RoomEventName = keyof RoomEventData;

type Tagged<Extra> = {
  [Name in RoomEventName]: { readonly event: Name; readonly data: RoomEventData[Name] & Extra };
}[RoomEventName];

export type RoomEvent = Tagged<unknown>;

export interface RoomError {
  readonly event: string | null;
  readonly code: ErrorCode;
  readonly message: string;
  readonly roomId?: string;
  readonly revision?: number;
}

export type ServerMessage =
  | Tagged<{ readonly roomId: string; readonly revision: number }>
  | { readonly event: 'room:error'; readonly data: RoomError }
  /** The answer to a packed join of another version: the page must reload. */
  | { readonly event: 'server:upgraded'; readonly data: { readonly version: number } }
  | { readonly event: 'server:stopping'; readonly data: { readonly message: string } };
