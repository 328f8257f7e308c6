/** One kind of file in the data folder. */
export interface Schema {
  readonly fileName: string;
  /** Four letters in the file's header, which say whose it is. */
  readonly applicationId: number;
  /** Migration n takes a file from version n to n + 1. A released one is never edited. */
  readonly migrations: readonly string[];
}

// The column `board` holds a leaderboard's name, and each `name` is a display name.
const RECORDS_MIGRATIONS = [
  `
  CREATE TABLE rounds (
    id INTEGER PRIMARY KEY,
    replay_id TEXT NOT NULL UNIQUE,
    date TEXT NOT NULL,
    -- A row of the recent rounds, as JSON. Null for Ten by Ten.
    summary TEXT
  );
  CREATE TABLE replays (
    round INTEGER PRIMARY KEY REFERENCES rounds ON DELETE CASCADE,
    bytes INTEGER NOT NULL,
    file TEXT NOT NULL
  );
  CREATE TABLE players (
    name TEXT NOT NULL,
    round INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
    -- 1 for a win in a ranked duel, 0 for a loss, otherwise null.
    won INTEGER,
    PRIMARY KEY (name, round)
  ) WITHOUT ROWID;
  CREATE INDEX players_by_round ON players (round);

  -- Every ranked result, so that a name's next best can follow one that is removed.
  CREATE TABLE results (
    round INTEGER PRIMARY KEY REFERENCES rounds ON DELETE CASCADE,
    board TEXT NOT NULL,
    name TEXT NOT NULL,
    merit INTEGER NOT NULL,
    score INTEGER NOT NULL,
    time_ms INTEGER NOT NULL,
    lines INTEGER NOT NULL,
    is_best INTEGER NOT NULL DEFAULT 0
  );
  CREATE INDEX results_by_name ON results (name, board, merit DESC, round);
  CREATE INDEX leaderboards ON results (board, merit DESC, round) WHERE is_best = 1;

  CREATE TABLE duels (name TEXT PRIMARY KEY, wins INTEGER NOT NULL, losses INTEGER NOT NULL);
  CREATE INDEX duels_by_wins ON duels (wins DESC, losses, name);

  CREATE TABLE ten_games (
    id TEXT PRIMARY KEY,
    seed TEXT NOT NULL,
    moves TEXT NOT NULL,
    score INTEGER NOT NULL,
    ended INTEGER NOT NULL,
    touched_at INTEGER NOT NULL,
    -- The answer to the high score's entry, as JSON, once it has been made.
    entry TEXT
  );
  `,
  `
  CREATE TABLE matches (
    id INTEGER PRIMARY KEY,
    match_id TEXT NOT NULL UNIQUE,
    date TEXT NOT NULL,
    -- Its format, its players and its rounds' replay ids, as JSON.
    summary TEXT NOT NULL
  );

  -- For a week's leaderboards, and for a name's runs in order.
  CREATE INDEX rounds_by_date ON rounds (date);
  CREATE INDEX results_by_board ON results (board, name, round, merit);
  `,
];

export const RECORDS: Schema = {
  fileName: 'records.sqlite',
  applicationId: 0x52656454, // "RedT"
  migrations: RECORDS_MIGRATIONS,
};

/** Rooms have a file of their own, so that no backup of the records holds a room's code. */
export const ROOMS: Schema = {
  fileName: 'rooms.sqlite',
  applicationId: 0x52656452, // "RedR"
  migrations: ['CREATE TABLE rooms (id TEXT PRIMARY KEY, json TEXT NOT NULL)'],
};
