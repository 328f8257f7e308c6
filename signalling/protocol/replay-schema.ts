// The layouts of a replay file. An older one is read into the shape of today's.

import * as v from 'valibot';
import { DEPARTURES } from '../../rules/field/events.ts';
import { ARENA, UNIT } from '../../rules/pong/arena.ts';
import { FRAMES_PER_STEP, STEEPEST_ANGLE } from '../../rules/pong/ball.ts';
import { BALL_EVENTS } from '../../rules/pong/rally.ts';
import { DIGITS_PER_TEN_MOVE, type Replay } from '../../rules/replay/format.ts';
import { MODE_NAMES, MODES } from '../../rules/round/mode.ts';
import { FINISH_REASONS } from '../../rules/round/end-rules.ts';
import { MAX_ROUND_FRAMES } from '../../rules/round/record.ts';
import { setupFor } from '../../rules/round/settings.ts';
import { MAX_TEN_MOVES } from '../../rules/ten/game.ts';
import {
  COLOUR_SCHEMA,
  DISPLAY_NAME_SCHEMA,
  FACE_SCHEMA,
  HANDLE_SCHEMA,
} from './people-schemas.ts';
import { listOfAtMost, SETTINGS_SCHEMA } from './schemas.ts';
import { wholeNumber } from './number-schemas.ts';
import { SETUP_SCHEMA } from './setup-schema.ts';

/** A field may run a little ahead of the round's clock. */
const LAST_FRAME = MAX_ROUND_FRAMES + 1000;
const MOST_BALL_STEPS = Math.ceil(LAST_FRAME / FRAMES_PER_STEP);
const MOST_SEATS = Math.max(...MODE_NAMES.map((mode) => MODES[mode].maxSeats));

const word = wholeNumber(0, 2 ** 32 - 1);
const frame = wholeNumber(0, LAST_FRAME);
const position = wholeNumber(0, ARENA.width * UNIT);
const count = wholeNumber(0);

export const HEADER_SCHEMA = v.object({
  format: v.string(),
  version: wholeNumber(1),
  rules: wholeNumber(1),
});

const common = {
  ...HEADER_SCHEMA.entries,
  date: v.pipe(v.string(), v.isoTimestamp()),
  seed: v.tuple([word, word, word, word]),
};

const TEN = v.object({
  ...common,
  kind: v.literal('ten'),
  name: HANDLE_SCHEMA,
  displayName: v.optional(DISPLAY_NAME_SCHEMA),
  score: count,
  moves: v.pipe(
    v.string(),
    v.maxLength(MAX_TEN_MOVES * DIGITS_PER_TEN_MOVE, 'There are more moves than any game has'),
    v.regex(/^\d*$/),
  ),
});

const round = {
  ...common,
  kind: v.literal('round'),
  winner: v.nullable(count),
  reason: v.picklist(FINISH_REASONS),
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
};

const seat = {
  name: HANDLE_SCHEMA,
  driver: v.picklist(['page', 'plain', 'bot']),
  place: wholeNumber(1),
  frames: frame,
  score: count,
  lines: count,
  pieces: count,
  journal: v.string(),
};

const ROUND = v.object({
  ...round,
  rules: v.literal(2),
  settings: SETTINGS_SCHEMA,
  seats: listOfAtMost(
    MOST_SEATS,
    v.object({
      ...seat,
      displayName: DISPLAY_NAME_SCHEMA,
      colour: COLOUR_SCHEMA,
      face: FACE_SCHEMA,
      departure: v.nullable(v.picklist(DEPARTURES)),
      setup: SETUP_SCHEMA,
    }),
  ),
});

const ROUND_OF_VERSION_1 = v.object({
  ...round,
  rules: v.literal(1),
  settings: v.object({
    ...SETTINGS_SCHEMA.entries,
    rule: v.picklist(['survival', 'score']),
    custom: v.optional(v.null(), null),
  }),
  seats: listOfAtMost(MOST_SEATS, v.object(seat)),
});

/** Version 1 names its rules, the same for every seat. A handicap is already in the penalties. */
function upgrade(replay: v.InferOutput<typeof ROUND_OF_VERSION_1 | typeof TEN>): Replay {
  if (replay.kind === 'ten') return replay;
  const setup = setupFor(replay.settings);
  const seats = replay.seats.map((each, index) => {
    const look = { displayName: each.name, colour: index, face: index };
    return { ...each, ...look, departure: null, setup };
  });
  return { ...replay, seats };
}

export function replaySchemaOf(version: number): v.GenericSchema<unknown, Replay> {
  return version === 1
    ? v.pipe(v.variant('kind', [ROUND_OF_VERSION_1, TEN]), v.transform(upgrade))
    : v.variant('kind', [ROUND, TEN]);
}
