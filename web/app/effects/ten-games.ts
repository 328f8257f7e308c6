import { TEN_LEADERBOARD } from '../../../rules/round/leaderboard.ts';
import type { Store } from '../store/store.ts';
import type { TenIntent } from '../store/ten.ts';
import { notePlayed } from './last-played.ts';
import type { TenSession } from './ten-session.ts';

/** Keeps a session of Ten by Ten going for as long as its screen is shown. */
export class TenGames {
  private session: TenSession | null = null;
  private isShown = false;

  constructor(private readonly store: Store) {}

  start(signal: AbortSignal): void {
    this.store.watch(
      ({ route, server }) => route.page === 'ten' && server !== 'locked',
      (isShown) => this.follow(isShown),
      signal,
    );
    signal.addEventListener('abort', () => void this.follow(false));
  }

  carryOut(intent: TenIntent): void {
    switch (intent.type) {
      case 'ten-move':
        notePlayed(this.store, TEN_LEADERBOARD);
        return this.session?.play(intent.move);
      case 'ten-restart':
        return void this.session?.restart();
      case 'ten-enter':
        return void this.session?.enter(intent.displayName);
    }
  }

  private async follow(isShown: boolean): Promise<void> {
    this.isShown = isShown;
    this.session?.end();
    this.session = null;
    if (!isShown) return;
    // If it cannot be fetched, neither can the screen, which then says so.
    const code = await import('./ten-session.ts').catch(() => null);
    if (!code || !this.isShown || this.session) return;
    this.session = new code.TenSession(this.store);
    this.session.start();
  }
}
