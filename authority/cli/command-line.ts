import { parseArgs } from 'node:util';
import { configure, type Configuration, type GivenFlags } from './configuration.ts';
import type { Variables } from './env-file.ts';
import { FLAGS, type Flag } from './flags.ts';
import { StartError } from './start-error.ts';

export type Invocation =
  | { readonly wants: 'help' | 'version' }
  | ({ readonly wants: 'run'; readonly words: readonly string[] } & Configuration);

type FlagTypes = Record<string, { type: 'string' | 'boolean'; short?: string }>;

/** The tokens are checked here, for plainer errors than Node's. */
const LENIENT = { strict: false, tokens: true } as const;

const ALL_FLAGS: readonly Flag<unknown>[] = Object.values(FLAGS);

/** `.env` is not read for help or the version. */
export function readCommandLine(
  args: readonly string[],
  environment: Variables,
  readEnvFile: () => Variables,
): Invocation {
  const { given, words } = splitArguments(args);
  if (given.has('help')) return { wants: 'help' };
  if (given.has('version')) return { wants: 'version' };
  return { wants: 'run', words, ...configure(given, environment, readEnvFile()) };
}

function splitArguments(args: readonly string[]): { given: GivenFlags; words: string[] } {
  const options: FlagTypes = {
    help: { type: 'boolean', short: 'h' },
    version: { type: 'boolean', short: 'v' },
  };
  for (const { name, takes } of ALL_FLAGS) options[name] = { type: takes ? 'string' : 'boolean' };

  const { tokens, positionals } = parseArgs({
    ...LENIENT,
    options,
    args: shieldOperand([...args], options),
  });
  const given = new Map<string, (string | undefined)[]>();
  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    const { name, rawName, value, inlineValue } = token;
    const type = Object.hasOwn(options, name) ? options[name]?.type : undefined;
    if (!type) throw new StartError(`There is no flag ${rawName}. See --help.`);
    if (type === 'boolean' && value !== undefined)
      throw new StartError(`${rawName} takes no value.`);
    if (type === 'string' && (value === undefined || (!inlineValue && value.startsWith('--')))) {
      throw new StartError(`${rawName} needs a value.`);
    }
    given.set(name, [...(given.get(name) ?? []), value]);
  }
  return { given, words: positionals };
}

/**
 * A name may start with a dash. So the first word after a command that is none of our flags is the
 * command's argument, and is moved behind `--`, where it cannot pass for one.
 */
function shieldOperand(args: string[], options: FlagTypes): string[] {
  const { tokens } = parseArgs({ ...LENIENT, options, args });
  const command = tokens.find(({ kind }) => kind === 'positional');
  if (!command) return args;
  const flags = Object.entries(options).flatMap(([name, { short }]) =>
    short ? [`--${name}`, `-${short}`] : [`--${name}`],
  );
  const operand = tokens.find(
    ({ index }) => index > command.index && !flags.includes(args[index]?.split('=')[0] ?? ''),
  );
  const word = operand && args[operand.index];
  if (!operand || !word?.startsWith('-') || word === '--') return args;
  return [...args.toSpliced(operand.index, 1), '--', word];
}

export function helpText(): string {
  const flags = ALL_FLAGS.map(({ name, takes, variable, fallback, help }) => {
    const usage = takes ? `--${name} <${takes}>` : `--${name}`;
    const setting = takes ? variable : `${variable}=${fallback ? 'off' : 'on'}`;
    return `  ${usage.padEnd(32)}${setting.padEnd(17)}${help}`;
  });
  return `Red Tetris: multiplayer falling blocks in the browser.

Usage:
  red-tetris [flags]                   Serve the game
  red-tetris remove-entry <replay id>  Remove one round from the records
  red-tetris remove-name <name>        Remove every round of a name
  red-tetris backup <file>             Copy the records, even while the server runs
  red-tetris restore <file>            Check a backup and put it in place, with the server stopped

Flags, each with its variable. A flag beats its variable, which beats .env.
${flags.join('\n')}
  -h, --help
  -v, --version`;
}
