import { heightOf, stackHeightOf } from '../field/board.ts';
import { FRAMES_PER_SECOND } from '../frame.ts';
import { seek, type Track } from './playback.ts';

/** One seat in one slice of a round's time. */
export interface Slice {
  /** The height of the stack at the slice's end, in rows. */
  readonly stack: number;
  /** Rows of attack made within it, before cancelling. */
  readonly attack: number;
}

export interface SeatHistory {
  /** The height of its board. */
  readonly rows: number;
  /** They stop with the one in which the seat's field ended. */
  readonly slices: readonly Slice[];
}

/** How a round went, cut into slices of equal length. */
export interface RoundHistory {
  readonly frames: number;
  readonly sliceCount: number;
  readonly seats: readonly SeatHistory[];
}

const MAX_SLICES = 60;
const SHORTEST_SLICE_FRAMES = FRAMES_PER_SECOND / 4;

export function historyOf(tracks: readonly Track[]): RoundHistory {
  const frames = Math.max(1, ...tracks.map((track) => track.frames));
  const sliceCount = Math.min(MAX_SLICES, Math.ceil(frames / SHORTEST_SLICE_FRAMES));
  const ends = Array.from({ length: sliceCount }, (_, index) =>
    Math.round(((index + 1) * frames) / sliceCount),
  );
  return { frames, sliceCount, seats: tracks.map((track) => sliceTrack(track, ends)) };
}

function sliceTrack(track: Track, ends: readonly number[]): SeatHistory {
  const slices: Slice[] = [];
  let cursor = seek(track, 0);
  let attackBefore = 0;
  const rows = heightOf(cursor.field.board);
  for (const end of ends) {
    cursor = seek(track, end, cursor);
    const { board, attack, ending } = cursor.field;
    const stack = Math.min(rows, stackHeightOf(board));
    slices.push({ stack, attack: attack - attackBefore });
    attackBefore = attack;
    if (ending) break;
  }
  return { rows, slices };
}
