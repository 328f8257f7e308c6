// The child process in which bots think, so that no search ever delays a frame.

import { constants, setPriority } from 'node:os';
import { planFor, type PlanRequest } from '../../rules/bot/plan.ts';

setPriority(constants.priority.PRIORITY_LOW);
process.on('message', (request: PlanRequest) => {
  // The callback takes the error of a parent that has just gone.
  process.send?.({ route: planFor(request) }, undefined, undefined, () => {});
});
// Ctrl-C reaches the whole process group, but the server decides when this process ends.
process.on('SIGINT', () => {});
