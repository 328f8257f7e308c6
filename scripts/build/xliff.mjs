import { readFileSync } from 'node:fs';
import { DOMParser } from '@xmldom/xmldom';

/** The text around each `${…}` of a placeholder, which holds several if only spaces part them. */
function textAround(placeholder) {
  const texts = [''];
  let depth = 0;
  for (const token of placeholder.split(/(\$?\{|\})/)) {
    if (token.endsWith('{') && depth++ === 0) texts.push('');
    else if (token === '}') depth--;
    else if (depth === 0) texts[texts.length - 1] += token;
  }
  return texts;
}

/** A `<source>` or `<target>` as a list of strings and of the names of the values between them. */
function contentsOf(element) {
  return Array.from(element?.childNodes ?? []).flatMap((node) => {
    if (node.nodeName !== 'x') return node.textContent;
    return textAround(node.getAttribute('equiv-text')).flatMap((text, index) =>
      index === 0 ? text : [{ name: `${node.getAttribute('id')}.${index}` }, text],
    );
  });
}

/**
 * The messages of an XLIFF file. Each has its `source` and its `target`, as lists of strings and of
 * numbers, which count the source's `${…}` from 0. An untranslated message has an empty target.
 */
export function readXliff(path) {
  const file = new DOMParser().parseFromString(readFileSync(path, 'utf8'), 'text/xml');
  return Array.from(file.getElementsByTagName('trans-unit'), (unit) => {
    const [source, target] = ['source', 'target'].map((tag) =>
      contentsOf(unit.getElementsByTagName(tag)[0]),
    );
    const names = source.flatMap((part) => part.name ?? []);
    const numbered = (parts) => parts.map((part) => (part.name ? names.indexOf(part.name) : part));
    return { id: unit.getAttribute('id'), source: numbered(source), target: numbered(target) };
  });
}
