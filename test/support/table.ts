import assert from 'node:assert/strict';
import { planFor } from '../../rules/bot/plan.ts';
import { framesToMs } from '../../rules/frame.ts';
import { roundReplay } from '../../rules/replay/format.ts';
import { seek } from '../../rules/replay/playback.ts';
import type { RoundRecord } from '../../rules/round/record.ts';
import { openReplay } from '../../signalling/protocol/replay-file.ts';
import { World, type Script } from './world.ts';

/** A room of plain clients and bots in its lobby. Seat n is player `p${n + 1}`, and 0 is the host. */
export class Table {
  readonly world: World;
  readonly scripts: Script[];

  constructor(mode: string, people: number, choices: object = {}, botLevels: number[] = []) {
    const world = (this.world = new World());
    this.scripts = Array.from({ length: people }, (_, seat) => world.join(`seat${seat}`, { mode }));
    for (const level of botLevels) this.host.send('room:add_bot', { level });
    assert.equal(this.host.refusal('room:configure', choices), null);
  }

  get host(): Script {
    return this.scripts[0];
  }

  get result() {
    return this.host.last('game:finished');
  }

  /** One member of each player, or of each standing in the result. */
  players(key: string) {
    return this.host.room.players.map((player) => player[key]);
  }

  standings(key: string) {
    return this.result.standings.map((standing) => standing[key]);
  }

  /** Starts a round, and goes to the middle of its first frame. */
  start(): this {
    for (const script of this.scripts.toReversed()) script.send('room:start');
    const { world } = this;
    world.runUntil(() => this.host.room.phase === 'running');
    world.skip(world.game.stopwatch.clock.startsAt + framesToMs(0.5) - world.now);
    return this;
  }

  finish(): this {
    this.world.runUntil(() => this.world.game.outcome);
    return this;
  }

  /** These seats give up, one after another. */
  resign(...seats: number[]): this {
    for (const seat of seats) {
      this.scripts[seat].send('game:resign');
      this.world.frames(2);
    }
    return this;
  }

  /** Plays a seat well, with no time passing, until it has cleared so many lines or has ended. */
  clear(seat: number, lines: number, level = 2): this {
    const player = this.world.game.players[seat];
    while (player.field.lines < lines && player.field.active) {
      const { field } = player;
      const route = planFor({ level, setup: field.setup, field, frame: field.frame, slip: 0 });
      this.scripts[seat].input(...route!.actions, 'hard_drop');
    }
    return this;
  }

  /** Drops pieces until the seat has fallen. */
  fall(seat: number): this {
    while (this.scripts[seat].field().active) this.scripts[seat].input('hard_drop');
    return this;
  }
}

export function replayOf(record: RoundRecord) {
  return roundReplay(record, '2026-01-01T00:00:00.000Z');
}

export function verdictOn(replay: object): string {
  const opened = openReplay(Buffer.from(JSON.stringify(replay)));
  return opened.kind === 'refused' ? opened.reason : 'opened';
}

/** The file of a round opens, and leads to the very fields that were played. */
export function assertReplays(record: RoundRecord): void {
  const opened = openReplay(Buffer.from(JSON.stringify(replayOf(record))));
  assert.ok(opened.kind === 'round', JSON.stringify(opened));
  assert.deepEqual(
    opened.tracks.map((track) => seek(track, track.frames).field),
    record.seats.map(({ field }) => field),
  );
}
