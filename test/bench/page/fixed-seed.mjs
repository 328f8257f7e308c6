// Preloaded into the built server with `--import`. How many attacks a round has depends on its
// pieces, and its frames' cost on the attacks, so every run is dealt the same ones.

import crypto from 'node:crypto';
import { syncBuiltinESMExports } from 'node:module';

const { randomBytes } = crypto;

crypto.randomBytes = (size, ...rest) =>
  new Error().stack.includes('newSeed')
    ? Buffer.alloc(size, 'Red Tetris')
    : randomBytes(size, ...rest);
syncBuiltinESMExports();
