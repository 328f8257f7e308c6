import type { Departure, OwnEnding } from '../../rules/field/events.ts';
import type { Cell, Piece, PieceType } from '../../rules/field/piece.ts';
import type { Setup } from '../../rules/field/setup.ts';
import type { SkillName } from '../../rules/round/rating.ts';
import type { Occupant } from '../../rules/round/record.ts';
import type { RoundSettings } from '../../rules/round/settings.ts';
import type { MatchResult, MatchState } from './match.ts';
import type { Emote, Identity } from './people.ts';
import type { RoomError } from './refusals.ts';
import type { RoundResult } from './result.ts';

export type { RoomError };
export type Phase = 'waiting' | 'running' | 'finished';

/** What a host can change about the next round. */
export type PlayChange = 'match' | 'rules' | 'teams' | 'edges';

export interface PlayerInfo extends Identity {
  readonly id: string;
  /** No other player in the room has it. */
  readonly colour: number;
  readonly isAlive: boolean;
  readonly isReady: boolean;
  /** What took their Ready away, until they give it again or a round starts. */
  readonly readyClearedBy: PlayChange | null;
  readonly isConnected: boolean;
  readonly isBot: boolean;
  /** Whether they play on the TV's picture, with their own screen as a bare controller. */
  readonly isController: boolean;
  readonly botLevel: number | null;
  /** An outside bot's program, by the name that the operator gave it. */
  readonly engine: string | null;
  /** Rounds won in this room. */
  readonly wins: number;
  /** In percent. */
  readonly handicap: number;
  /** For the next round. A running one has each seat's in its setup. */
  readonly edge: number;
  readonly team: number | null;
  /** What they have said of themselves. */
  readonly skill: SkillName | null;
  /** Whether the room has seen them play, after which their word on their skill has no effect. */
  readonly isRated: boolean;
  /** The rival picked for this player's attacks, if any. */
  readonly targetPlayerId: string | null;
  /** While the seat is held for a dropped player: how long from this message on. */
  readonly graceMs: number | null;
  /** In a running duel: how many more times a lost connection is waited for. */
  readonly dropsLeft: number | null;
}

export interface WatcherInfo extends Identity {
  readonly id: string;
  /** Those who do get their seats in the order of the list. */
  readonly wantsSeat: boolean;
  readonly isTv: boolean;
  /** Only a watcher who hosts is kept in the list while away. */
  readonly isConnected: boolean;
}

export interface RoomState extends RoundSettings {
  readonly phase: Phase;
  /** How many rounds have been started. */
  readonly round: number;
  /** Of the running round, or else the last. A party's pairings are duels. */
  readonly roundMode: RoundSettings['mode'];
  readonly match: MatchState | null;
  readonly hostPlayerId: string | null;
  /** Whose the host's role is. While they are away, the host only stands in for them. */
  readonly ownerPlayerId: string | null;
  /** The watcher who made the room to host it. Until it is touched, anyone may take that role. */
  readonly tv: { readonly playerId: string; readonly isTouched: boolean } | null;
  readonly listed: boolean;
  readonly locked: boolean;
  readonly autoEdge: boolean;
  /** Whether all play as one team against a boss, and which bot that is. */
  readonly together: boolean;
  readonly bossPlayerId: string | null;
  readonly players: readonly PlayerInfo[];
  readonly watchers: readonly WatcherInfo[];
  readonly closed: { readonly reason: Departure; readonly playerName: string } | null;
  readonly closedBy: { readonly playerId: string; readonly displayName: string } | null;
  readonly pausedByPlayerId: string | null;
  /** Whose pad has gone, if that is why the round was paused. */
  readonly lostPadPlayerId: string | null;
  /** Who has won the running round already, alone or with their team, and can leave it freely. */
  readonly certainWinnerId: string | null;
  /** Once a party's guests are all ready: how long from now until they may start without the host. */
  readonly guestsMayStartInMs: number | null;
  /** Whether the last round has no result, because the server stopped during it. */
  readonly wasVoided: boolean;
  /** The last round's, while the phase is `finished`. */
  readonly result: RoundResult | null;
}

/** A row of `GET /-/api/rooms`. */
export interface ListedRoom extends RoundSettings {
  readonly roomId: string;
  readonly phase: Phase;
  readonly hostName: string;
  readonly hostDisplayName: string;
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
  readonly holdUsed: boolean;
  readonly pending: number;
  /** The pending rows, oldest first, with the frame from which they may enter. */
  readonly pendingDue: readonly { readonly rows: number; readonly frame: number }[];
  readonly score: number;
  readonly lines: number;
  readonly level: number;
  readonly pieces: number;
  /** Rows made so far, before cancelling. */
  readonly attack: number;
  /** How many locks in a row have cleared lines. */
  readonly combo: number;
  readonly backToBack: boolean;
  /** The count of the back-to-back chain: 0 at its first difficult clear. */
  readonly chain: number;
  readonly falls: number;
  /** While the player has fallen: the frame on which they are back. */
  readonly returnFrame: number | null;
  /** The frame on which the round's time is up. */
  readonly deadline: number | null;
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

/** Who is in a seat, and under which rules, for the length of a round. */
export interface SeatHeader extends Occupant {
  readonly id: string;
  readonly setup: Setup;
}

/** Opens a round's packed stream: at its start, and again after each join. */
export interface StreamHeader {
  /** The first byte of every packet of this stream, both ways. */
  readonly stream: number;
  /** Counts the room's rounds from 1. */
  readonly round: number;
  readonly settings: RoundSettings;
  readonly seats: readonly SeatHeader[];
  /** The receiver's own, or null for someone who only watches. */
  readonly seat: number | null;
}

/** Why the authority took a member out of its room. The socket stays open. */
export type Dismissal = 'replaced' | 'removed' | 'idle' | 'failed';

/** What has become of someone who has a seat, or waits for one. They may be gone from the room. */
export interface PresenceChange extends Pick<PlayerInfo, 'displayName' | 'face'> {
  readonly playerId: string;
  /** Only someone who has a seat has one. */
  readonly colour?: number;
  readonly change: 'joined' | 'away' | 'back' | 'left';
}

/** The data of each message about a room, without the `roomId` and `revision` that all carry. */
export interface RoomEventData {
  'room:joined': { readonly playerId: string; readonly token: string };
  'room:state': RoomState;
  'room:dismissed': { readonly reason: Dismissal; readonly playerId: string };
  'room:player_joined': { readonly playerId: string };
  'room:presence': PresenceChange;
  'room:reaction': { readonly playerId: string; readonly emote: Emote };
  'host:changed': { readonly hostPlayerId: string };
  'game:started': { readonly playerIds: readonly string[]; readonly startsInMs: number };
  'game:penalty': {
    readonly sourcePlayerId: string;
    readonly targetPlayerId: string;
    readonly lines: number;
  };
  'game:player_eliminated': {
    readonly playerId: string;
    readonly reason: Exclude<OwnEnding, 'goal'>;
  };
  'game:knockout': { readonly playerId: string; readonly byPlayerId: string | null };
  'game:finished': RoundResult;
  'match:finished': MatchResult;
  'game:paused': { readonly playerId: string; readonly graceMs: number };
  'game:resumed': { readonly playerId: string; readonly startsInMs: number };
  'game:state': { readonly playerId: string; readonly state: PlainFieldState };
  'game:spectrum': { readonly playerId: string; readonly heights: readonly number[] };
  'pong:state': PlainPongState;
  'game:stream': StreamHeader & { readonly playerId: string };
}

export type RoomEventName = keyof RoomEventData;

type Tagged<Extra> = {
  [Name in RoomEventName]: { readonly event: Name; readonly data: RoomEventData[Name] & Extra };
}[RoomEventName];

export type RoomEvent = Tagged<unknown>;

export type ServerMessage =
  | Tagged<{ readonly roomId: string; readonly revision: number }>
  | { readonly event: 'room:error'; readonly data: RoomError }
  /** The answer to a packed join of another version: the page must reload. */
  | { readonly event: 'server:upgraded'; readonly data: { readonly version: number } }
  /** Whether results reach the disk. It is sent when that changes. */
  | { readonly event: 'server:storing'; readonly data: { readonly storing: boolean } }
  | { readonly event: 'server:stopping'; readonly data: { readonly message: string } };
