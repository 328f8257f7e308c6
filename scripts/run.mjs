import { spawnSync } from 'node:child_process';
import { ROOT } from './sources.mjs';

/** Runs a program in the project's root, and ends this one with the same status if it fails. */
export function run(program, args, options = {}) {
  const { status, error } = spawnSync(program, args, { cwd: ROOT, stdio: 'inherit', ...options });
  if (error) console.error(`Could not run ${program}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

export function node(args, options) {
  run(process.execPath, args, options);
}
