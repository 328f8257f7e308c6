// `npm run translations`: brings the XLIFF files up to date with the page's messages, and lists what
// is left to do. With `--check` it writes nothing, and a file that is out of date is a fault too.

import { join, relative } from 'node:path';
import { readConfigFileAndWriteSchema } from '@lit/localize-tools/lib/config.js';
import { RuntimeLitLocalizer } from '@lit/localize-tools/lib/modes/runtime.js';
import { readXliff } from './build/xliff.mjs';
import { faultsOfTranslation } from './translation-faults.mjs';
import { ROOT } from './sources.mjs';

const config = readConfigFileAndWriteSchema(join(ROOT, 'lit-localize.json'));
const localizer = new RuntimeLitLocalizer(config);
const { messages, errors } = localizer.extractSourceMessages();

function placeOf(file, position) {
  const { line } = file.getLineAndCharacterOfPosition(position);
  return `${relative(ROOT, file.fileName)}:${line + 1}`;
}

const faults = [
  ...errors.map(({ file, start, messageText, relatedInformation = [] }) =>
    [
      `${placeOf(file, start)}: ${messageText}`,
      ...relatedInformation.map((other) => `  ${placeOf(other.file, other.start)}`),
    ].join('\n'),
  ),
  ...messages
    .filter(({ tag }) => tag === 'html')
    .map(
      ({ file, node }) => `${placeOf(file, node.getStart())}: use withParts, not msg(html\`…\`)`,
    ),
];

if (faults.length === 0) {
  const files = config.targetLocales.map((tag) => `${config.interchange.xliffDir}/${tag}.xlf`);
  if (!process.argv.includes('--check')) await localizer.writeInterchangeFiles();
  for (const file of files) {
    const units = readXliff(join(ROOT, file));
    faults.push(...faultsOfTranslation(messages, units).map((fault) => `${file}: ${fault}`));
  }
}

console.log(faults.join('\n') || `All ${messages.length} messages are translated.`);
process.exitCode = faults.length > 0 ? 1 : 0;
