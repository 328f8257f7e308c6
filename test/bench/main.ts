// Prints each figure beside its baseline and its target. Name parts to run only those.

import { cpus } from 'node:os';
import { bots } from './bots.ts';
import { capacity } from './capacity.ts';
import { cost } from './cost.ts';
import { edges } from './edges.ts';
import { idle } from './idle.ts';
import { latency } from './latency.ts';
import { PAGE_PARTS } from './page/parts.ts';
import { pong } from './pong.ts';
import { stalls } from './stalls.ts';
import { store } from './store.ts';

const PARTS = { ...PAGE_PARTS, latency, idle, cost, capacity, stalls, pong, store, bots, edges };
const wanted = process.argv.slice(2);
/** `page` stands for `page:keys` and the others that begin so. */
const isNamedBy = (part: string, word: string) => part === word || part.startsWith(`${word}:`);
const unknown = wanted.find((word) => !Object.keys(PARTS).some((part) => isNamedBy(part, word)));
if (unknown) throw new Error(`There is no part ${unknown}, only ${Object.keys(PARTS).join(', ')}.`);

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}\n`);
console.log('| Figure | Measured | Baseline | Target | |\n| --- | --- | --- | --- | --- |');
for (const [name, part] of Object.entries(PARTS))
  if (wanted.length === 0 || wanted.some((word) => isNamedBy(name, word))) await part();
