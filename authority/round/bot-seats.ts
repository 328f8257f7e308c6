import type { Action } from '../../rules/field/action.ts';
import type { Rally } from '../../rules/pong/rally.ts';
import type { Bot, BotFailure, Ports } from '../ports.ts';
import type { Player } from './player.ts';
import { publicView } from './secrets.ts';

export type BotPorts = Pick<Ports, 'hireBot' | 'newSeed'>;

export interface FailedSeat extends BotFailure {
  readonly playerId: string;
}

/** The bots of one round. They see what a person would, and send the same actions. */
export class BotSeats {
  private readonly bots = new Map<Player, Bot>();

  constructor(players: readonly Player[], ports: BotPorts) {
    for (const player of players) {
      const { botLevel: level, engine, setup } = player.entrant;
      if (level === null) continue;
      const order = { level, engine, setup, seat: player.seat, seed: ports.newSeed() };
      this.bots.set(player, ports.hireBot(order));
    }
  }

  get players(): Player[] {
    return [...this.bots.keys()];
  }

  get failures(): FailedSeat[] {
    return [...this.bots].flatMap(([{ id }, { failure }]) =>
      failure ? { playerId: id, ...failure } : [],
    );
  }

  /** Lets go of those with nothing left to play, neither a field nor a paddle. */
  releaseFinished(): void {
    for (const [player, bot] of this.bots) {
      if (!player.field.ending || player.field.setup.paddle) continue;
      bot.stop();
      this.bots.delete(player);
    }
  }

  actionsOf(player: Player, rally: Rally | null): readonly Action[] {
    const { field } = player;
    const pong = rally && { rally, paddle: field.paddle };
    const { frame, drawn, streak } = field;
    const sight = { frame, field: publicView(field), drawn, streak, pong };
    return this.bots.get(player)?.play(sight) ?? [];
  }

  release(): void {
    for (const bot of this.bots.values()) bot.stop();
    this.bots.clear();
  }
}
