import { msg, str } from '@lit/localize';
import * as v from 'valibot';
import { decodeText } from '../../../signalling/protocol/text-file.ts';
import { BINDINGS_PER_CONTROL, isReservedKey } from '../../input/bindings.ts';
import { formatList } from '../../ui/intl.ts';
import { inputNamed } from './input-names.ts';
import { CHOICES, DEFAULT_SETTINGS, RANGES, settingsSchema, type Settings } from './schema.ts';

const HEADER = { format: 'red-tetris-settings', version: 1 } as const;
const MAX_BYTES = 64 * 1024;
const LONGEST_QUOTE = 40;

/** What the browser stores has no `format`, and is taken too, by the entries that it always has. */
const ANY_SETTINGS = v.union([
  v.looseObject({ format: v.literal(HEADER.format), version: v.optional(v.unknown()) }),
  v.looseObject({ version: v.number(), keys: v.object({}), dasMs: v.unknown() }),
]);

/** Takes the default for an entry that is missing, and refuses one that is damaged. */
const STRICT_SETTINGS = settingsSchema(
  (schema, initial) => v.pipe(v.optional(v.unknown(), initial), schema),
  (device) => {
    const input = v.pipe(
      v.string(),
      v.check((typed) => inputNamed(device, typed) !== null),
      v.transform((typed) => inputNamed(device, typed) ?? typed),
      v.check((name) => !isReservedKey(name)),
    );
    return v.pipe(v.array(input), v.maxLength(BINDINGS_PER_CONTROL));
  },
);

export type OpenedSettings =
  /** `ignored` names the entries that are no settings, such as a misspelt one. */
  { readonly settings: Settings; readonly ignored: readonly string[] } | { readonly fault: string };

export function writeSettingsFile(settings: Settings): string {
  return `${JSON.stringify({ ...HEADER, ...settings }, null, 2)}\n`;
}

export async function readSettingsFile(file: Blob): Promise<OpenedSettings> {
  if (file.size > MAX_BYTES) {
    return {
      fault: msg(str`That file is too large: no settings are above ${MAX_BYTES / 1024} kB.`),
    };
  }
  const bytes = await file.arrayBuffer().catch(() => null);
  if (!bytes) return { fault: msg('That file cannot be read.') };
  const text = decodeText(new Uint8Array(bytes));
  if (typeof text !== 'string') return { fault: msg('That file is not valid UTF-8 text.') };
  if (text.trim() === '') return { fault: msg('That file is empty.') };
  const json = v.safeParse(v.pipe(v.string(), v.parseJson()), text.trim());
  return json.success
    ? settingsIn(json.output)
    : { fault: msg(str`That file is not whole JSON: ${json.issues[0].received.slice(1, -1)}.`) };
}

function settingsIn(json: unknown): OpenedSettings {
  if (!v.is(ANY_SETTINGS, json)) {
    return { fault: msg('That file is JSON, but holds no Red Tetris settings.') };
  }
  if (typeof json.version !== 'number')
    return { fault: msg('That file’s version must be a number.') };
  if (json.version > HEADER.version) {
    return { fault: msg('Those settings were saved by a newer Red Tetris.') };
  }
  const result = v.safeParse(STRICT_SETTINGS, json, { abortEarly: true });
  if (!result.success) return { fault: describeIssue(result.issues[0]) };
  const settings = result.output;
  const unknownControls = (['keys', 'pad'] as const).flatMap((device) =>
    Object.keys(json[device] ?? {}).flatMap((key) =>
      key in settings[device] ? [] : `${device}.${key}`,
    ),
  );
  const unknown = Object.keys(json).filter((key) => !(key in settings || key in HEADER));
  return { settings, ignored: [...unknown, ...unknownControls] };
}

function describeIssue(issue: v.BaseIssue<unknown>): string {
  const entry = v.getDotPath(issue) ?? '';
  const value = JSON.stringify(issue.input).slice(0, LONGEST_QUOTE);
  return `${msg(str`In that file ${entry} is ${value}.`)} ${ruleFor(entry, issue.input)}`;
}

function ruleFor(entry: string, value: unknown): string {
  const [key = '', control, index] = entry.split('.');
  if (key in RANGES) {
    const [least, greatest] = RANGES[key as keyof typeof RANGES];
    return msg(str`It must be a number from ${least} to ${greatest}.`);
  }
  if (key === 'name') return msg('It must be text.');
  if (key !== 'keys' && key !== 'pad') {
    const isSwitch = typeof DEFAULT_SETTINGS[key as keyof Settings] === 'boolean';
    const words = formatList(
      isSwitch ? ['true', 'false'] : CHOICES[key as keyof typeof CHOICES],
      'or',
    );
    return msg(str`It must be ${words}.`);
  }
  if (!control) return msg('It must give the bindings of each control.');
  if (!index) return msg(str`It must be a list of up to ${BINDINGS_PER_CONTROL} keys or buttons.`);
  if (isReservedKey(String(value))) return msg('That key belongs to the screens or the browser.');
  const examples = key === 'keys' ? 'KeyX, ArrowUp, Space' : 'Button3, Axis0+';
  return msg(str`It must be a name such as ${examples}.`);
}
