import { Pilot, type Planner } from '../../authority/bots/pilot.ts';
import { Gateway } from '../../authority/gateway/gateway.ts';
import type { RoomLimits } from '../../authority/gateway/room-directory.ts';
import type { Ports } from '../../authority/ports.ts';
import { planFor } from '../../rules/bot/plan.ts';
import { framesToMs } from '../../rules/frame.ts';
import type { Seed } from '../../rules/random.ts';
import type { RoundRecord } from '../../rules/round/record.ts';
import type { ConnectionListener } from '../../signalling/server/connection.ts';
import { seededDice, type Dice } from './fuzz.ts';
import { Inbox } from './inbox.ts';

export const INSTANT_PLANNER: Planner = {
  plan: (request, answer) => answer(planFor(request)),
  release() {},
};

export function seedFrom(dice: Dice): Seed {
  return [dice(2 ** 32), dice(2 ** 32), dice(2 ** 32), dice(2 ** 32)];
}

/** The real gateway and rooms on a virtual clock, where hours pass in a moment. */
export class World {
  now = 1000;
  readonly dice: Dice;
  readonly log: string[] = [];
  readonly records: RoundRecord[] = [];
  /** The saved rooms, by their ids. */
  readonly disk = new Map<string, string>();
  gateway: Gateway;
  /** Called before each of the authority's frames. */
  readonly onFrame: (() => void)[] = [];

  constructor(
    seed = 1,
    private readonly limits: Partial<RoomLimits> = {},
    private readonly ports: Partial<Ports> = {},
  ) {
    this.dice = seededDice(seed);
    this.gateway = this.boot();
  }

  /** Kills the server without warning, and starts it again after a while. */
  async restart(downMs = 0): Promise<void> {
    this.now += downMs;
    this.gateway = this.boot();
    await this.gateway.rooms.restore([...this.disk].map(([id, json]) => ({ id, json })));
  }

  private boot(): Gateway {
    const { dice, limits, ports } = this;
    return new Gateway(
      {
        now: () => this.now,
        today: () => Date.UTC(2026, 0) + this.now,
        log: (event, details) => this.log.push(`${event} ${JSON.stringify(details)}`),
        newSeed: () => seedFrom(dice),
        newToken: () => `token-${dice(2 ** 32)}`,
        saveRound: (record, done) =>
          done({ replayId: `replay-${this.records.push(record)}`, ranks: [] }),
        saveRoom: (id, json, done) => (this.disk.set(id, json), done()),
        saveMatch() {},
        removeRoom: (id) => this.disk.delete(id),
        engines: [],
        hireBot: (order) => new Pilot(order, INSTANT_PLANNER),
        ...ports,
      },
      { maxRooms: 1000, maxPerAddress: 100, ...limits },
    );
  }

  get game() {
    return this.gateway.rooms.all[0].game!;
  }

  frames(count: number): void {
    for (let frame = 0; frame < count; frame++) {
      this.now += framesToMs(1);
      for (const listener of this.onFrame) listener();
      this.gateway.tick();
    }
  }

  runUntil(condition: () => unknown, mostFrames = 200_000): void {
    for (let frame = 0; !condition(); frame++) {
      if (frame > mostFrames)
        throw new Error(`Never true: ${String(condition)}\n${this.log.slice(-5).join('\n')}`);
      this.frames(1);
    }
  }

  /** Lets time pass in one leap. */
  skip(ms: number): void {
    this.now += ms;
    this.gateway.tick();
  }

  connect(address = '127.0.0.1'): Script {
    return new Script(this, address);
  }

  join(playerName: string, choices: object = {}, roomId = 'room'): Script {
    const script = this.connect();
    script.roomId = roomId;
    script.send('room:join', { playerName, ...choices });
    return script;
  }

  /** A room whose round has just left its countdown. */
  round(mode: string, seats: number, choices: object = {}): Script[] {
    const scripts = Array.from({ length: seats }, (_, seat) =>
      this.join(`seat${seat}`, { mode, ...choices }),
    );
    if (mode !== 'solo') for (const script of scripts.toReversed()) script.send('room:start');
    this.runUntil(() => this.game.stopwatch.isRunning(this.now));
    return scripts;
  }
}

/** A plain client that is wired straight to the gateway. */
export class Script extends Inbox {
  closedFor: string | null = null;
  private readonly listener: ConnectionListener;

  constructor(world: World, address: string) {
    super();
    this.listener = world.gateway.accept({
      id: 0,
      address,
      path: 'websocket',
      sendText: (text) => this.messages.push(JSON.parse(text)),
      sendPacket() {},
      close: (reason) => (this.closedFor = reason),
    });
  }

  sendText(text: string): void {
    this.listener.onMessage(JSON.parse(text));
  }

  /** The code of the error that a command gets, or null if it is taken. */
  refusal(event: string, data: object = {}): string | null {
    const { length } = this.messages;
    this.send(event, data);
    return (
      this.messages.slice(length).find((message) => message.event === 'room:error')?.data.code ??
      null
    );
  }

  input(...actions: string[]): void {
    for (const action of actions)
      this.send('game:input', { action, sequence: this.field().lastSequence + 1 });
  }

  topOut(): void {
    for (let drops = 0; this.field().isAlive && drops < 100; drops++) this.input('hard_drop');
  }

  drop(): void {
    this.listener.onClose('dropped');
  }
}
