import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { parseDisplayName } from '../../signalling/protocol/names.ts';

const FAMILY = '👨‍👩‍👧‍👦';
const SCOTLAND = '🏴\u{E0067}\u{E0062}\u{E0073}\u{E0063}\u{E0074}\u{E007F}';
const KISS = '👩🏽‍❤️‍💋‍👨🏿';

describe('a display name', () => {
  it('may be in any script, with emoji and inner spaces', () => {
    const names = [
      'J',
      'Søren',
      'Mary Jane',
      "O'Brien <b>",
      '李明',
      'محمد',
      'علی\u200Cرضا',
      'Nguyễn',
      'श्रीकृष्ण',
      'ကျော်',
      'น้ำผึ้ง',
      '1️⃣',
      '🇩🇰',
      SCOTLAND,
      'x'.repeat(16),
      FAMILY.repeat(16),
      KISS.repeat(16),
    ];
    for (const name of names) assert.deepEqual(parseDisplayName(name), { name });
  });

  it('is trimmed and composed, with single plain spaces', () => {
    const table = {
      '  Jose\u0301\n': 'José',
      'Mary \u00A0 Jane': 'Mary Jane',
      '\u200Fمحمد\u200F': 'محمد',
    };
    for (const [typed, name] of Object.entries(table))
      assert.deepEqual(parseDisplayName(typed), { name });
  });

  const refused = {
    nameBlank: ['', '   ', '\u200D', '\u3164', '\u2800\u2800', '\u0301', '\uFE0F', '\u2060 \u00AD'],
    nameTooLong: ['x'.repeat(17), '🇩🇰'.repeat(17), `a${'\u200D'.repeat(200)}`, ' '.repeat(1e6)],
    nameHasControls: ['a\nb', 'a\0', '\u001B[2J', 'a\u202Eb', '\u2067a', 'a\u2028b', 'a\uD83D'],
    nameHasTooManyMarks: [
      'x\u0300\u0301\u0302\u0303',
      `x${'\u0300\u200D'.repeat(4)}`,
      `ก${'\u0E49'.repeat(6)}`,
    ],
  };
  for (const [fault, texts] of Object.entries(refused)) {
    it(`is refused with its fault: ${fault}`, () => {
      for (const text of texts)
        assert.deepEqual(parseDisplayName(text), { fault }, JSON.stringify(text.slice(0, 20)));
    });
  }

  it('is checked for all but its length by a browser that cannot count characters', (t) => {
    const { Segmenter } = Intl;
    t.after(() => Object.assign(Intl, { Segmenter }));
    Object.assign(Intl, { Segmenter: undefined });
    assert.deepEqual(['x'.repeat(17), 'a\nb'].map(parseDisplayName), [
      { name: 'x'.repeat(17) },
      { fault: 'nameHasControls' },
    ]);
  });
});
