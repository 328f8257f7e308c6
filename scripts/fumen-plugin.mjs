import { buildSync } from 'esbuild';
import { ROOT } from './sources.mjs';

const ENTRY = /node_modules[\\/]tetris-fumen[\\/]index\.js$/;

function asModule(path) {
  if (!ENTRY.test(path)) return undefined;
  const contents = "export { decoder, encoder, Field } from 'tetris-fumen'";
  const options = { stdin: { contents, resolveDir: ROOT }, bundle: true, format: 'esm' };
  return buildSync({ ...options, write: false }).outputFiles[0].text;
}

/** tetris-fumen is CommonJS. This hands it to Rollup (`load`) or a dev server (`serve`) as a module. */
export function fumenPlugin() {
  return { name: 'fumen', load: asModule, serve: ({ path }) => asModule(path) };
}
