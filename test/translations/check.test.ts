import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, describe, it } from 'node:test';
import { readXliff } from '../../scripts/build/xliff.mjs';
import { faultsOfTranslation } from '../../scripts/translation-faults.mjs';
import { removeFolder, temporaryFolder } from '../support/server.ts';

const folder = temporaryFolder();
after(() => removeFolder(folder));

function read(units: string) {
  const path = join(folder, 'de.xlf');
  writeFileSync(path, `<xliff><file><body>${units}</body></file></xliff>`);
  return readXliff(path);
}

const WINNER = '<x id="0" equiv-text="${winner}"/>';
const LOSER = '<x id="1" equiv-text="${name({ id })} ${score}"/>';
const SOURCE = `<source>${WINNER} beat ${LOSER}!</source>`;
const unit = (contents: string, id = 'beat') => `<trans-unit id="${id}">${contents}</trans-unit>`;
const WHOLE = unit(`${SOURCE}<target>${LOSER} &lt; ${WINNER}</target>`);

it('a translation may reorder its values, of which one placeholder may hold several', () => {
  const [{ target }] = read(WHOLE);
  assert.deepEqual(
    target.filter((part) => part !== ''),
    [1, ' ', 2, ' < ', 0],
  );
});

describe('the check of a translation', () => {
  const message = { name: 'beat', contents: [{ index: 0 }, ' beat ', { index: 1 }, '!'] };
  // prettier-ignore
  const cases = [
    ['nothing in a whole one', WHOLE, []],
    ['a message that it lacks', '', ['beat is not extracted: {} beat {} !']],
    ['a message whose English has changed', WHOLE.replace(' beat ', ' met '), ['beat is not extracted: {} beat {} !']],
    ['a message with no target', unit(SOURCE), ['beat is not translated: {} beat {} !']],
    ['a blank target', unit(`${SOURCE}<target> </target>`), ['beat is not translated: {} beat {} !']],
    ['a lost value', unit(`${SOURCE}<target>${WINNER}!</target>`), ['beat has lost or gained a placeholder: {} beat {} !']],
    ['a message that the page no longer has', WHOLE + unit('<source>Go</source>', 'go'), ['go is stale: Go']],
  ] as const;
  for (const [what, units, faults] of cases) {
    it(`finds ${what}`, () =>
      assert.deepEqual(faultsOfTranslation([message], read(units)), faults));
  }
});
