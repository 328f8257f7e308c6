// `npm start`: installs what is missing, builds what has changed, and serves.

import { install } from './install.mjs';

const launcher = process.ppid;
await install();
await import('./build.mjs');
await import('../dist/server/authority/main.js');

// npm passes SIGTERM on to the shell that runs this, and some shells die without passing it further.
const watch = setInterval(() => {
  if (process.ppid === launcher) return;
  clearInterval(watch);
  process.emit('SIGTERM');
}, 100).unref();
