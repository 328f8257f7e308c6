import { isBroadcast } from '../../store/roles.ts';
import type { RoundSource } from '../../store/round-source.ts';
import { membershipOf } from '../../store/state.ts';
import type { Store } from '../../store/store.ts';
import type { Soundtrack } from './soundtrack.ts';
import type { SoundName } from './tunes.ts';

/** Opens the page's audio when the browser allows it, and only then fetches the code that plays. */
export class Sound {
  private context: AudioContext | null = null;
  private soundtrack: Soundtrack | null = null;
  private readonly heard = new Map<AbortSignal, RoundSource>();
  private lifetime: AbortSignal | null = null;

  constructor(private readonly store: Store) {}

  start(signal: AbortSignal): void {
    this.lifetime = signal;
    // Nobody touches a TV, and many of their browsers ask for no gesture.
    this.store.watch(
      (state) => {
        const membership = membershipOf(state);
        return membership && isBroadcast(membership);
      },
      (isWatching) => isWatching && this.wake(),
      signal,
    );
    this.store.watch(
      ({ settings }) => settings.muted,
      () => this.wake(),
      signal,
    );
  }

  /** Call it on every gesture: a phone suspends audio each time that the page loses the screen. */
  wake(): void {
    if (this.store.state.settings.muted) return;
    if (!this.context && this.lifetime) void this.open(this.lifetime);
    if (this.context?.state !== 'running') this.context?.resume().catch(() => {});
  }

  play(name: SoundName | 'music'): void {
    if (name === 'music') this.soundtrack?.sampleMusic();
    else this.soundtrack?.play(name);
  }

  /** Sounds a source's rounds until `signal` is aborted. */
  hear(source: RoundSource, signal: AbortSignal): void {
    this.heard.set(signal, source);
    signal.addEventListener('abort', () => this.heard.delete(signal));
    this.soundtrack?.hear(source, signal);
  }

  private async open(lifetime: AbortSignal): Promise<void> {
    const context = (this.context = new AudioContext());
    lifetime.addEventListener('abort', () => void context.close());
    // Without its code the page is silent, and plays on.
    const code = await import('./soundtrack.ts').catch(() => null);
    if (!code || lifetime.aborted) return;
    this.soundtrack = new code.Soundtrack(context, this.store, lifetime);
    for (const [signal, source] of this.heard) this.soundtrack.hear(source, signal);
  }
}
