import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import istanbul from 'istanbul-lib-coverage';
import { ROOT, SOURCE_FOLDERS, sourceFiles } from './sources.mjs';

const FLOOR_PERCENT = 85;
const BLANK_OR_COMMENT = /^\s*($|\/\/|\/?\*)/;

/** Whether each line of code ran. A file that no test loads counts against the total. */
function linesRun(coverage, file) {
  const path = join(ROOT, file);
  const hits = coverage.data[path]?.getLineCoverage() ?? {};
  return readFileSync(path, 'utf8')
    .split('\n')
    .flatMap((text, index) => (BLANK_OR_COMMENT.test(text) ? [] : [hits[index + 1] > 0]));
}

function percentRun(coverage, folders) {
  const lines = sourceFiles(folders)
    .filter((file) => file.endsWith('.ts'))
    .flatMap((file) => linesRun(coverage, file));
  return (100 * lines.filter(Boolean).length) / lines.length;
}

/** Prints the coverage of the tests in Node and in the browser together, and fails below the floor. */
export function checkCoverage() {
  const coverage = istanbul.createCoverageMap();
  for (const report of ['coverage/node', 'coverage/web'])
    coverage.merge(JSON.parse(readFileSync(join(ROOT, report, 'coverage-final.json'), 'utf8')));

  const print = (name, percent) =>
    console.log(`${name.padEnd(12)}${percent.toFixed(1)} % of lines`);
  for (const folder of SOURCE_FOLDERS) print(folder, percentRun(coverage, [folder]));
  const total = percentRun(coverage, SOURCE_FOLDERS);
  print('all', total);
  if (total < FLOOR_PERCENT) {
    console.error(`Coverage is below ${FLOOR_PERCENT} %.`);
    process.exitCode = 1;
  }
}
