// How a person is shown, as a command, a replay file or the browser's storage gives it.

import * as v from 'valibot';
import { NAME_PATTERN, parseDisplayName } from './names.ts';
import { wholeNumber } from './number-schemas.ts';
import { COLOUR_COUNT, FACE_COUNT } from './people.ts';

export const HANDLE_SCHEMA = v.pipe(v.string(), v.regex(NAME_PATTERN));
export const DISPLAY_NAME_SCHEMA = v.pipe(
  v.string(),
  v.check((text) => 'name' in parseDisplayName(text)),
);
export const COLOUR_SCHEMA = wholeNumber(0, COLOUR_COUNT - 1);
export const FACE_SCHEMA = wholeNumber(0, FACE_COUNT - 1);
