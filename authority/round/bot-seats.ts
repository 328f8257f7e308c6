import type { Action } from '../../rules/field/action.ts';
import type { Rally } from '../../rules/pong/rally.ts';
import type { Bot, Ports } from '../ports.ts';
import type { Player } from './player.ts';
import { publicView } from './secrets.ts';

export type BotPorts = Pick<Ports, 'hireBot' | 'newSeed'>;

/** The bots of one round. They see what a person would, and send the same actions. */
export class BotSeats {
  private readonly bots = new Map<Player, Bot>();

  constructor(players: readonly Player[], ports: BotPorts) {
    for (const player of players) {
      const { botLevel: level, setup } = player.entrant;
      if (level === null) continue;
      const order = { level, setup, seat: player.seat, seed: ports.newSeed() };
      this.bots.set(player, ports.hireBot(order));
    }
  }

  /** Those with something left to play: a field, or a paddle. */
  get players(): Player[] {
    return [...this.bots.keys()].filter(({ field }) => !field.ending || field.setup.paddle);
  }

  actionsOf(player: Player, rally: Rally | null): readonly Action[] {
    const { field } = player;
    const pong = rally && { rally, paddle: field.paddle };
    return (
      this.bots.get(player)?.play({ frame: field.frame, field: publicView(field), pong }) ?? []
    );
  }

  release(): void {
    for (const bot of this.bots.values()) bot.stop();
    this.bots.clear();
  }
}
