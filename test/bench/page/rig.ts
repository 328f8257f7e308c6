import { pathToFileURL } from 'node:url';
import type { Browser } from 'puppeteer-core';
import { launchBrowser } from '../../support/browser.ts';
import { startBuiltServer, type BuiltServer } from '../../support/server.ts';

const FIXED_SEED = {
  NODE_OPTIONS: `--import ${pathToFileURL('test/bench/page/fixed-seed.mjs').href}`,
};

export interface Rig {
  readonly server: BuiltServer;
  readonly browser: Browser;
}

/** Runs a measurement with a server and a browser that have done nothing else. */
export async function withRig<Result>(measure: (rig: Rig) => Promise<Result>): Promise<Result> {
  const [server, browser] = await Promise.all([
    startBuiltServer({ env: FIXED_SEED }),
    launchBrowser(),
  ]);
  try {
    return await measure({ server, browser });
  } finally {
    await Promise.all([browser.close(), server.stop()]);
  }
}
