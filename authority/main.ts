import { stackOf } from '../signalling/server/link-log.ts';
import { banner } from './cli/banner.ts';
import { helpText, readCommandLine } from './cli/command-line.ts';
import { readEnvFile } from './cli/env-file.ts';
import type { Options } from './cli/flags.ts';
import { runOperatorCommand } from './cli/operator-commands.ts';
import { StartError } from './cli/start-error.ts';
import { VERSION } from './installation.ts';
import { logTo } from './log.ts';
import { startServer } from './server.ts';

/** Whatever hangs, the process is gone this long after it was told to stop. */
const STOP_WITHIN_MS = 1800;

async function serve(options: Options): Promise<void> {
  // A log that cannot be written, to a full disk or a closed pipe, must not end a round.
  process.stdout.on('error', () => {});
  const log = logTo((line) => process.stdout.write(`${line}\n`));
  const starting = startServer(options, log);
  let stopping: Promise<void> | undefined;
  // SIGHUP comes when the server's terminal is closed.
  for (const signal of ['SIGTERM', 'SIGINT', 'SIGHUP']) {
    process.on(signal, () => {
      setTimeout(() => process.exit(), STOP_WITHIN_MS).unref();
      stopping ??= starting.then((server) => server.stop());
    });
  }
  const { port, lanHost } = await starting;
  // Rooms and connections contain their own faults. Any other is no reason to end every round.
  process.on('uncaughtException', (error) => log('server fault', { error: stackOf(error) }));
  console.log(banner(options, port, lanHost));
}

try {
  const invocation = readCommandLine(process.argv.slice(2), process.env, () => readEnvFile('.env'));
  if (invocation.wants !== 'run') console.log(invocation.wants === 'help' ? helpText() : VERSION);
  else if (invocation.words.length === 0) await serve(invocation.options);
  else console.log(runOperatorCommand(invocation.words, invocation.options.data));
} catch (error) {
  if (!(error instanceof StartError)) throw error;
  console.error(`red-tetris: ${error.message}`);
  process.exitCode = 1;
}
