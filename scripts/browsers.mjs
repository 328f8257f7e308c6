import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { ROOT } from './sources.mjs';

/** The browser that the tests drive: `TEST_BROWSER=firefox`, or else Chromium. */
export const TEST_BROWSER = process.env.TEST_BROWSER === 'firefox' ? 'firefox' : 'chromium';

/** Where `npm test` puts the browser that it fetches. */
export const FETCHED_CHROMIUM = join(ROOT, '.cache/browser/chromium');

const PLACES = {
  chromium: {
    variable: 'CHROME_PATH',
    commands: [
      // With no windows or toolbars of its own to draw, it takes a third less of the processor.
      'chromium-headless-shell',
      'chromium',
      'chromium-browser',
      'google-chrome',
      'google-chrome-stable',
    ],
    paths: [
      '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
      '/Applications/Chromium.app/Contents/MacOS/Chromium',
      'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
      'C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe',
      FETCHED_CHROMIUM,
    ],
  },
  firefox: {
    variable: 'FIREFOX_PATH',
    commands: ['firefox-esr', 'firefox'],
    paths: [
      '/Applications/Firefox.app/Contents/MacOS/firefox',
      'C:\\Program Files\\Mozilla Firefox\\firefox.exe',
    ],
  },
};

/** The browser's executable, or undefined if it is in none of the usual places. */
export function findBrowser(name) {
  const { variable, commands, paths } = PLACES[name];
  const chosen = process.env[variable];
  if (chosen && !existsSync(chosen))
    throw new Error(`${variable} names ${chosen}, which does not exist.`);
  if (chosen) return chosen;
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = commands.flatMap((command) => folders.map((folder) => join(folder, command)));
  return [...onPath, ...paths].find((path) => existsSync(path));
}

const CHROMIUM_FLAGS = [
  // Nothing but the pages under test may use the network.
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-quic',
  '--disable-features=WebRtcHideLocalIpsWithMdns,MediaRouter',
  // WebRTC to a server on loopback.
  '--allow-loopback-in-peer-connection',
  '--use-fake-ui-for-media-stream',
  '--disable-gpu',
  // The tests read English, whatever the machine speaks.
  '--accept-lang=en-US',
  // Chromium refuses to start as root with its sandbox on.
  ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
];

const FIREFOX_PREFERENCES = {
  'media.peerconnection.ice.loopback': true,
  'media.peerconnection.ice.obfuscate_host_addresses': false,
  'intl.accept_languages': 'en-US',
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
};

/** What to hand to Puppeteer's `launch`. */
export function launchOptions(name = TEST_BROWSER) {
  const executablePath = findBrowser(name);
  if (!executablePath)
    throw new Error(`Found no ${name}. Install it, or set ${PLACES[name].variable}.`);
  const shared = { executablePath, acceptInsecureCerts: true, timeout: 120_000 };
  // Chromium is the default. Naming it would turn the test runner's coverage off.
  return name === 'firefox'
    ? { ...shared, browser: 'firefox', extraPrefsFirefox: FIREFOX_PREFERENCES }
    : { ...shared, args: CHROMIUM_FLAGS };
}
