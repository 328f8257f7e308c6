import type { Variables } from './env-file.ts';
import { flagsKeptByNpm, hasForeignHost } from './environment.ts';
import { FLAGS, type Flag, type Options } from './flags.ts';
import { misnamedStore } from './paths.ts';
import { StartError } from './start-error.ts';

/** Each flag's values, in order. A switch has none. */
export type GivenFlags = ReadonlyMap<string, readonly (string | undefined)[]>;

export type Source = 'flags' | 'environment' | 'file';

/** A setting as the host gave it. */
export interface Setting {
  readonly flag: Flag<unknown>;
  readonly source: Source;
  readonly texts: readonly string[];
}

export interface Configuration {
  readonly options: Options;
  /** Those that are in force. Any other option has its default. */
  readonly settings: readonly Setting[];
  /** Sentences about what was not taken as it was given. */
  readonly notes: readonly string[];
}

/** A flag beats its variable, which beats `.env`. */
export function configure(
  given: GivenFlags,
  environment: Variables,
  file: Variables,
): Configuration {
  const notes = notesOnUnused(environment, file);
  const ours = hasForeignHost(environment) ? { ...environment, HOST: undefined } : environment;
  const settings: Setting[] = [];
  const entries = Object.entries<Flag<unknown>>(FLAGS).map(([key, flag]) => {
    const setting = settingOf(flag, given, ours, file);
    if (!setting) return [key, flag.fallback];
    settings.push(setting);
    const store = flag === FLAGS.data && misnamedStore(setting.texts.at(-1) ?? '');
    if (!store) return [key, valueOf(setting)];
    notes.push(
      `${placeOf(setting)} is taken literally, as ${JSON.stringify(store)} holds records.`,
    );
    return [key, store];
  });
  const options = Object.fromEntries(entries) as Options;
  checkTogether(options);
  return { options, settings, notes };
}

function settingOf(
  flag: Flag<unknown>,
  given: GivenFlags,
  environment: Variables,
  file: Variables,
): Setting | null {
  const { name, variable, fallback, separator } = flag;
  const flagged = given.get(name)?.map((text) => text ?? String(!fallback));
  if (flagged) return { flag, source: 'flags', texts: flagged };
  const value = environment[variable] || file[variable];
  if (!value) return null;
  const texts = separator ? value.split(separator).filter(Boolean) : [value];
  return { flag, source: environment[variable] ? 'environment' : 'file', texts };
}

function valueOf(setting: Setting): unknown {
  const { flag, texts } = setting;
  const read = (text: string): unknown => {
    const value = flag.read(text);
    if (value !== null) return value;
    const fault = `is ${JSON.stringify(text)}, but must be ${flag.expects}`;
    throw new StartError(`${placeOf(setting)} ${fault}.`);
  };
  return flag.separator ? texts.flatMap(read) : read(texts.at(-1) ?? '');
}

function placeOf({ flag: { name, variable }, source }: Setting): string {
  return { flags: `--${name}`, environment: variable, file: `${variable} in .env` }[source];
}

function checkTogether({ cert, key, engines }: Options): void {
  if (!cert !== !key) throw new StartError('--cert and --key go together.');
  const names = engines.map(({ name }) => name);
  const twice = names.find((name, index) => names.indexOf(name) < index);
  if (twice) throw new StartError(`Two bots are named ${twice}. Give each a name of its own.`);
}

function notesOnUnused(environment: Variables, file: Variables): string[] {
  const variables = Object.values(FLAGS).map(({ variable }) => variable);
  const unknown = Object.keys(file).filter((name) => !variables.includes(name));
  const kept = flagsKeptByNpm(environment);
  return [
    unknown.length > 0 && `Not used from .env: ${unknown.join(', ')}. See --help for the names.`,
    kept.length > 0 &&
      `Not used, as npm kept it: ${kept.join(', ')}. Put '--' first, in PowerShell with the quotes.`,
    hasForeignHost(environment) &&
      `Not used, as other programs set it: HOST=${environment.HOST}. If you meant it, use --host.`,
  ].filter((note) => note !== false);
}
