import * as v from 'valibot';
import { decodeText } from '../../../signalling/protocol/text-file.ts';
import { STRICT_SETTINGS, type Settings } from './schema.ts';

const HEADER = { format: 'red-tetris-settings', version: 1 } as const;
const MAX_BYTES = 64 * 1024;
const LONGEST_QUOTE = 40;

/** What the browser stores has no `format`, and is taken too, by the entries that it always has. */
const ANY_SETTINGS = v.union([
  v.looseObject({ format: v.literal(HEADER.format), version: v.optional(v.unknown()) }),
  v.looseObject({ version: v.number(), keys: v.object({}), dasMs: v.unknown() }),
]);

export type OpenedSettings =
  /** `ignored` names the entries that are no settings, such as a misspelt one. */
  { readonly settings: Settings; readonly ignored: readonly string[] } | { readonly fault: string };

export function writeSettingsFile(settings: Settings): string {
  return `${JSON.stringify({ ...HEADER, ...settings }, null, 2)}\n`;
}

export async function readSettingsFile(file: Blob): Promise<OpenedSettings> {
  if (file.size > MAX_BYTES) {
    return { fault: `That file is too large: no settings are above ${MAX_BYTES / 1024} kB.` };
  }
  const bytes = await file.arrayBuffer().catch(() => null);
  if (!bytes) return { fault: 'That file cannot be read.' };
  const text = decodeText(new Uint8Array(bytes));
  if (typeof text !== 'string') return { fault: `That file cannot be read: ${text.fault}.` };
  if (text.trim() === '') return { fault: 'That file is empty.' };
  const json = v.safeParse(v.pipe(v.string(), v.parseJson()), text.trim());
  return json.success
    ? settingsIn(json.output)
    : { fault: `That file is not whole JSON: ${json.issues[0].received.slice(1, -1)}.` };
}

function settingsIn(json: unknown): OpenedSettings {
  if (!v.is(ANY_SETTINGS, json)) {
    return { fault: 'That file is JSON, but holds no Red Tetris settings.' };
  }
  if (typeof json.version !== 'number') return { fault: 'That file’s version must be a number.' };
  if (json.version > HEADER.version) {
    return { fault: 'Those settings were saved by a newer Red Tetris.' };
  }
  const result = v.safeParse(STRICT_SETTINGS, json, { abortEarly: true });
  if (!result.success) {
    const [issue] = result.issues;
    const value = JSON.stringify(issue.input).slice(0, LONGEST_QUOTE);
    return { fault: `In that file ${v.getDotPath(issue)} is ${value}, which ${issue.message}.` };
  }
  const settings = result.output;
  const ignored = Object.keys(json).filter((key) => !(key in settings || key in HEADER));
  return { settings, ignored };
}
