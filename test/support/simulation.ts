import type { Field } from '../../rules/field/field.ts';
import { settingsFrom, type RoundSettings } from '../../rules/round/settings.ts';
import { STREAM_VERSION } from '../../signalling/netcode/stream/version.ts';
import type { ConnectionListener } from '../../signalling/server/connection.ts';
import { RoundClient } from '../../signalling/netcode/round-client.ts';
import type { RoundView } from '../../signalling/netcode/round-view.ts';
import { ScriptedPlayer } from './scripted-player.ts';
import { Inbox } from './inbox.ts';
import { World } from './world.ts';
import { EventCursor, type RoundEvent } from '../../signalling/netcode/event-log.ts';

export interface Network {
  roundTripMs: number;
  /** Added to each trip at random, which also reorders packets. */
  jitterMs?: number;
  lossPercent?: number;
  duplicatePercent?: number;
}

/** The page's own round client, joined to a world by a seeded network. */
export class SimulatedPage extends Inbox {
  round: RoundClient | null = null;
  view: RoundView | null = null;
  /** The own field as it was last predicted, before the result replaced it. */
  predicted: Field | null = null;
  actionsPlayed = 0;
  /** The frames on which the ball was shown to hit the own paddle. */
  readonly hitsShown: number[] = [];
  /** Every event that a screen would have shown. */
  readonly events: RoundEvent[] = [];
  readonly packetSizes: number[] = [];
  isBlackedOut = false;
  isStalled = false;
  player: ScriptedPlayer | null = null;
  /** The page's idea of the authority's time. */
  clock = (now: number) => now;
  private readonly listener: ConnectionListener;
  private readonly cursor = new EventCursor();
  private hits = 0;
  private inFlight: { at: number; arrive: () => void }[] = [];

  constructor(
    private readonly world: World,
    public network: Network,
  ) {
    super();
    this.listener = world.gateway.accept({
      id: 0,
      address: '127.0.0.1',
      path: 'webrtc',
      sendText: (text) => this.later(0, () => this.read(JSON.parse(text))),
      sendPacket: (packet) => {
        this.packetSizes.push(packet.length);
        this.carry(() => this.round?.receive(packet));
      },
      close() {},
    });
    world.onFrame.push(() => this.onFrame());
  }

  sendText(text: string): void {
    this.later(0, () => this.listener.onMessage(JSON.parse(text)));
  }

  join(playerName: string, choices: object): this {
    this.send('room:join', { playerName, ...choices, stream: 'packed', version: STREAM_VERSION });
    return this;
  }

  drop(): void {
    this.isStalled = this.isBlackedOut = true;
    this.listener.onClose('dropped');
  }

  private later(extraMs: number, arrive: () => void): void {
    this.inFlight.push({ at: this.world.now + this.network.roundTripMs / 2 + extraMs, arrive });
  }

  private carry(arrive: () => void): void {
    const { dice } = this.world;
    const { jitterMs = 0, lossPercent = 0, duplicatePercent = 0 } = this.network;
    for (let copies = dice(100) < duplicatePercent ? 2 : 1; copies > 0; copies--) {
      if (!this.isBlackedOut && dice(100) >= lossPercent) this.later(dice(jitterMs + 1), arrive);
    }
  }

  private read(message): void {
    this.messages.push(message);
    if (message.event !== 'game:stream') return;
    this.round = new RoundClient(message.data, {
      now: () => this.clock(this.world.now),
      roundTripMs: this.network.roundTripMs,
      sendPacket: (packet) => this.carry(() => this.listener.onPacket(packet)),
    });
  }

  private onFrame(): void {
    const isDue = ({ at }) => at <= this.world.now + 0.001;
    const due = this.inFlight.filter(isDue).sort((a, b) => a.at - b.at);
    this.inFlight = this.inFlight.filter((item) => !isDue(item));
    for (const { arrive } of due) arrive();
    const { round, player, view: before } = this;
    if (!round || this.isStalled) return;

    const field = round.fieldAt(0);
    if (player && field?.active && this.world.dice(3) === 0)
      this.actionsPlayed += Number(round.act(player.next(field)));
    const side = round.header.seat === 0 ? 0 : 1;
    if (player && field && before?.pong)
      this.actionsPlayed += Number(round.act(player.steer(before.pong, field, side, this.hits)));
    round.tick();
    const view = (this.view = round.view());
    if (view?.clock.state !== 'over') this.predicted = view?.own ?? null;
    const events = view ? this.cursor.take(view.events, round) : [];
    this.events.push(...events);
    this.hits += events.filter(({ event }) => event.kind === 'hit').length;
    const isOwnHit =
      view?.pong &&
      events.some(({ event }) => event.kind === 'hit') &&
      Math.abs(view.pong.ball.x - 26 * side) < 1.5;
    if (isOwnHit && view.clock.state === 'running') this.hitsShown.push(view.frame);
  }
}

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
