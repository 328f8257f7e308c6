// What other programs leave in the environment, under names that look like ours.

import { hostname } from 'node:os';
import type { Variables } from './env-file.ts';
import { FLAGS } from './flags.ts';

/** Such as `x86_64-conda-linux-gnu`. */
const COMPILER_TARGET = /^\w+-(conda\w*-linux|apple-darwin)/;
/** npm has settings of its own by these names. */
const NPM_SETTINGS = ['cert', 'key'];

/**
 * Conda sets `HOST` to its compiler's target. openSUSE and tcsh set it to the machine's name, which
 * often stands for loopback there, and would shut every guest out.
 */
export function hasForeignHost({ HOST = '' }: Variables): boolean {
  return COMPILER_TARGET.test(HOST) || (HOST === hostname() && HOST !== 'localhost');
}

/** The flags that `npm start` took for its own, as it does when no `--` reaches it. */
export function flagsKeptByNpm(environment: Variables): string[] {
  if (environment.npm_lifecycle_event !== 'start') return [];
  const variableOf = (name: string): string =>
    `npm_config_${name.replace(/^no-/, '').replaceAll('-', '_')}`;
  return Object.values(FLAGS)
    .filter(
      ({ name }) => !NPM_SETTINGS.includes(name) && environment[variableOf(name)] !== undefined,
    )
    .map(({ name }) => `--${name}`);
}
