import type { RoundSource } from '../store/round-source.ts';
import { isAtScreen } from '../store/roles.ts';
import { membershipOf, type AppState } from '../store/state.ts';
import type { Store } from '../store/store.ts';
import { play } from './sound/sound.ts';
import { RoundSounds } from './sound/round-sounds.ts';

/** Sounds for what happens in a room: someone sits down, or a round is decided. */
export function playRoomCues(store: Store, signal: AbortSignal): void {
  store.watch(
    (state) => membershipOf(state)?.room.players.length,
    (count = 0, before = Infinity) => count > before && play('join'),
    signal,
  );
  store.watch(
    (state) => Boolean(membershipOf(state)?.room.result),
    // Whether a result is a new best is settled by another watcher of the same change.
    (hasResult) => hasResult && queueMicrotask(() => playVerdict(store.state)),
    signal,
  );
}

/** Sounds for the rounds of a source, for as long as it is on screen. */
export function playRoundCues(source: RoundSource, signal: AbortSignal): void {
  const sounds = new RoundSounds(play);
  const follow = (): void => {
    if (source.view) sounds.hear(source.view);
  };
  source.subscribe(follow, signal);
  follow();
}

function playVerdict(state: AppState): void {
  const membership = membershipOf(state);
  const result = membership?.room.result;
  if (!membership || !result?.standings.some(({ playerId }) => isAtScreen(membership, playerId)))
    return;
  const hasWon =
    result.standings.length === 1
      ? result.reason === 'goal'
      : result.winnerPlayerIds.some((id) => isAtScreen(membership, id));
  play(hasWon || state.isNewBest ? 'win' : 'lose');
}
