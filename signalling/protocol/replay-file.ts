import * as v from 'valibot';
import { hostsPong } from '../../rules/pong/arena.ts';
import { readTenMoves, REPLAY_HEADER } from '../../rules/replay/format.ts';
import type { RoundReplay, TenReplay } from '../../rules/replay/format.ts';
import { seek, trackOf, type Track } from '../../rules/replay/playback.ts';
import { hasTrueResult } from '../../rules/replay/result.ts';
import { MODES } from '../../rules/round/mode.ts';
import { conflictIn } from '../../rules/round/settings.ts';
import { gamesOf, type TenGame } from '../../rules/ten/game.ts';
import { HEADER_SCHEMA, replaySchemaOf } from './replay-schema.ts';
import { describeIssue } from './schemas.ts';
import { decodeText } from './text-file.ts';

export const MAX_REPLAY_BYTES = 16 * 1024 * 1024;

/** Why a file is refused, as a stable key for a page to word. */
export type ReplayFault = 'too_large' | 'empty' | 'not_replay' | 'cut_off' | 'newer' | 'damaged';

/** A replay that has been played through and found to be whole, or why it is not. */
export type OpenedReplay =
  | { readonly kind: 'round'; readonly replay: RoundReplay; readonly tracks: readonly Track[] }
  | { readonly kind: 'ten'; readonly replay: TenReplay; readonly games: readonly TenGame[] }
  | { readonly kind: 'refused'; readonly fault: ReplayFault; readonly reason: string };

const TOO_LARGE = refused(
  'too_large',
  `That file is too large: no replay is above ${MAX_REPLAY_BYTES / 2 ** 20} MB.`,
);

export function openReplay(bytes: Uint8Array): OpenedReplay {
  if (bytes.length > MAX_REPLAY_BYTES) return TOO_LARGE;
  const decoded = decodeText(bytes);
  if (typeof decoded !== 'string')
    return refused('not_replay', `That file is not a Red Tetris replay: ${decoded.fault}.`);
  const text = decoded.trim();
  const json = parseJson(text);
  return json === undefined ? whyNotJson(text) : openParsedReplay(json);
}

/** For a replay that has arrived as JSON, as one from the HTTP API does. */
export function openParsedReplay(json: unknown): OpenedReplay {
  if (!v.is(v.object({ format: v.literal(REPLAY_HEADER.format) }), json)) {
    return refused('not_replay', 'That file is JSON, but not a Red Tetris replay.');
  }
  const header = v.safeParse(HEADER_SCHEMA, json);
  if (!header.success) return damaged(describeIssue(header.issues[0]));
  if (isNewer(header.output)) {
    return refused(
      'newer',
      'That replay was made by a newer Red Tetris. Upgrade the server to watch it.',
    );
  }
  const result = v.safeParse(replaySchemaOf(header.output.version), json, { abortEarly: true });
  if (!result.success) return damaged(describeIssue(result.issues[0]));
  return result.output.kind === 'ten' ? openTen(result.output) : openRound(result.output);
}

function openRound(replay: RoundReplay): OpenedReplay {
  const { settings, seats, winner } = replay;
  const { minSeats, maxSeats, pong, teams } = MODES[settings.mode];
  if (conflictIn(settings)) return damaged('its settings do not go together');
  if (seats.length < minSeats || seats.length > maxSeats || (winner ?? 0) >= seats.length) {
    return damaged(`its players do not fit the ${settings.mode} mode`);
  }
  const fitsMode = seats.every(
    ({ setup: { paddle, ruleset, team } }) =>
      paddle === pong && (!pong || hostsPong(ruleset)) && (teams || team === null),
  );
  if (!fitsMode) return damaged(`its rules do not fit the ${settings.mode} mode`);
  const tracks: Track[] = [];
  for (const seat of seats) {
    const track = trackOf(replay, seat);
    if (!track) return damaged(`the moves of ${seat.displayName} do not give the recorded score`);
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

function whyNotJson(text: string): OpenedReplay {
  if (text === '') return refused('empty', 'That file is empty.');
  return text.startsWith('{') && text.includes(REPLAY_HEADER.format)
    ? refused(
        'cut_off',
        'That replay is cut off or damaged: it is not whole JSON. Download it again.',
      )
    : refused('not_replay', 'That file is not a Red Tetris replay: it is not JSON.');
}

function isNewer({ version, rules }: { version: number; rules: number }): boolean {
  return version > REPLAY_HEADER.version || rules > REPLAY_HEADER.rules;
}

function damaged(how: string): OpenedReplay {
  return refused('damaged', `That replay is damaged: ${how}.`);
}

function refused(fault: ReplayFault, reason: string): OpenedReplay {
  return { kind: 'refused', fault, reason };
}
