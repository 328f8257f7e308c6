import { settingsFrom, type RoundSettings } from '../../rules/round/settings.ts';
import { ScriptedPlayer } from './scripted-player.ts';
import { SimulatedPage, type Network } from './simulated-page.ts';
import { World } from './world.ts';

export interface Scenario {
  seed: number;
  settings: Partial<RoundSettings> & Pick<RoundSettings, 'mode'>;
  network: Network;
  seats?: number;
  goodPieces?: number;
  /** A starting level that no room would take, to reach 20 rows a frame at once. */
  forcedLevel?: number;
}

/** A round that is counting down, with a page and a scripted player in each seat. */
export function simulate({
  seed,
  settings,
  network,
  seats = 2,
  goodPieces = 30,
  forcedLevel,
}: Scenario) {
  const world = new World(seed);
  if (forcedLevel) {
    const unchecked = { ...settingsFrom(settings.mode, settings), level: forcedLevel };
    world.gateway.rooms.create('room', unchecked, '');
  }
  const pages = Array.from({ length: settings.mode === 'solo' ? 1 : seats }, (_, seat) =>
    new SimulatedPage(world, { ...network }).join(`seat${seat}`, settings),
  );
  world.runUntil(() => pages.every((page) => page.all('room:state').length > 0));
  if (pages.length > 1) {
    for (const page of pages.slice(1)) page.send('room:start');
    world.runUntil(() => pages[0].room.players.slice(1).every(({ isReady }) => isReady));
    pages[0].send('room:start');
  }
  for (const page of pages)
    page.player = new ScriptedPlayer(world.dice, goodPieces + world.dice(10));
  world.runUntil(() => pages.every(({ view }) => view));

  /** Plays to the result, and on until every page has heard all of it. */
  function finish() {
    world.runUntil(() => pages.every(({ view }) => view?.clock.state === 'over'));
    world.frames(120);
    return world.records[0];
  }
  return { world, pages, finish };
}

/** Of the paddle hits that the pages showed, how many the authority counted too. */
export function paddleFairness(seeds: number, network: Network) {
  const total = { shown: 0, counted: 0, corrections: 0, frames: 0 };
  for (let seed = 1; seed <= seeds; seed++) {
    const ruleset = (['classic', 'modern', 'retro'] as const)[seed % 3];
    const { pages, finish } = simulate({
      seed,
      settings: { mode: 'pontrix', ruleset },
      network,
      goodPieces: 250,
    });
    const { ball, frames } = finish();
    // The ball is behind the fields when the round ends, and takes no more steps.
    const shown = pages
      .flatMap(({ hitsShown }) => hitsShown)
      .filter((frame) => frame < frames - 30);
    total.shown += shown.length;
    total.counted += shown.filter((frame) =>
      ball.some((mark) => mark.event === 'hit' && Math.abs(mark.frame - frame) <= 18),
    ).length;
    for (const { round } of pages) total.corrections += round!.pong!.largeCorrections;
    total.frames += frames * pages.length;
  }
  return total;
}
