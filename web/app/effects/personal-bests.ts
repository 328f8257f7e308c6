import { msToFrames } from '../../../rules/frame.ts';
import { whyUnranked, type UnrankedReason } from '../../../rules/round/ranking.ts';
import { EventCursor, type RoundEvent } from '../../../signalling/netcode/event-log.ts';
import type { RoundView } from '../../../signalling/netcode/round-view.ts';
import type { RoundSource } from '../store/round-source.ts';
import { bestKey } from '../store/saved.ts';
import { membershipOf } from '../store/state.ts';
import type { Store } from '../store/store.ts';
import { save } from './saved-data.ts';
import { splitPassed, areUnbroken } from './splits.ts';

/** A solo round that has no result yet, as far as the page has seen it. */
interface Run {
  readonly view: RoundView;
  readonly wasPaused: boolean;
}

/**
 * Keeps the player's bests during a visit, however a run ends: with a result, or by a restart, by
 * leaving or by closing the tab.
 */
export function trackPersonalBests(store: Store, source: RoundSource, signal: AbortSignal): void {
  let run: Run | null = null;
  const cursor = new EventCursor();
  const abandonRun = (): void => {
    const abandoned = run;
    run = null;
    if (abandoned) offerAbandonedRun(store, abandoned);
  };
  const followRound = (): void => {
    const { view } = source;
    if (view?.number !== run?.view.number) abandonRun();
    if (!view?.rules.mode.solitary) return;
    if (membershipOf(store.state)?.room.result) return;
    const events = cursor.read(view.events, view.number);
    if (run) noteSplit(store, events, view);
    else clearSplits(store);
    // A round that is first seen in play was rejoined, and a solo round pauses for that.
    const wasPaused = run?.wasPaused ?? (view.own?.pieces ?? 0) > 0;
    run = { view, wasPaused: wasPaused || view.clock.state === 'paused' };
  };
  source.subscribe(followRound, signal);
  store.watch(
    ({ link }) => link.state === 'open',
    (isOpen) => {
      if (run && !isOpen) run = { ...run, wasPaused: true };
    },
    signal,
  );
  store.watch(
    (state) => Boolean(membershipOf(state)?.room.result),
    (hasResult) => {
      if (hasResult) run = null;
      store.dispatch({ type: 'set', to: { isNewBest: hasResult && offerResult(store) } });
    },
    signal,
  );
  addEventListener('pagehide', abandonRun, { signal });
  signal.addEventListener('abort', abandonRun);
  signal.addEventListener('abort', () => clearSplits(store));
}

function noteSplit(store: Store, events: readonly RoundEvent[], view: RoundView): void {
  const cleared = events.flatMap(({ event }) => (event.kind === 'clear' ? event.rows : []));
  const split = splitPassed(cleared.length, view, store.state.saved);
  if (!split) return;
  // A correction can take a clear back, and the same split then comes again.
  const earlier = store.state.splits.filter(({ lines }) => lines < split.lines);
  store.dispatch({ type: 'set', to: { splits: [...earlier, split] } });
}

function clearSplits(store: Store): void {
  if (store.state.splits.length > 0) store.dispatch({ type: 'set', to: { splits: [] } });
}

function offerResult(store: Store): boolean {
  const membership = membershipOf(store.state);
  if (!membership?.rules.mode.solitary) return false;
  const { room, rules, playerId } = membership;
  const own = room.result?.standings.find((standing) => standing.playerId === playerId);
  if (!own || !canBeBest(own.unranked)) return false;
  return offerBest(store, { settings: room, rules }, own.score, Math.round(msToFrames(own.timeMs)));
}

function offerAbandonedRun(store: Store, { view, wasPaused }: Run): void {
  const { settings, rules, own } = view;
  if (!own) return;
  const unranked = whyUnranked(
    { settings, mode: rules.mode, wasPaused, endedLate: false },
    { driver: 'page', field: own },
  );
  if (canBeBest(unranked)) offerBest(store, view, own.score, own.ending?.frame ?? own.frame);
}

/** A best follows the leaderboard's rules, but for its speed limit, which is there against cheats. */
function canBeBest(unranked: UnrankedReason | null): boolean {
  return unranked === null || unranked === 'too_fast';
}

/** Keeps a run if it beats the best, and says whether it did. */
function offerBest(
  store: Store,
  { settings, rules }: Pick<RoundView, 'settings' | 'rules'>,
  score: number,
  frames: number,
): boolean {
  const { bests } = store.state.saved;
  const key = bestKey(settings);
  const isByTime = rules.goal.rankedBy === 'time';
  const isBetter = isByTime ? frames < (bests[key] ?? Infinity) : score > (bests[key] ?? 0);
  if (!isBetter) return false;
  save(store, 'bests', { ...bests, [key]: isByTime ? frames : score });
  const { splits, saved } = store.state;
  if (areUnbroken(splits)) {
    save(store, 'splits', { ...saved.splits, [key]: splits.map((split) => split.frames) });
  }
  return true;
}
