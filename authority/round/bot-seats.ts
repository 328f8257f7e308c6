import type { Bot, Ports } from '../ports.ts';
import type { Game } from './game.ts';
import type { Player } from './player.ts';
import { publicView } from './secrets.ts';

/** The bots of one round. They see what a person would, and send the same actions. */
export class BotSeats {
  private readonly bots = new Map<Player, Bot>();

  constructor(
    private readonly game: Game,
    levelOf: (playerId: string) => number | null,
    ports: Pick<Ports, 'hireBot' | 'newSeed'>,
  ) {
    for (const player of game.players) {
      const level = levelOf(player.id);
      if (level === null) continue;
      const order = { level, settings: game.settings, seat: player.seat, seed: ports.newSeed() };
      this.bots.set(player, ports.hireBot(order));
    }
  }

  play(now: number): void {
    const { game } = this;
    if (!game.stopwatch.isRunning(now)) return;
    for (const [player, bot] of this.bots) {
      const { field } = player;
      const pong = game.pong && { rally: game.pong.rally, paddle: field.paddle };
      if (field.ending && !pong) continue;
      if (this.hasWon(player)) game.resign(player, now);
      const actions = bot.play({ frame: field.frame, field: publicView(field), pong });
      for (const action of actions) game.playNow(player, action, now);
    }
  }

  /** A round for the best score waits for all, and a good bot would keep people waiting for ever. */
  private hasWon(bot: Player): boolean {
    const { settings, players } = this.game;
    const isBeaten = (rival: Player): boolean =>
      rival === bot || (rival.field.ending !== null && rival.field.score < bot.field.score);
    return settings.rule === 'score' && players.every(isBeaten);
  }

  dismiss(): void {
    for (const bot of this.bots.values()) bot.stop();
    this.bots.clear();
  }
}
