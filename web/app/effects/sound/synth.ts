import { TUNES, type SoundName, type Tune } from './tunes.ts';

/** Leaves room for several sounds at once without clipping. */
const FULL_GAIN = 0.3;
/** Long enough that a note starts without a click. */
const ATTACK_SECONDS = 0.003;
/** An exponential fade cannot reach 0. */
const SILENCE = 0.0001;
/** A note rings on into the next one. */
const RING = 1.8;

function hertz(semitones: number): number {
  return 440 * 2 ** (semitones / 12);
}

export class Synth {
  constructor(private readonly context: AudioContext) {}

  resume(): void {
    if (this.context.state !== 'running') this.context.resume().catch(() => {});
  }

  play(name: SoundName, volume: number, semitonesUp: number): void {
    // Sounds given to a suspended context would all come out at once when it resumes.
    if (this.context.state === 'running') schedule(this.context, TUNES[name], volume, semitonesUp);
  }
}

export function schedule(
  context: BaseAudioContext,
  { wave, notes, noteMs, loudness, glide = 0 }: Tune,
  volume: number,
  semitonesUp: number,
): void {
  notes.forEach((note, index) => {
    const start = context.currentTime + (index * noteMs) / 1000;
    const end = start + (RING * noteMs) / 1000;
    const oscillator = new OscillatorNode(context, { type: wave });
    oscillator.frequency.setValueAtTime(hertz(note + semitonesUp), start);
    oscillator.frequency.exponentialRampToValueAtTime(hertz(note + semitonesUp + glide), end);
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(FULL_GAIN * loudness * volume, start + ATTACK_SECONDS);
    envelope.gain.exponentialRampToValueAtTime(SILENCE, end);
    oscillator.connect(envelope).connect(context.destination);
    oscillator.start(start);
    oscillator.stop(end);
  });
}
