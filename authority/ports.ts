import type { Action } from '../rules/field/action.ts';
import type { FieldView } from '../rules/field/field.ts';
import type { Paddle } from '../rules/pong/paddle.ts';
import type { Rally } from '../rules/pong/rally.ts';
import type { Seed } from '../rules/random.ts';
import type { MatchRecord } from '../rules/round/match/match.ts';
import type { RoundRecord } from '../rules/round/record.ts';
import type { Setup } from '../rules/field/setup.ts';
import type { BotFault } from '../signalling/protocol/bot-faults.ts';
import type { Log } from './log.ts';

export interface SavedRound {
  readonly replayId: string;
  /** Each seat's place on its leaderboard, or null where the result is not ranked. */
  readonly ranks: readonly (number | null)[];
}

/** What a person in the bot's seat would see. */
export interface BotSight {
  /** The round's frame, which stands still in a pause. */
  readonly frame: number;
  /** With the previews and no more. */
  readonly field: FieldView;
  /** As in a `Field`. A person could count both. */
  readonly drawn: number;
  readonly streak: number;
  readonly pong: { readonly rally: Rally; readonly paddle: Paddle } | null;
}

export interface BotFailure {
  readonly fault: BotFault;
  /** For the log alone. */
  readonly detail: string | null;
}

/** Plays one seat for one round. */
export interface Bot {
  /** Set once it can play no more. Only an outside bot can fail. */
  readonly failure?: BotFailure | null;
  /** Called once a frame while the round runs, and must return at once: the actions to play now. */
  play(sight: BotSight): readonly Action[];
  /** The round is over, or the bot has left it. */
  stop(): void;
}

export interface BotOrder {
  readonly level: number;
  /** One of the `engines`, or null for the built-in bot. */
  readonly engine: string | null;
  readonly setup: Setup;
  readonly seat: number;
  /** For the bot's own random choices. It is not the round's seed. */
  readonly seed: Seed;
}

/** All that the rooms need from the world outside, so that a whole game can run in one test. */
export interface Ports {
  /** A monotonic clock, in ms. */
  readonly now: () => number;
  /** The time of day in ms, for what outlives the process. */
  readonly today: () => number;
  readonly log: Log;
  readonly newSeed: () => Seed;
  /** An unguessable string. */
  readonly newToken: () => string;
  /** Calls back once the round is on disk, or with null if it could not be stored. */
  readonly saveRound: (record: RoundRecord, done: (saved: SavedRound | null) => void) => void;
  readonly saveMatch: (record: MatchRecord) => void;
  /** Calls back once the room is on disk, or the disk has failed. */
  readonly saveRoom: (id: string, json: string, done: () => void) => void;
  readonly removeRoom: (id: string) => void;
  /** The names of the programs that the operator offers as bots. */
  readonly engines: readonly string[];
  readonly hireBot: (order: BotOrder) => Bot;
}
