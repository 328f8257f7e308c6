import { parse } from 'dotenv';
import { readFileSync, statSync } from 'node:fs';
import { decodeText } from '../../signalling/protocol/text-file.ts';
import { describeError } from '../../signalling/server/link-log.ts';
import { FLAGS } from './flags.ts';
import { StartError } from './start-error.ts';

export type Variables = Readonly<Record<string, string | undefined>>;

/** Empty if there is no such file. Some tools make a folder of that name, which is not ours. */
export function readEnvFile(path: string): Variables {
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return {};
  let bytes: Buffer;
  try {
    bytes = readFileSync(path);
  } catch (error) {
    throw new StartError(`${path} cannot be read: ${describeError(error)}`);
  }
  const text = decodeText(bytes);
  if (typeof text === 'string') return parseEnvFile(text);
  throw new StartError(`${path} cannot be read: ${text.fault}. Save it as UTF-8.`);
}

export function parseEnvFile(text: string): Variables {
  const variables = parse(text);
  text.split(/\r\n?|\n/).forEach((line, index) => {
    const fault = faultIn(line.trim(), variables);
    if (fault) throw new StartError(`.env, line ${index + 1}: ${fault}.`);
  });
  // Inside double quotes, dotenv would make a control character of the \r in "C:\red-tetris".
  const asWritten = (value: string): string =>
    value.replaceAll('\r', '\\r').replaceAll('\n', '\\n');
  return Object.fromEntries(
    Object.entries(variables).map(([name, value]) => [name, asWritten(value)]),
  );
}

/** A line that is passed over or cut short in silence could leave a server without its password. */
function faultIn(line: string, variables: Variables): string | null {
  const [, word = '', rest = ''] = /^\W?(?:export\s+|set\s+)?(\w+)(.*)$/i.exec(line) ?? [];
  const name = Object.values(FLAGS).find(
    ({ variable }) => variable === word.toUpperCase(),
  )?.variable;
  if (!name || line.startsWith('#')) return null;
  if (word !== name || !(name in variables)) return `write it as ${name}=value`;
  if (/^\s*=\s*[“”‘’]/.test(rest)) return `${name} is in curly quotes; use straight ones`;
  if (/^\s*=\s*(?:"[^"]*|'[^']*)$/.test(rest)) return `a quote in ${name} is never closed`;
  if (/^\s*=(?:\s*[^\s"'`#]\S*)?#/.test(rest)) {
    return `the # in ${name} would start a comment; put the value in quotes`;
  }
  return null;
}
