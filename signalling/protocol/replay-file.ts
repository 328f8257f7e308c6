import * as v from 'valibot';
import { MODE_NAMES, MODES } from '../../rules/round/mode.ts';
import { ARENA, UNIT } from '../../rules/pong/arena.ts';
import { FRAMES_PER_STEP, STEEPEST_ANGLE } from '../../rules/pong/ball.ts';
import { BALL_EVENTS } from '../../rules/pong/rally.ts';
import { FINISH_REASONS, MAX_ROUND_FRAMES } from '../../rules/round/record.ts';
import { DIGITS_PER_TEN_MOVE, readTenMoves, REPLAY_HEADER } from '../../rules/replay/format.ts';
import type { RoundReplay, TenReplay } from '../../rules/replay/format.ts';
import { seek, trackOf, type Track } from '../../rules/replay/playback.ts';
import { conflictIn } from '../../rules/round/settings.ts';
import { gamesOf, MAX_TEN_MOVES, type TenGame } from '../../rules/ten/game.ts';
import { describeIssue, SETTINGS_SCHEMA, wholeNumber } from './schemas.ts';
import { NAME_PATTERN, parseDisplayName } from './names.ts';
import { decodeText } from './text-file.ts';
import { hasTrueResult } from '../../rules/replay/result.ts';

export const MAX_REPLAY_BYTES = 16 * 1024 * 1024;

/** A replay that has been played through and found to be whole, or why it is not. */
export type OpenedReplay =
  | { readonly kind: 'round'; readonly replay: RoundReplay; readonly tracks: readonly Track[] }
  | { readonly kind: 'ten'; readonly replay: TenReplay; readonly games: readonly TenGame[] }
  | { readonly kind: 'refused'; readonly reason: string };

const header = { format: v.string(), version: wholeNumber(1), rules: wholeNumber(1) };
const word = wholeNumber(0, 2 ** 32 - 1);
/** A field may run a little ahead of the round's clock. */
const LAST_FRAME = MAX_ROUND_FRAMES + 1000;
const MOST_BALL_STEPS = Math.ceil(LAST_FRAME / FRAMES_PER_STEP);
const MOST_SEATS = Math.max(...MODE_NAMES.map((mode) => MODES[mode].maxSeats));
const frame = wholeNumber(0, LAST_FRAME);
const position = wholeNumber(0, ARENA.width * UNIT);
const name = v.pipe(v.string(), v.regex(NAME_PATTERN));
const displayName = v.optional(
  v.pipe(
    v.string(),
    v.check((text) => 'name' in parseDisplayName(text)),
  ),
);
const count = wholeNumber(0);
const common = {
  ...header,
  date: v.pipe(v.string(), v.isoTimestamp()),
  seed: v.tuple([word, word, word, word]),
};

/** The length is checked first, so that an endless list is refused before any item is looked at. */
function listOfAtMost<Item>(
  most: number,
  item: v.GenericSchema<unknown, Item>,
): v.GenericSchema<unknown, Item[]> {
  const isShortEnough = (list: unknown): boolean => !Array.isArray(list) || list.length <= most;
  return v.pipe(
    v.custom<unknown[]>(isShortEnough, `There are more than ${most} entries`),
    v.array(item),
  );
}

const SCHEMA = v.variant('kind', [
  v.object({
    ...common,
    kind: v.literal('round'),
    settings: SETTINGS_SCHEMA,
    winner: v.nullable(count),
    reason: v.picklist(FINISH_REASONS),
    seats: listOfAtMost(
      MOST_SEATS,
      v.object({
        name,
        driver: v.picklist(['page', 'plain', 'bot']),
        place: wholeNumber(1),
        frames: frame,
        score: count,
        lines: count,
        pieces: count,
        journal: v.string(),
      }),
    ),
    ball: listOfAtMost(
      MOST_BALL_STEPS,
      v.tuple([
        frame,
        v.picklist(BALL_EVENTS),
        position,
        position,
        v.picklist([-1, 1]),
        wholeNumber(-STEEPEST_ANGLE, STEEPEST_ANGLE),
      ]),
    ),
    scorers: listOfAtMost(MOST_BALL_STEPS, wholeNumber(0, 1)),
  }),
  v.object({
    ...common,
    kind: v.literal('ten'),
    name,
    displayName,
    score: count,
    moves: v.pipe(
      v.string(),
      v.maxLength(MAX_TEN_MOVES * DIGITS_PER_TEN_MOVE, 'There are more moves than any game has'),
      v.regex(/^\d*$/),
    ),
  }),
]);

export const TOO_LARGE = refused(
  `That file is too large: no replay is above ${MAX_REPLAY_BYTES / 2 ** 20} MB.`,
);

export function openReplay(bytes: Uint8Array): OpenedReplay {
  if (bytes.length > MAX_REPLAY_BYTES) return TOO_LARGE;
  const decoded = decodeText(bytes);
  if (typeof decoded !== 'string')
    return refused(`That file is not a Red Tetris replay: ${decoded.fault}.`);
  const text = decoded.trim();
  const json = parseJson(text);
  if (json === undefined) return refused(whyNotJson(text));
  if (!v.is(v.object({ format: v.literal(REPLAY_HEADER.format) }), json)) {
    return refused('That file is JSON, but not a Red Tetris replay.');
  }
  if (v.is(v.object(header), json) && isNewer(json)) {
    return refused('That replay was made by a newer Red Tetris. Upgrade the server to watch it.');
  }
  const result = v.safeParse(SCHEMA, json, { abortEarly: true });
  if (!result.success) return damaged(describeIssue(result.issues[0]));
  return result.output.kind === 'ten' ? openTen(result.output) : openRound(result.output);
}

function openRound(replay: RoundReplay): OpenedReplay {
  const { settings, seats, winner } = replay;
  const { minSeats, maxSeats } = MODES[settings.mode];
  if (conflictIn(settings)) return damaged('its settings do not go together');
  if (seats.length < minSeats || seats.length > maxSeats || (winner ?? 0) >= seats.length) {
    return damaged(`its players do not fit the ${settings.mode} mode`);
  }
  const tracks: Track[] = [];
  for (const seat of seats) {
    const track = trackOf(replay, seat);
    if (!track) return damaged(`the moves of ${seat.name} do not give the recorded score`);
    tracks.push(track);
  }
  const fields = tracks.map((track) => seek(track, track.frames).field);
  if (!hasTrueResult(replay, fields)) return damaged('its moves do not give the recorded result');
  return { kind: 'round', replay, tracks };
}

function openTen(replay: TenReplay): OpenedReplay {
  const games = gamesOf(replay.seed, readTenMoves(replay.moves));
  return games && games.at(-1)?.score === replay.score
    ? { kind: 'ten', replay, games }
    : damaged('its moves do not give the recorded score');
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function whyNotJson(text: string): string {
  if (text === '') return 'That file is empty.';
  return text.startsWith('{') && text.includes(REPLAY_HEADER.format)
    ? 'That replay is cut off or damaged: it is not whole JSON. Download it again.'
    : 'That file is not a Red Tetris replay: it is not JSON.';
}

function isNewer({ version, rules }: { version: number; rules: number }): boolean {
  return version > REPLAY_HEADER.version || rules > REPLAY_HEADER.rules;
}

function damaged(fault: string): OpenedReplay {
  return refused(`That replay is damaged: ${fault}.`);
}

function refused(reason: string): OpenedReplay {
  return { kind: 'refused', reason };
}
