// Preloaded like quick-countdowns.mjs, so that tests need not sit through a match's standings.

import { MATCH_WAIT_MS } from '../../dist/server/authority/limits.js';

const QUICK_MS = 1000;

Object.assign(MATCH_WAIT_MS, { rematch: QUICK_MS, standings: QUICK_MS });
