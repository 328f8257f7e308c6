// `lit-localize build` would type-check the whole page first, which takes as long as all the rest of
// the build. This makes the same modules from the XLIFF files alone.

import { basename, join } from 'node:path';
import { ROOT } from '../sources.mjs';
import { readXliff } from './xliff.mjs';

const FOLDER = join(ROOT, 'web/translations');
const PSEUDO_FILE = 'en-XA.xlf';
const PLAIN = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
const ACCENTED = 'áƀçðéƒĝĥíĵķļɱñóþǫŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĻṀÑÓÞǪŔŠŢÚṼŴẊÝŽ';

function accented(part) {
  if (typeof part !== 'string') return part;
  return part.replace(/[a-z]/gi, (letter) => ACCENTED[PLAIN.indexOf(letter)]);
}

/** The pseudo-locale has no file. It is made from the English that every file holds. */
function messagesOf(name) {
  if (name !== PSEUDO_FILE) return readXliff(join(FOLDER, name));
  const messages = readXliff(join(FOLDER, 'de.xlf'));
  return messages.map(({ id, source }) => ({ id, target: source.map(accented) }));
}

function literal(parts) {
  const pieces = parts.map((part) =>
    typeof part === 'string' ? part.replace(/[\\`$]/g, '\\$&') : `\${${part}}`,
  );
  return `${parts.some(Number.isInteger) ? 'str' : ''}\`${pieces.join('')}\``;
}

function asModule(path) {
  if (!path.endsWith('.xlf')) return undefined;
  const entries = messagesOf(basename(path))
    .filter(({ target }) => target.length > 0)
    .map(({ id, target }) => `${JSON.stringify(id)}: ${literal(target)}`);
  return `import { str } from '@lit/localize'; export const templates = {${entries.join(',\n')}};`;
}

/** Hands `web/translations/*.xlf` to Rollup (`load`) or a dev server (`serve`) as modules. */
export function xliffPlugin() {
  return {
    name: 'xliff',
    resolveId: (path) => (path.endsWith('.xlf') ? join(FOLDER, basename(path)) : undefined),
    load: asModule,
    resolveImport: ({ source }) => (source.endsWith('.xlf') ? source : undefined),
    serve: ({ path }) => (path.endsWith('.xlf') ? { body: asModule(path), type: 'js' } : undefined),
  };
}
