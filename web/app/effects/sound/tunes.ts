import type { Tune } from './synth.ts';

// prettier-ignore
export const TUNES = {
  move: { wave: 'triangle', notes: [7], noteMs: 22, loudness: 0.3 },
  turn: { wave: 'triangle', notes: [12], noteMs: 40, loudness: 0.4, glide: 5 },
  hold: { wave: 'triangle', notes: [3, 10], noteMs: 40, loudness: 0.5 },
  lock: { wave: 'triangle', notes: [-17], noteMs: 60, loudness: 0.7, glide: -5 },
  drop: { wave: 'triangle', notes: [-10], noteMs: 110, loudness: 1, glide: -22 },
  clear: { wave: 'square', notes: [3, 10], noteMs: 65, loudness: 0.3 },
  quad: { wave: 'square', notes: [3, 7, 10, 15], noteMs: 55, loudness: 0.35 },
  spin: { wave: 'square', notes: [8, 3, 15], noteMs: 60, loudness: 0.35, glide: 2 },
  perfect: { wave: 'square', notes: [3, 7, 10, 15, 19, 22, 27], noteMs: 65, loudness: 0.35 },
  level: { wave: 'triangle', notes: [10, 15, 22], noteMs: 80, loudness: 0.6 },
  attack: { wave: 'sawtooth', notes: [19], noteMs: 70, loudness: 0.3, glide: -20, sustain: 0.2 },
  warning: { wave: 'sawtooth', notes: [-2, -2], noteMs: 55, loudness: 0.2 },
  penalty: { wave: 'sawtooth', notes: [-17], noteMs: 140, loudness: 0.5, glide: -9 },
  danger: { wave: 'square', notes: [13, 7, 13, 7], noteMs: 75, loudness: 0.15 },
  out: { wave: 'sawtooth', notes: [-2], noteMs: 380, loudness: 0.3, glide: -24 },
  count: { wave: 'square', notes: [3], noteMs: 120, loudness: 0.3 },
  go: { wave: 'square', notes: [15], noteMs: 320, loudness: 0.3 },
  win: { wave: 'square', notes: [3, 7, 10, 15, 10, 15, 19], noteMs: 100, loudness: 0.3 },
  fanfare: { wave: 'square', notes: [-2, 3, 7, 10, 7, 10, 15, 15, 15], noteMs: 100, loudness: 0.25, sustain: 0.4 },
  lose: { wave: 'triangle', notes: [-2, -6, -9, -14], noteMs: 160, loudness: 0.7 },
  paddle: { wave: 'square', notes: [0], noteMs: 55, loudness: 0.3 },
  goal: { wave: 'square', notes: [-2, 5, 10], noteMs: 90, loudness: 0.35 },
  burst: { wave: 'sawtooth', notes: [22, 15, 8], noteMs: 50, loudness: 0.3, glide: -18 },
  place: { wave: 'triangle', notes: [-5], noteMs: 70, loudness: 0.8, glide: -7 },
  refuse: { wave: 'square', notes: [-18, -19], noteMs: 60, loudness: 0.2 },
  join: { wave: 'triangle', notes: [7, 14], noteMs: 90, loudness: 0.6 },
} as const satisfies Record<string, Tune>;

export type SoundName = keyof typeof TUNES;

/** A combo raises the pitch by a semitone a step, up to an octave. */
const HIGHEST_COMBO = 12;
/** Any more rows sound like this many. */
const HEAVIEST_ROWS = 10;
/** From here on an attack rumbles. */
const HEAVY_ROWS = 4;

/** What a sound is made of. `amount` is a clear's combo, or an attack's rows. */
export function tunesOf(name: SoundName, amount: number): Tune[] {
  const tune = TUNES[name];
  return name === 'attack' || name === 'warning' || name === 'penalty'
    ? weighted(tune, Math.min(amount, HEAVIEST_ROWS))
    : [transposed(tune, Math.min(amount, HIGHEST_COMBO))];
}

function transposed(tune: Tune, semitones: number): Tune {
  return { ...tune, notes: tune.notes.map((note) => note + semitones) };
}

/** Each row makes it lower, longer and louder. */
function weighted(tune: Tune, rows: number): Tune[] {
  const share = rows / HEAVIEST_ROWS;
  const heavy = {
    ...transposed(tune, -rows),
    noteMs: tune.noteMs * (0.8 + 2 * share),
    loudness: tune.loudness * (0.7 + share),
  };
  const rumble: Tune = {
    wave: 'noise',
    notes: [12],
    noteMs: heavy.noteMs * tune.notes.length,
    loudness: 2 * heavy.loudness,
    glide: -30,
    sustain: 0.2,
  };
  return rows < HEAVY_ROWS ? [heavy] : [heavy, rumble];
}
