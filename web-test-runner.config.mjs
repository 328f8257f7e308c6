import { esbuildPlugin } from '@web/dev-server-esbuild';
import { chromeLauncher } from '@web/test-runner-chrome';
import { sendKeysPlugin, sendMousePlugin } from '@web/test-runner-commands/plugins';
import { cpSync, rmSync } from 'node:fs';
import puppeteer from 'puppeteer-core';
import { authorityPlugin } from './scripts/authority-plugin.mjs';
import { launchOptions } from './scripts/browsers.mjs';
import { xliffPlugin } from './scripts/build/xliff-plugin.mjs';
import { fumenPlugin } from './scripts/fumen-plugin.mjs';
import { freePort, LOOPBACK_NAME } from './scripts/loopback.mjs';
import { SOURCE_FOLDERS } from './scripts/sources.mjs';

const DATA = '.cache/component-test-data';
rmSync(DATA, { recursive: true, force: true });
cpSync('test/fixtures/v1/records.sqlite', `${DATA}/records.sqlite`);

const PATIENCE_MS = 120_000;

async function createPage({ context }) {
  const page = await context.newPage();
  page.setDefaultNavigationTimeout(PATIENCE_MS);
  return page;
}

// No error, though it comes as one: it says that an element hears of its new size a frame later.
const PASS_OVER_LATE_SIZES = `addEventListener('error', (event) => {
  if (event.message.startsWith('ResizeObserver loop')) event.stopImmediatePropagation();
})`;

/** Each file's page loads hundreds of modules. A run has a new browser, so none can be stale. */
async function letBrowserKeepModules(context, next) {
  await next();
  if (/\.[jt]s$/.test(context.path)) context.set('cache-control', 'max-age=3600');
}

// Coverage is counted only for URLs whose host is spelled as in the config, and URLs are lower case.
// The server is listening by the time the browser is set up, so the spelling can change then.
const browser = chromeLauncher({ puppeteer, launchOptions: launchOptions(), createPage });
const initialize = browser.initialize.bind(browser);
browser.initialize = (config, files) =>
  initialize(Object.assign(config, { hostname: 'localhost' }), files);

export default {
  files: 'test/web/**/*.test.ts',
  hostname: LOOPBACK_NAME,
  port: await freePort(),
  nodeResolve: { browser: true, exportConditions: ['production'] },
  // Key presses and animation frames reach only the page in front.
  concurrency: 1,
  browsers: [browser],
  middleware: process.argv.includes('--watch') ? [] : [letBrowserKeepModules],
  // Transparent, as no test looks at pixels. With no graphics card they are much of the cost.
  testRunnerHtml: (framework) =>
    `<!doctype html><html style="opacity: 0"><body><script>${PASS_OVER_LATE_SIZES}</script><script type="module" src="${framework}"></script>`,
  browserStartTimeout: PATIENCE_MS,
  testsStartTimeout: PATIENCE_MS,
  testsFinishTimeout: 300_000,
  testFramework: { config: { timeout: 30_000 } },
  plugins: [
    esbuildPlugin({ ts: true, target: 'es2022', tsconfig: 'tsconfig.json' }),
    fumenPlugin(),
    xliffPlugin(),
    authorityPlugin(
      [
        '--import',
        './test/support/quick-countdowns.mjs',
        'dist/server/authority/main.js',
        '--data',
        DATA,
        '--no-webrtc',
      ],
      {
        quiet: true,
      },
    ),
    sendKeysPlugin(),
    sendMousePlugin(),
  ],
  coverageConfig: {
    include: SOURCE_FOLDERS.map((folder) => `${folder}/**/*.ts`),
    reportDir: 'coverage/web',
    reporters: ['json'],
  },
};
