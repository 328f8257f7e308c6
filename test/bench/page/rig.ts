import type { Browser } from 'puppeteer-core';
import { launchBrowser } from '../../support/browser.ts';
import { startBuiltServer, type BuiltServer } from '../../support/server.ts';

export interface Rig {
  readonly server: BuiltServer;
  readonly browser: Browser;
}

/** Runs a measurement with a server and a browser that have done nothing else. */
export async function withRig<Result>(measure: (rig: Rig) => Promise<Result>): Promise<Result> {
  const [server, browser] = await Promise.all([startBuiltServer(), launchBrowser()]);
  try {
    return await measure({ server, browser });
  } finally {
    await Promise.all([browser.close(), server.stop()]);
  }
}
