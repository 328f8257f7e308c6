import { ownPlayer } from '../store/roles.ts';
import { membershipOf, type AppState } from '../store/state.ts';
import type { Store } from '../store/store.ts';

/** A shared screen is nobody's own. */
function ownColourOf(state: AppState): number | undefined {
  const membership = membershipOf(state);
  return membership?.sofa.length === 0 ? ownPlayer(membership)?.colour : undefined;
}

/** Keeps the player's colour on the root element, and gives it to the browser's own bar. */
export function followOwnColour(store: Store, signal: AbortSignal): void {
  const root = document.documentElement;
  const apply = (): void => {
    const colour = ownColourOf(store.state);
    const isOwn = colour !== undefined;
    root.style.setProperty('--own', isOwn ? `var(--player-${colour})` : null);
    root.style.setProperty('--own-ink', isOwn ? `var(--ink-${colour}, var(--own))` : null);
    const bar = getComputedStyle(root).getPropertyValue(isOwn ? '--own' : '--sprite-tile');
    document.querySelector('[name=theme-color]')?.setAttribute('content', bar);
  };
  apply();
  store.watch(ownColourOf, apply, signal);
}
