/** What a note sounds like, whatever its pitch and length. */
export interface Voice {
  /** Noise has no pitch of its own, so a note's is the middle of its band. */
  readonly wave: OscillatorType | 'noise';
  /** From 0 to 1. */
  readonly loudness: number;
  /** Semitones that a note glides while it lasts. */
  readonly glide?: number;
  /** The share of a note that passes before it fades. */
  readonly sustain?: number;
}

/** Notes of one length, played one after another. */
export interface Tune extends Voice {
  /** In semitones from the A at 440 Hz. */
  readonly notes: readonly number[];
  readonly noteMs: number;
}

/** Long enough that a note starts without a click. */
const ATTACK_SECONDS = 0.003;
/** An exponential fade cannot reach 0. */
const SILENCE = 0.001;
/** A tune's note rings on into the next one. */
const RING = 1.8;

const noises = new WeakMap<BaseAudioContext, AudioBuffer>();

function hertz(semitones: number): number {
  return 440 * 2 ** (semitones / 12);
}

function noiseIn(context: BaseAudioContext): AudioBuffer {
  const kept = noises.get(context);
  if (kept) return kept;
  const { sampleRate } = context;
  const noise = new AudioBuffer({ length: sampleRate, sampleRate });
  noise.copyToChannel(
    Float32Array.from({ length: sampleRate }, () => Math.random() * 2 - 1),
    0,
  );
  noises.set(context, noise);
  return noise;
}

/** What to start, and the node after it, or itself, that has the pitch. */
function sourceOf(
  context: BaseAudioContext,
  wave: Voice['wave'],
): [AudioScheduledSourceNode, OscillatorNode | BiquadFilterNode] {
  if (wave !== 'noise') {
    const oscillator = new OscillatorNode(context, { type: wave });
    return [oscillator, oscillator];
  }
  const noise = new AudioBufferSourceNode(context, { buffer: noiseIn(context), loop: true });
  const band = new BiquadFilterNode(context, { type: 'bandpass', Q: 0.7 });
  noise.connect(band);
  return [noise, band];
}

/** `start` is in seconds on the clock of the output's context. */
export function playNote(
  output: AudioNode,
  { wave, loudness, glide = 0, sustain = 0 }: Voice,
  pitch: number,
  start: number,
  seconds: number,
): void {
  const end = start + seconds;
  const [source, pitched] = sourceOf(output.context, wave);
  pitched.frequency.setValueAtTime(hertz(pitch), start);
  pitched.frequency.exponentialRampToValueAtTime(hertz(pitch + glide), end);
  const envelope = new GainNode(output.context, { gain: 0 });
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(loudness, start + ATTACK_SECONDS)
    .setValueAtTime(loudness, start + ATTACK_SECONDS + sustain * seconds)
    .exponentialRampToValueAtTime(SILENCE * loudness, end);
  pitched.connect(envelope).connect(output);
  source.start(start);
  source.stop(end);
}

export function playTune(output: AudioNode, tune: Tune, start = output.context.currentTime): void {
  const seconds = tune.noteMs / 1000;
  tune.notes.forEach((pitch, index) =>
    playNote(output, tune, pitch, start + index * seconds, RING * seconds),
  );
}
