import type { Action } from '../rules/field/action.ts';
import type { FieldView } from '../rules/field/field.ts';
import type { Paddle } from '../rules/pong/paddle.ts';
import type { Rally } from '../rules/pong/rally.ts';
import type { Seed } from '../rules/random.ts';
import type { MatchRecord } from '../rules/round/match/match.ts';
import type { RoundRecord } from '../rules/round/record.ts';
import type { Setup } from '../rules/field/setup.ts';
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
  readonly pong: { readonly rally: Rally; readonly paddle: Paddle } | null;
}

/** Plays one seat for one round. */
export interface Bot {
  /** Called once a frame while the round runs, and must return at once: the actions to play now. */
  play(sight: BotSight): readonly Action[];
  /** The round is over, or the bot has left it. */
  stop(): void;
}

export interface BotOrder {
  readonly level: number;
  readonly setup: Setup;
  readonly seat: number;
  /** For the bot's own whims. It is not the round's seed. */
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
  readonly hireBot: (order: BotOrder) => Bot;
}
