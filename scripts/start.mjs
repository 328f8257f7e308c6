// `npm start`: installs what is missing, builds what has changed, and serves.

import { install } from './install.mjs';
import { stopWithLauncher } from './launcher.mjs';

await install();
await import('./build.mjs');
await import('../dist/server/authority/main.js');
stopWithLauncher();
