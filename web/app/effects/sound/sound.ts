import { Synth } from './synth.ts';
import type { SoundName } from './tunes.ts';

export type { SoundName };

let volume = 0.5;
let synth: Synth | undefined;

/** From 0, which mutes, to 1. */
export function setVolume(level: number): void {
  volume = level;
}

/** Does nothing before the page's first gesture, which browsers demand of any sound. */
export function play(name: SoundName, semitonesUp = 0): void {
  if (volume > 0) synth?.play(name, volume, semitonesUp);
}

/** Call it on every gesture, not only the first: a phone suspends audio when the page loses the screen. */
export function wakeSound(): void {
  synth ??= new Synth(new AudioContext());
  synth.resume();
}
