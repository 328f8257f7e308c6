import { MAX_OUTSIDE_BOTS } from '../../limits.ts';
import type { Bot, BotOrder } from '../../ports.ts';
import { OutsideBot } from './outside-bot.ts';
import { Program, type CommandWords, type ProgramListener } from './program.ts';

/** A program that the operator offers as a bot. */
export interface Engine {
  readonly name: string;
  readonly command: CommandWords;
}

/** Runs the operator's programs: one process for each seat, for one round. */
export class Engines {
  private programs: Program[] = [];

  constructor(private readonly offered: readonly Engine[]) {}

  get names(): string[] {
    return this.offered.map(({ name }) => name);
  }

  hire(order: BotOrder): Bot {
    const engine = this.offered.find(({ name }) => name === order.engine);
    if (!engine) throw new Error(`A room has seated ${order.engine}, which is not on offer.`);
    return new OutsideBot(order, (listener) => this.launch(engine.command, listener));
  }

  private launch(command: CommandWords, listener: ProgramListener): Program {
    this.programs = this.programs.filter(({ isRunning }) => isRunning);
    // Seats are limited, so only those that are slow to quit could make one process too many.
    if (this.programs.length >= MAX_OUTSIDE_BOTS) {
      for (const program of this.programs) if (program.isQuitting) program.kill();
    }
    const program = new Program(command, listener);
    this.programs.push(program);
    return program;
  }
}
