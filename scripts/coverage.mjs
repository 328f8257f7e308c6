// Takes the coverage of the tests in Node and in the browser together, and fails below the floor.

import { readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { ROOT, SOURCE_FOLDERS, sourceFiles } from './sources.mjs';

const FLOOR_PERCENT = 85;

/** The numbers of the lines that ran, by file. Both tools count each line as one statement. */
const ran = new Map();
for (const report of ['coverage/node', 'coverage/web']) {
  const files = JSON.parse(readFileSync(join(ROOT, report, 'coverage-final.json'), 'utf8'));
  for (const { path, statementMap, s: counts } of Object.values(files)) {
    const file = relative(ROOT, path).replaceAll('\\', '/');
    const lines = Object.keys(counts)
      .filter((id) => counts[id] > 0)
      .map((id) => statementMap[id].start.line);
    ran.set(file, new Set([...(ran.get(file) ?? []), ...lines]));
  }
}

/** A file that no test loads counts against the total. Blank lines and comments count for nothing. */
function tally(folders) {
  const lines = sourceFiles(folders)
    .filter((file) => file.endsWith('.ts'))
    .flatMap((file) =>
      readFileSync(join(ROOT, file), 'utf8')
        .split('\n')
        .flatMap((text, index) =>
          /^\s*($|\/\/|\/?\*)/.test(text) ? [] : [ran.get(file)?.has(index + 1) ?? false],
        ),
    );
  return (100 * lines.filter(Boolean).length) / lines.length;
}

for (const folder of SOURCE_FOLDERS)
  console.log(`${folder.padEnd(12)}${tally([folder]).toFixed(1)} % of lines`);
const total = tally(SOURCE_FOLDERS);
console.log(`${'all'.padEnd(12)}${total.toFixed(1)} % of lines`);
if (total < FLOOR_PERCENT) {
  console.error(`Coverage is below ${FLOOR_PERCENT} %.`);
  process.exitCode = 1;
}
