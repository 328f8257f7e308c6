import { fork, type ChildProcess } from 'node:child_process';
import { extname } from 'node:path';
import type { PlanRequest } from '../../rules/bot/plan.ts';
import type { Route } from '../../rules/bot/routes.ts';
import type { Log } from '../log.ts';
import type { Bot, BotOrder } from '../ports.ts';
import { Pilot, type Planner } from './pilot.ts';

const PLANNER_PROCESS = new URL('./planner-process' + extname(import.meta.url), import.meta.url);

/** One process thinks for all of a server's bots, and runs only while any is playing. */
export class SharedPlanner implements Planner {
  private child: ChildProcess | null = null;
  /** Answers come in the order of the questions. */
  private waiting: ((route: Route | null) => void)[] = [];
  private bots = 0;

  constructor(private readonly log: Log) {}

  hire(order: BotOrder): Bot {
    this.bots++;
    this.child ??= this.start();
    return new Pilot(order, this);
  }

  plan(request: PlanRequest, answer: (route: Route | null) => void): void {
    this.waiting.push(answer);
    // A question is lost only with the process, whose exit answers it.
    (this.child ??= this.start()).send(request, () => {});
  }

  release(): void {
    if (--this.bots > 0) return;
    this.child?.kill('SIGKILL');
    this.child = null;
    this.waiting = [];
  }

  private start(): ChildProcess {
    const child = fork(PLANNER_PROCESS, { stdio: ['ignore', 'ignore', 'inherit', 'ipc'] });
    const fail = (reason: string): void => {
      if (this.child !== child) return;
      this.log('bot process failed', { reason });
      this.child = null;
      for (const answer of this.waiting.splice(0)) answer(null);
    };
    child.on('message', ({ route }: { route: Route | null }) => {
      if (this.child === child) this.waiting.shift()?.(route);
    });
    child.on('error', (error) => fail(error.message));
    child.on('exit', (code, signal) => fail(`it ended with ${signal ?? code}`));
    return child;
  }
}
