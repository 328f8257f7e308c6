import fc from 'fast-check';
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { ACTIONS, PIECE_ACTIONS } from '../../rules/field/action.ts';
import { openingField } from '../../rules/field/dealer.ts';
import { RULESET_NAMES } from '../../rules/field/ruleset.ts';
import { settingsFrom, setupFor } from '../../rules/round/settings.ts';
import { playEntry } from '../../rules/field/journal.ts';
import { fieldLayout, NO_NEWS } from '../../signalling/netcode/stream/field-layout.ts';
import { StreamReceiver } from '../../signalling/netcode/stream/receiver.ts';
import { Section } from '../../signalling/netcode/stream/section.ts';
import { StreamSender } from '../../signalling/netcode/stream/sender.ts';
import { decodeUpPacket, encodeUpPacket } from '../../signalling/netcode/stream/up-packet.ts';
import { sampleSize } from '../support/sample-size.ts';

fc.configureGlobal({ seed: 1, numRuns: sampleSize(30, 100) });
const SEED = [1, 2, 3, 4] as const;

function stream(ruleset = 'classic') {
  const setup = setupFor(settingsFrom('versus', { ruleset: ruleset as 'classic' }));
  const source = new Section(fieldLayout(setup));
  const sender = new StreamSender(7, [{ section: 2, source, pace: 'live' }]);
  const publish = (field, lastSequence = 0) =>
    source.publish({ ...field, ...NO_NEWS, lastSequence });
  return {
    opening: openingField(setup, SEED),
    publish,
    sender,
    receiver: new StreamReceiver(7, [setup]),
  };
}

describe('a packet up', () => {
  it('comes back as it went in', () => {
    const count = fc.maxSafeNat();
    const plain = { noNullPrototype: true };
    const packets = fc.record(
      {
        stream: fc.nat(0xef),
        ack: fc.record({ newest: fc.nat(0xffff), earlier: fc.nat(0xffff) }, plain),
        reached: count,
        acknowledged: count,
        actions: fc.array(
          fc.record({ action: fc.constantFrom(...ACTIONS), frame: count, piece: count }, plain),
          { maxLength: 40 },
        ),
      },
      plain,
    );
    fc.assert(
      fc.property(packets, (packet) =>
        assert.deepEqual(decodeUpPacket(encodeUpPacket(packet)), packet),
      ),
    );
  });

  it('is laid out as the manual says', () => {
    const actions = [{ action: 'hard_drop', frame: 299, piece: 4 }] as const;
    const bytes = encodeUpPacket({
      stream: 1,
      ack: { newest: 258, earlier: 0xffff },
      reached: 300,
      acknowledged: 9,
      actions,
    });
    assert.equal(
      Buffer.from(bytes).toString('hex'),
      '01' + '0102ffff' + 'ac02' + '09' + '01' + '04ab0204',
    );
  });
});

describe('packets down', () => {
  it('give the receiver the very field that was sent, whichever of them are lost', () => {
    const step = fc.record({
      action: fc.constantFrom(...PIECE_ACTIONS),
      arrives: fc.boolean(),
      isAnswered: fc.boolean(),
    });
    fc.assert(
      fc.property(
        fc.constantFrom(...RULESET_NAMES),
        fc.array(step, { minLength: 50, maxLength: 150 }),
        (ruleset, steps) => {
          const { opening, publish, sender, receiver } = stream(ruleset);
          let field = opening;
          steps.forEach(({ action, arrives, isAnswered }, index) => {
            const frame = index * 9;
            field = playEntry(field, { frame, kind: 'action', action }, SEED).field;
            if (index % 17 === 0)
              field = playEntry(
                field,
                {
                  frame,
                  kind: 'penalty',
                  penalty: { rows: 2, due: frame + 20, sender: 1, hole: 4 },
                },
                SEED,
              ).field;
            publish(field, index + 1);
            const packet = sender.nextPacket(index * 300)!;
            if (!arrives) return;
            receiver.receive(packet);
            assert.deepEqual(receiver.round.fields[0], {
              ...field,
              ...NO_NEWS,
              lastSequence: index + 1,
            });
            if (isAnswered) sender.receiveAck(receiver.ack, index * 300);
          });
        },
      ),
    );
  });

  it('hold only what changed, and stop once that is acknowledged', () => {
    const { opening, publish, sender, receiver } = stream();
    publish(opening);
    receiver.receive(sender.nextPacket(0)!);
    sender.receiveAck(receiver.ack, 10);
    assert.equal(sender.nextPacket(9000), null);
    publish({ ...opening, active: { type: 'T', rotation: 1, x: 3, y: -1 } });
    assert.equal(
      Buffer.from(sender.nextPacket(9010)!).toString('hex'),
      '070002' + '02' + '01' + '160601',
    );
  });

  it('carry previews whose count of drawn pieces is kept secret', () => {
    const { opening, publish, sender, receiver } = stream();
    publish({ ...opening, queue: ['T'], drawn: 0 });
    receiver.receive(sender.nextPacket(0)!);
    assert.deepEqual(receiver.round.fields[0].queue, ['T']);
  });

  it('never let an older one, a copy or another stream’s overwrite a newer one', () => {
    const { opening, publish, sender, receiver } = stream();
    const packets = [1, 2, 3].map(
      (score) => (publish({ ...opening, score }), sender.nextPacket(score)!),
    );
    const verdicts = [packets[1], packets[0], packets[1], packets[2].with(0, 8)].map((packet) =>
      receiver.receive(packet),
    );
    assert.deepEqual(
      [verdicts, receiver.round.fields[0].score],
      [['after a gap', 'ignored', 'ignored', 'ignored'], 2],
    );
  });

  it('go on in order when their number wraps around', () => {
    const { opening, publish, sender, receiver } = stream();
    for (let score = 1; score <= 66_000; score++) {
      publish({ ...opening, score });
      assert.equal(receiver.receive(sender.nextPacket(score * 16)!), 'in order');
      sender.receiveAck(receiver.ack, score * 16);
    }
  });

  it('take both paths when overdue, and slow to a trickle for a reader that has stopped', () => {
    const { opening, publish, sender } = stream();
    const sent = Array.from(
      { length: 600 },
      (_, frame) => (publish({ ...opening, score: frame }), sender.nextPacket(frame * 16.7)),
    );
    assert.ok(sender.isOverdue(10_000));
    assert.ok(sent.slice(-120).filter(Boolean).length <= 8);
  });
});
