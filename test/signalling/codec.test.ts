import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { openingField } from '../../rules/field/dealer.ts';
import { settingsFrom, setupFor } from '../../rules/round/settings.ts';
import { ByteWriter } from '../../signalling/netcode/stream/bytes.ts';
import { piece, queue, rowOf } from '../../signalling/netcode/stream/cell-codecs.ts';
import {
  int,
  oneOf,
  optionalUint,
  uint,
  word,
  type Codec,
} from '../../signalling/netcode/stream/codec.ts';
import { fieldLayout, NO_NEWS, snapshotOf } from '../../signalling/netcode/stream/field-layout.ts';
import { StreamReceiver } from '../../signalling/netcode/stream/receiver.ts';
import { Section } from '../../signalling/netcode/stream/section.ts';
import { StreamSender } from '../../signalling/netcode/stream/sender.ts';

const plain = setupFor(settingsFrom('versus', { ruleset: 'modern' }));

describe('the stream, beside a seat with plain rules, carries', () => {
  const cases = {
    '16 columns': { width: 16 },
    '45 columns': { width: 45 },
    '8 previews, which fill a group': { previews: 8 },
    '11 previews': { previews: 11 },
    '100 rows': { height: 100 },
  };
  for (const [name, changes] of Object.entries(cases)) {
    it(name, () => {
      const setups = [plain, { ...plain, ruleset: { ...plain.ruleset, ...changes } }];
      const snapshots = setups.map((setup) => {
        const field = openingField(setup, [1, 2, 3, 4]);
        const rows = field.board.rows.map((row, y) =>
          y % 3 ? 'XGZ'.repeat(15).slice(0, row.length) : row,
        );
        return snapshotOf(
          { ...field, board: { ...field.board, rows } },
          { ...NO_NEWS, lastSequence: 1 },
        );
      });
      const subscriptions = snapshots.map((snapshot, seat) => {
        const source = new Section(fieldLayout(snapshot.setup));
        source.publish(snapshot);
        return { section: 2 + seat, source, pace: 'live' as const };
      });
      const [sender, receiver] = [
        new StreamSender(1, subscriptions),
        new StreamReceiver(1, setups),
      ];
      for (const now of [0, 16]) receiver.receive(sender.nextPacket(now) ?? new Uint8Array());
      assert.deepEqual(receiver.round.fields, snapshots);
    });
  }
});

describe('a writer throws on', () => {
  const cases: Record<string, [Pick<Codec<never>, 'write'>, unknown]> = {
    'a negative count': [uint, -1],
    'a fraction': [uint, 1.5],
    'an unsafe integer': [uint, 2 ** 53],
    'what is no number': [uint, NaN],
    'a signed half': [int, 0.5],
    'an optional −1, which would read as null': [optionalUint, -1],
    'a word of 17 bits': [word, 0x10000],
    'an unknown choice': [oneOf(['a', 'b']), 'c'],
    'an unknown piece': [piece, { type: 'Q', rotation: 0, x: 0, y: 0 }],
    'an unknown preview': [queue, ['I', 'Q']],
    'an unknown cell': [rowOf(3), 'I?I'],
    'a row of another width': [rowOf(3), 'IIII'],
  };
  for (const [name, [codec, value]] of Object.entries(cases)) {
    it(name, () => assert.throws(() => codec.write(new ByteWriter(), value as never), RangeError));
  }
  it('a byte of 9 bits', () => assert.throws(() => new ByteWriter().byte(256), RangeError));
});
