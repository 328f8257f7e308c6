import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './sources.mjs';

/**
 * Runs `make` unless the `inputs` are as they were when it last succeeded. Contents are compared,
 * because a checkout or a copy leaves the times of files in any order.
 */
export async function whenChanged({ inputs, stamp }, make) {
  const hash = createHash('sha256');
  for (const path of inputs) hash.update(path).update(readFileSync(join(ROOT, path)));
  const digest = hash.digest('hex');
  const stampPath = join(ROOT, stamp);
  if (existsSync(stampPath) && readFileSync(stampPath, 'utf8') === digest) return;
  await make();
  writeFileSync(stampPath, digest);
}
