// `npm start`: installs what is missing, builds what has changed, and serves.

import { install } from './install.mjs';

await install();
await import('./build.mjs');
await import('../dist/server/authority/main.js');
