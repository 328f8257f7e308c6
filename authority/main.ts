import { stackOf } from '../signalling/server/link-log.ts';
import { banner } from './cli/banner.ts';
import { helpText, readCommandLine } from './cli/command-line.ts';
import type { Configuration } from './cli/configuration.ts';
import { readEnvFile } from './cli/env-file.ts';
import { requireSqlite } from './cli/native-sqlite.ts';
import { StartError } from './cli/start-error.ts';
import { VERSION } from './installation.ts';
import { logTo } from './log.ts';

/** Whatever hangs, the process is gone this long after it was told to stop. */
const STOP_WITHIN_MS = 1800;

async function serve(configuration: Configuration): Promise<void> {
  const { startServer } = await import('./server.ts');
  // A log that cannot be written, to a full disk or a closed pipe, must not end a round.
  process.stdout.on('error', () => {});
  const log = logTo((line) => process.stdout.write(`${line}\n`));
  const starting = startServer(configuration.options, log);
  let stopping: Promise<void> | undefined;
  // SIGHUP comes when the server's terminal is closed.
  for (const signal of ['SIGTERM', 'SIGINT', 'SIGHUP']) {
    process.on(signal, () => {
      setTimeout(() => process.exit(), STOP_WITHIN_MS).unref();
      stopping ??= starting.then((started) => started.stop());
    });
  }
  const server = await starting;
  // Rooms and connections contain their own faults. Any other is no reason to end every round.
  process.on('uncaughtException', (error) => log('server fault', { error: stackOf(error) }));
  const greet = (): void => console.log(banner(configuration, server.port, server.lan.all));
  server.onAddressChange(greet);
  greet();
}

async function operate(words: readonly string[], { options, notes }: Configuration): Promise<void> {
  const { runOperatorCommand } = await import('./cli/operator-commands.ts');
  // The value of a flag that npm has kept arrives as a command, and only a note explains that.
  for (const note of notes) console.error(`red-tetris: ${note}`);
  console.log(runOperatorCommand(words, options.data));
}

try {
  const invocation = readCommandLine(process.argv.slice(2), process.env, () => readEnvFile('.env'));
  if (invocation.wants !== 'run') console.log(invocation.wants === 'help' ? helpText() : VERSION);
  else {
    requireSqlite();
    await (invocation.words.length === 0
      ? serve(invocation)
      : operate(invocation.words, invocation));
  }
} catch (error) {
  if (!(error instanceof StartError)) throw error;
  console.error(`red-tetris: ${error.message}`);
  process.exitCode = 1;
}
