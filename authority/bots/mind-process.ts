// The child process in which bots think, so that no search ever delays a frame.

import { constants, setPriority } from 'node:os';
import { planFor, type Puzzle } from '../../rules/bot/plan.ts';

setPriority(constants.priority.PRIORITY_LOW);
process.on('message', (puzzle: Puzzle) => {
  // The callback takes the error of a parent that has just gone.
  process.send?.({ route: planFor(puzzle) }, undefined, undefined, () => {});
});
// Ctrl-C reaches the whole process group, but the server decides when this process ends.
process.on('SIGINT', () => {});
