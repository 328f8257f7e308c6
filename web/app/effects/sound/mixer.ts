import type { Settings } from '../../settings/schema.ts';

/** At full volume. The music stays under the effects, which tell the player something. */
const GAINS = { effects: 0.27, music: 0.09 };
/** A compressor raises all that it passes, and lets the start of a peak through. */
const HEADROOM = 0.8;
/** Takes the edge off square waves, which would tire the ear within a round. */
const MUSIC_CUTOFF_HZ = 5000;

/** Two channels with a volume each, and a limiter so that a busy moment doesn't clip. */
export class Mixer {
  readonly effects: GainNode;
  readonly music: GainNode;

  constructor(context: BaseAudioContext) {
    const limiter = new DynamicsCompressorNode(context, {
      threshold: -6,
      knee: 0,
      ratio: 20,
      attack: 0.001,
      release: 0.1,
    });
    limiter.connect(new GainNode(context, { gain: HEADROOM })).connect(context.destination);
    this.effects = new GainNode(context);
    this.effects.connect(limiter);
    this.music = new GainNode(context);
    this.music
      .connect(new BiquadFilterNode(context, { frequency: MUSIC_CUTOFF_HZ }))
      .connect(limiter);
  }

  follow({ muted, volume, musicVolume }: Pick<Settings, 'muted' | 'volume' | 'musicVolume'>): void {
    this.effects.gain.value = muted ? 0 : (GAINS.effects * volume) / 100;
    this.music.gain.value = muted ? 0 : (GAINS.music * musicVolume) / 100;
  }
}
