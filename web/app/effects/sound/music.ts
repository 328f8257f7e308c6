import { SONG, STEPS_PER_BEAT, type Step } from './song.ts';
import { playNote, type Voice } from './synth.ts';
import type { Tension } from './tension.ts';

/** Each part is a bar's 16 steps. A digit is a note of the chord, 3 being the root's octave. */
interface Arrangement {
  readonly beatsPerMinute: number;
  readonly bass: string;
  readonly arpeggio: string;
  readonly kick: string;
  readonly snare: string;
  readonly hat: string;
}

// prettier-ignore
const ARRANGEMENTS: Readonly<Record<Tension, Arrangement>> = {
  calm: {
    beatsPerMinute: 120,
    bass:     '0.....0.....2.3.',
    arpeggio: '..1.......2.....',
    kick:     'x.......x.......',
    snare:    '............x...',
    hat:      '..x...x...x...x.',
  },
  tense: {
    beatsPerMinute: 138,
    bass:     '0.0.3.0.0.3.2.3.',
    arpeggio: '..1.2.3...1.2.3.',
    kick:     'x.....x.x.......',
    snare:    '....x.......x...',
    hat:      'x.x.x.x.x.x.x.x.',
  },
  critical: {
    beatsPerMinute: 162,
    bass:     '0.3.0.3.0.3.0.3.',
    arpeggio: '0123012301233210',
    kick:     'x...x...x...x...',
    snare:    '....x.......x.xx',
    hat:      'xxxxxxxxxxxxxxxx',
  },
};

const MELODY: Voice = { wave: 'square', loudness: 0.3, sustain: 0.55 };
const BASS: Voice = { wave: 'triangle', loudness: 0.8, sustain: 0.5 };
const ARPEGGIO: Voice = { wave: 'sawtooth', loudness: 0.16, sustain: 0.2 };
const DRUMS = {
  kick: { wave: 'sine', loudness: 1, glide: -24, sustain: 0.2, pitch: -17, seconds: 0.16 },
  snare: { wave: 'noise', loudness: 1, sustain: 0.1, pitch: 24, seconds: 0.18 },
  hat: { wave: 'noise', loudness: 0.4, pitch: 48, seconds: 0.07 },
} as const;

/** Notes are given to the audio thread this early, so that a busy page doesn't drop one. */
const LOOK_AHEAD_SECONDS = 0.2;
const LEAD_IN_SECONDS = 0.02;

/** Plays the song for as long as it is told to play on, and so stops by itself. */
export class Music {
  private round = 0;
  private position = 0;
  /** When the step at `position` starts. */
  private dueAt = 0;
  private arrangement = ARRANGEMENTS.calm;

  constructor(private readonly output: AudioNode) {}

  /** Call it several times in each look-ahead. Each round starts the song again. */
  playOn(round: number, tension: Tension, now = this.output.context.currentTime): void {
    if (round !== this.round) [this.round, this.position] = [round, 0];
    // After a gap the song goes on where it was, and makes up for nothing.
    if (this.dueAt < now) this.dueAt = now + LEAD_IN_SECONDS;
    while (this.dueAt < now + LOOK_AHEAD_SECONDS) {
      if (this.position % STEPS_PER_BEAT === 0) this.arrange(ARRANGEMENTS[tension]);
      const seconds = 60 / this.arrangement.beatsPerMinute / STEPS_PER_BEAT;
      const step = SONG[this.position];
      if (step) this.playStep(step, seconds);
      this.position = (this.position + 1) % SONG.length;
      this.dueAt += seconds;
    }
  }

  /** It tightens on any beat, but eases only every two bars, or a stack on the line would jerk it. */
  private arrange(wanted: Arrangement): void {
    const mayEase = this.position % (8 * STEPS_PER_BEAT) === 0;
    if (mayEase || wanted.beatsPerMinute > this.arrangement.beatsPerMinute) {
      this.arrangement = wanted;
    }
  }

  private playStep({ chord, note }: Step, seconds: number): void {
    const { output, dueAt, arrangement } = this;
    const markIn = (part: string): string => part.charAt(this.position % part.length);
    const toneIn = (part: string): number | undefined =>
      [...chord, chord[0] + 12][Number(markIn(part))];
    const [bass, arpeggio] = [toneIn(arrangement.bass), toneIn(arrangement.arpeggio)];
    if (note) playNote(output, MELODY, note.pitch, dueAt, (note.steps + 0.5) * seconds);
    if (bass !== undefined) playNote(output, BASS, bass, dueAt, 2.5 * seconds);
    if (arpeggio !== undefined) playNote(output, ARPEGGIO, arpeggio + 24, dueAt, 2 * seconds);
    for (const name of ['kick', 'snare', 'hat'] as const) {
      const drum = DRUMS[name];
      if (markIn(arrangement[name]) === 'x')
        playNote(output, drum, drum.pitch, dueAt, drum.seconds);
    }
  }
}
