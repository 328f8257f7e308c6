// A room as one immutable value of plain data. Times are in ms on the authority's monotonic clock.

import type { Departure } from '../../rules/field/events.ts';
import type { Counts } from '../../rules/round/end-rules.ts';
import type { Match, MatchChoice } from '../../rules/round/match/match.ts';
import type { Totals } from '../../rules/round/match/totals.ts';
import type { Mode, ModeName } from '../../rules/round/mode.ts';
import type { Rating, SkillName } from '../../rules/round/rating.ts';
import { resolveRules, type RoundSettings } from '../../rules/round/settings.ts';
import type { PlayChange } from '../../signalling/protocol/events.ts';
import type { RoundResult } from '../../signalling/protocol/result.ts';
import type { Contestant } from '../../signalling/protocol/match.ts';
import type { Identity } from '../../signalling/protocol/people.ts';

/** What a room remembers of anyone, also while they are gone. */
export interface Profile extends Identity {
  /** Never used twice in a room, so a result cannot name the wrong player. */
  readonly id: string;
  /** Unique among the players. For anyone else it is only a wish. */
  readonly colour: number;
  readonly wins: number;
  /** In percent. */
  readonly handicap: number;
  /** Set by hand. With automatic edges, the rating counts in its place. */
  readonly edge: number;
  readonly skill: SkillName | null;
  readonly rating: Rating;
  /** Every player has one while the room has teams, and otherwise nobody does. */
  readonly team: number | null;
}

export type Names = Pick<Profile, 'name' | 'displayName'>;

export type Presence =
  | {
      readonly state: 'here';
      readonly connection: number;
      readonly driver: 'page' | 'plain';
      readonly isTv: boolean;
    }
  /** A drop is not a leave: the person's place is held, for a time that goes by the cause. */
  | {
      readonly state: 'away';
      readonly since: number;
      readonly cause: 'drop' | 'drop while alone' | 'restart';
    };

/** `queued` is a watcher who takes the next seat that is free between rounds. */
export type Role = 'player' | 'queued' | 'watcher';

export interface Person extends Profile {
  readonly kind: 'person';
  readonly tokenHash: string;
  readonly role: Role;
  readonly presence: Presence;
  /** It outlasts a drop, but counts only while they are here. */
  readonly readySince: number | null;
  readonly readyClearedBy: PlayChange | null;
  readonly wantsController: boolean;
}

export interface Bot extends Profile {
  readonly kind: 'bot';
  readonly role: 'player';
  readonly level: number;
  /** The operator's program that plays it, or null for the built-in bot. */
  readonly engine: string | null;
}

export type Member = Person | Bot;

/** Someone who is no longer in the room. Their name is free, and their token gives the rest back. */
export interface FormerPerson extends Profile {
  readonly tokenHash: string;
  readonly role: Role;
  readonly departure: Departure | 'removed';
}

/** A member's place in one round. */
export interface Seat {
  readonly memberId: string;
  readonly isAlive: boolean;
  /** Whether they have won already, while the round goes on. */
  readonly hasWon: boolean;
  readonly targetId: string | null;
  /** How often a lost connection has paused this round. */
  readonly drops: number;
}

interface Pause {
  readonly byId: string;
  /** The player at their screen whose pad has gone, if that is why. */
  readonly lostPadId: string | null;
}

export interface Running {
  readonly name: 'running';
  /** One that was asked for. A dropped duellist stops a round without asking. */
  readonly pause: Pause | null;
  /** Whose return or request the next resume is put down to. */
  readonly resumerId: string;
  readonly resumedAt: number;
  /** A drop before this time is the server's own fault. */
  readonly dropsCountFrom: number;
}

/** A round is decided, then stored, then saved with the room's tally, and only then announced. */
export type Stage =
  | { readonly name: 'waiting'; readonly wasVoided: boolean }
  | Running
  | { readonly name: 'storing' | 'saving'; readonly result: RoundResult }
  | { readonly name: 'finished'; readonly result: RoundResult; readonly endedAt: number };

/** The time between two rounds of a match. */
export interface Intermission {
  readonly since: number;
  /** The host's has no end. */
  readonly hold: { readonly byId: string; readonly until: number | null } | null;
  /** Whether a guest has used the one hold that the guests have between them. */
  readonly wasHeld: boolean;
}

export interface RoomMatch {
  /** Names it in the records. */
  readonly id: string;
  readonly progress: Match;
  readonly contestants: readonly Contestant[];
  /** Of those of its rounds that were stored. */
  readonly replayIds: readonly string[];
  readonly totals: readonly Totals[];
  readonly intermission: Intermission | null;
  /** Null until it is decided. */
  readonly championIds: readonly string[] | null;
}

export type Teaming =
  { readonly kind: 'none' | 'teams' } | { readonly kind: 'together'; readonly bossId: string };

export interface Closure {
  readonly reason: Departure;
  readonly by: Pick<Profile, 'id' | 'name' | 'displayName'>;
}

export interface RoomData {
  readonly id: string;
  readonly settings: RoundSettings;
  /** What the settings' mode stands for. A room keeps it for life. */
  readonly mode: Mode;
  /** What Start starts. Null is a lone round. */
  readonly matchChoice: MatchChoice | null;
  /** The latest one. */
  readonly match: RoomMatch | null;
  readonly teaming: Teaming;
  readonly autoEdge: boolean;
  readonly isListed: boolean;
  readonly isLocked: boolean;
  /** Set by a duellist's departure, for as long as someone is left who could reopen the room. */
  readonly closure: Closure | null;
  /** Players in the order in which they were seated, and watchers in that of their arrival. */
  readonly members: readonly Member[];
  /** The one who went longest ago comes first. */
  readonly former: readonly FormerPerson[];
  /** How many ids have been given out. */
  readonly arrivals: number;
  /** Whose the host's role is, and who has it now: someone else stands in while they are away. */
  readonly ownerId: string | null;
  readonly hostId: string | null;
  /** The watcher who made the room in order to host it, and whether it has given any command yet. */
  readonly tv: { readonly playerId: string; readonly isTouched: boolean } | null;
  /** How many rounds have been started, which is also the number of the latest. */
  readonly rounds: number;
  /** Of the latest round, which a match may have given another mode or end rule than the room's. */
  readonly roundModeName: ModeName;
  readonly roundMode: Mode;
  readonly roundCounts: Counts;
  readonly seats: readonly Seat[];
  readonly stage: Stage;
  /** When anyone last joined or gave a command, or a round last ran. */
  readonly activeAt: number;
}

export function emptyRoom(id: string, settings: RoundSettings, now: number): RoomData {
  const { mode, referee } = resolveRules(settings);
  return {
    id,
    settings,
    mode,
    matchChoice: null,
    match: null,
    teaming: { kind: 'none' },
    autoEdge: false,
    isListed: false,
    isLocked: false,
    closure: null,
    members: [],
    former: [],
    arrivals: 0,
    ownerId: null,
    hostId: null,
    tv: null,
    rounds: 0,
    roundModeName: settings.mode,
    roundMode: mode,
    roundCounts: referee.counts,
    seats: [],
    stage: { name: 'waiting', wasVoided: false },
    activeAt: now,
  };
}

/** `holderId` names a host who is holding it already. */
export function intermissionFrom(now: number, holderId: string | null = null): Intermission {
  const hold = holderId === null ? null : { byId: holderId, until: null };
  return { since: now, hold, wasHeld: false };
}

export function isBetweenRounds({ stage }: RoomData): boolean {
  return stage.name === 'waiting' || stage.name === 'finished';
}

export function awaitsDisk({ stage }: RoomData): boolean {
  return stage.name === 'storing' || stage.name === 'saving';
}

/** Whether the running round waits for this member when they drop. It need not for its winner. */
export function isWaitedFor(room: RoomData, id: string): boolean {
  return room.roundMode.dropPauses && runningSeatOf(room, id)?.hasWon === false;
}

/** The member's seat, if a round is running and they are in it. */
export function runningSeatOf(room: RoomData, id: string): Seat | undefined {
  if (room.stage.name !== 'running') return undefined;
  return room.seats.find(({ memberId }) => memberId === id);
}
