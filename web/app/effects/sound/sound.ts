import type { Store } from '../../store/store.ts';
import { Synth } from './synth.ts';
import type { SoundName } from './tunes.ts';

export type { SoundName };

/** From 0, which mutes, to 1. */
let volume = 0;
let synth: Synth | undefined;

export function followVolume(store: Store, signal: AbortSignal): void {
  const follow = (): void => {
    const { settings } = store.state;
    volume = settings.muted ? 0 : settings.volume / 100;
  };
  store.watch(({ settings }) => settings, follow, signal);
  follow();
}

/** Does nothing before the page's first gesture, which browsers demand of any sound. */
export function play(name: SoundName, semitonesUp = 0): void {
  if (volume > 0) synth?.play(name, volume, semitonesUp);
}

/** Call it on every gesture: a phone suspends audio each time that the page loses the screen. */
export function wakeSound(): void {
  synth ??= new Synth(new AudioContext());
  synth.resume();
}
