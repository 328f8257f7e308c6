import { MAX_WAITING_COMMANDS } from '../limits.ts';
import type { Client } from './client.ts';

/** Few enough that catching up with a chatty client delays no frame. */
const TASKS_PER_FRAME = 8;

interface Task {
  readonly mustWait: () => boolean;
  readonly run: () => void;
}

/**
 * Holds a client's commands, in their order, while the room that they concern waits for the disk.
 * A script that sends Resign and then Restart thus gets its result first, however slow the disk is.
 */
export class Backlog {
  private readonly waiting = new Map<Client, Task[]>();

  get isEmpty(): boolean {
    return this.waiting.size === 0;
  }

  isFull(client: Client): boolean {
    return (this.waiting.get(client)?.length ?? 0) >= MAX_WAITING_COMMANDS;
  }

  submit(client: Client, task: Task): void {
    const earlier = this.waiting.get(client);
    if (earlier) earlier.push(task);
    else if (task.mustWait()) this.waiting.set(client, [task]);
    else task.run();
  }

  /** Call it once a frame. */
  catchUp(): void {
    for (const [client, tasks] of this.waiting) {
      for (let done = 0; done < TASKS_PER_FRAME && tasks[0]?.mustWait() === false; done++) {
        tasks.shift()?.run();
      }
      if (tasks.length === 0) this.waiting.delete(client);
    }
  }
}
