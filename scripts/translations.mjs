// `npm run translations`: brings the XLIFF files up to date with the page's messages, and lists what
// is left to do. With `--check` it writes nothing, and a file that is out of date is a fault too.

import { join, relative } from 'node:path';
import { readConfigFileAndWriteSchema } from '@lit/localize-tools/lib/config.js';
import { RuntimeLitLocalizer } from '@lit/localize-tools/lib/modes/runtime.js';
import { printDiagnostics } from '@lit/localize-tools/lib/typescript.js';
import { readXliff } from './build/xliff.mjs';
import { faultsOfTranslation } from './translation-faults.mjs';
import { ROOT } from './sources.mjs';

const config = readConfigFileAndWriteSchema(join(ROOT, 'lit-localize.json'));
const localizer = new RuntimeLitLocalizer(config);
const { messages, errors } = localizer.extractSourceMessages();

printDiagnostics(errors);
const faults = messages
  .filter(({ tag }) => tag === 'html')
  .map(({ file }) => `${relative(ROOT, file.fileName)}: use withParts, not msg(html\`…\`)`);
if (errors.length > 0) faults.push('Some messages cannot be extracted.');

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
