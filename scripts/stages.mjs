import { stripVTControlCharacters } from 'node:util';
import { concurrently } from 'concurrently';
import { ROOT } from './sources.mjs';

/** A page draws for as long as it is open, so on two cores a third stage slows the whole run down. */
const STAGES_AT_ONCE = 2;

/** The lines in which Node's runner and the component runner count their tests. */
const COUNTS = /^ℹ (?:pass|fail|cancelled|skipped) \d+$|\d+ passed, \d+ failed.*$/gm;

function closingCount(output) {
  const counts = stripVTControlCharacters(output).match(COUNTS) ?? [];
  const fromNode = counts.filter((count) => count.startsWith('ℹ'));
  return fromNode.map((count) => count.slice(2)).join(', ') || (counts.at(-1) ?? '');
}

/**
 * Runs shell commands, given by name, a few at once. Prints the output of each in one piece, then a
 * line for each. Gives whether all of them passed.
 */
export async function runStages(stages) {
  const { commands, result } = concurrently(
    Object.entries(stages).map(([name, command]) => ({ name, command })),
    { cwd: ROOT, group: true, prefix: 'none', maxProcesses: STAGES_AT_ONCE },
  );
  const outputs = commands.map(() => '');
  for (const { index, stdout } of commands) stdout.subscribe((chunk) => (outputs[index] += chunk));
  // A failure rejects with the same list of endings.
  const endings = await result.catch((list) => list);

  console.log();
  for (const { index, command, exitCode, timings } of endings) {
    const verdict = exitCode === 0 ? 'passed' : 'FAILED';
    const seconds = timings.durationSeconds.toFixed(0).padStart(4);
    console.log(
      `${command.name.padEnd(12)}${verdict}${seconds} s  ${closingCount(outputs[index])}`,
    );
  }
  return endings.length === commands.length && endings.every(({ exitCode }) => exitCode === 0);
}
