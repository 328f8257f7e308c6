import assert from 'node:assert/strict';
import { afterEach, describe, it } from 'node:test';
import config from '../../lit-localize.json' with { type: 'json' };
import {
  formatDate,
  formatList,
  formatNumber,
  formatPercent,
  plural,
  setFormats,
  withParts,
} from '../../web/ui/intl.ts';
import { LANGUAGES, pickLocale } from '../../web/ui/languages.ts';

describe('the language of a page', () => {
  const cases = [
    ['auto', ['de-AT', 'en'], 'de', 'de-AT'],
    ['auto', ['nl', 'fr', 'en-US'], 'fr', 'fr'],
    ['auto', ['zh-CN'], 'zh-Hans', 'zh-CN'],
    ['auto', ['nl-NL'], 'en', 'en'],
    ['auto', ['en-US@posix'], 'en', 'en'],
    ['auto', [], 'en', 'en'],
    ['ja', ['de-DE'], 'ja', 'ja'],
    ['en', ['de-DE', 'en-GB'], 'en', 'en-GB'],
  ] as const;
  for (const [choice, tags, language, formats] of cases) {
    it(`is ${language} when ${choice} is chosen in a browser of [${tags.join()}]`, () => {
      assert.deepEqual(pickLocale(choice, tags), { language, formats });
    });
  }

  it('is one that the check for missing messages covers', () => {
    assert.deepEqual(
      LANGUAGES.toSorted(),
      [config.sourceLocale, ...config.targetLocales].toSorted(),
    );
  });
});

describe('figures', () => {
  afterEach(() => setFormats('en'));

  // prettier-ignore
  const cases = {
    'en-US': ['1234.50', '60%', '3/9/2026', 'A, B and C', 'other'],
    de: ['1234,50', '60 %', '9.3.2026', 'A, B und C', 'other'],
    fr: ['1234,50', '60 %', '09/03/2026', 'A, B et C', 'one'],
    ja: ['1234.50', '60%', '2026/3/9', 'A、B、C', 'other'],
  };
  for (const [tag, expected] of Object.entries(cases)) {
    it(`are written the way of ${tag}`, () => {
      setFormats(tag);
      const written = [
        formatNumber(1234.5, 2),
        formatPercent(60),
        formatDate('2026-03-09T12:00'),
        formatList(['A', 'B', 'C']),
        plural(0, { one: 'one', other: 'other' }),
      ];
      // Which kind of space comes before a percent sign depends on the version of Unicode's data.
      assert.deepEqual(
        written.map((text) => text.replace(/\s/g, ' ')),
        expected,
      );
    });
  }
});

it('a sentence puts its parts where its language has them', () => {
  const [ann, bo] = [{ name: 'Ann' }, { name: 'Bo' }];
  const parts = withParts((winner, loser) => `${loser} lost to ${winner}.`, ann, bo);
  assert.deepEqual(parts, ['', bo, ' lost to ', ann, '.']);
});
