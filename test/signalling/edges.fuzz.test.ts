import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { it } from 'node:test';
import { settingsFrom, setupFor } from '../../rules/round/settings.ts';
import { Refusal } from '../../signalling/protocol/errors.ts';
import { STREAM_VERSION } from '../../signalling/netcode/stream/version.ts';
import { decodeHeartbeat } from '../../signalling/protocol/heartbeat.ts';
import { openReplay } from '../../signalling/protocol/replay-file.ts';
import { StreamReceiver } from '../../signalling/netcode/stream/receiver.ts';
import { encodeUpPacket } from '../../signalling/netcode/stream/up-packet.ts';
import { sanitiseAnswer } from '../../signalling/server/answer.ts';
import { parseEnvelope } from '../../signalling/server/incoming.ts';
import { fuzz, mutateBytes, mutateJson, mutateText, pick } from '../support/fuzz.ts';
import { World } from '../support/world.ts';

/** A seat in a live room, which is begun afresh whenever the cases have worn it out. */
function victim(join: object) {
  const fresh = () => {
    const world = new World();
    const packets: Uint8Array[] = [];
    const listener = world.gateway.accept({
      id: 0,
      address: '::1',
      path: 'websocket',
      sendText() {},
      sendPacket: (packet) => packets.push(packet),
      close() {},
    });
    listener.onMessage({
      event: 'room:join',
      data: { roomId: 'room', playerName: 'fuzzer', ruleset: 'modern', ...join },
    });
    world.frames(70);
    return { world, listener, packets };
  };
  let [current, cases] = [fresh(), 0];
  return () => {
    assert.deepEqual(
      current.world.log.filter((line) => line.startsWith('room fault')),
      [],
    );
    current.world.log.length = 0;
    current.world.skip(20);
    return ++cases % 500 === 0 ? (current = fresh()) : current;
  };
}

it('no message crashes the gateway or faults a room', () => {
  const commands = Object.entries({
    'room:join': {
      playerName: 'other',
      mode: 'party',
      rule: 'score',
      ruleset: 'retro',
      goal: 'endless',
      level: 1,
      token: 't',
      watch: false,
    },
    'room:start': { force: true },
    'room:restart': {},
    'room:leave': {},
    'room:add_bot': { level: 1 },
    'room:configure': { rule: 'score', listed: true, handicaps: { p1: 50 } },
    'room:remove': { playerId: 'p2' },
    'game:target': { playerId: null },
    'game:input': { action: 'hard_drop', sequence: 50 },
    'pong:input': { direction: 1 },
    'game:pause': { frame: 70 },
    'game:resume': {},
    'game:resign': {},
    'game:end': { as: 'p1' },
    'room:add_player': { playerName: 'sofa', displayName: 'Jo', colour: 3 },
    'room:unready': {},
    'room:host': { playerId: 'p2' },
    'room:reopen': {},
    'room:profile': { displayName: 'José', colour: 2, face: 5 },
    'room:seat': { wanted: false },
    'room:react': { emote: 'clap' },
  }).map(([event, data]) => ({ event, data: { roomId: 'room', ...data } }));
  const rooms = [victim({ mode: 'solo' }), victim({ mode: 'party' })];
  fuzz(
    (dice) => {
      const command = pick(dice, commands);
      const texts = [
        () => JSON.stringify(command),
        () => JSON.stringify(mutateJson(dice, command)),
        () => mutateText(dice, JSON.stringify(command)),
      ];
      return { text: pick(dice, texts)(), room: dice(2) };
    },
    ({ text, room }) => {
      const envelope = parseEnvelope(text);
      if (!(envelope instanceof Refusal)) rooms[room]().listener.onMessage(envelope);
    },
  );
});

it('no bytes crash a decoder or fault a room', () => {
  const room = victim({ mode: 'solo', stream: 'packed', version: STREAM_VERSION });
  const actions = [
    { action: 'rotate', frame: 12, piece: 0 },
    { action: 'hard_drop', frame: 14, piece: 0 },
  ] as const;
  const samples = [
    encodeUpPacket({
      stream: 0,
      ack: { newest: 1, earlier: 0 },
      reached: 20,
      acknowledged: 0,
      actions,
    }),
    room().packets[0],
  ];
  const setup = setupFor(settingsFrom('solo', { ruleset: 'modern' }));
  fuzz(
    (dice) =>
      dice(4)
        ? mutateBytes(dice, pick(dice, samples))
        : Uint8Array.from({ length: dice(40) }, () => dice(256)),
    (bytes) => {
      room().listener.onPacket(bytes);
      decodeHeartbeat(bytes);
      const receiver = new StreamReceiver(0, Array(2).fill(setup));
      const { round } = receiver;
      if (receiver.receive(bytes) === 'ignored') assert.equal(receiver.round, round);
    },
  );
});

it('no answer gets an address or a line of its own through to the native library', () => {
  const candidate = 'a=candidate:1 1 UDP 1 192.0.2.7 9 typ host';
  const answer = [
    'v=0',
    'c=IN IP4 192.0.2.7',
    candidate,
    'a=ice-ufrag:abcd',
    `a=ice-pwd:${'p'.repeat(24)}`,
    `a=fingerprint:sha-256 ${Array(32).fill('AB').join(':')}`,
    'a=setup:active',
    '',
  ].join('\r\n');
  const lines = sanitiseAnswer(answer)!.split('\r\n').length;
  fuzz(
    (dice) => mutateText(dice, answer, [candidate, 'a=ice-ufrag:']),
    (sdp) => {
      const clean = sanitiseAnswer(sdp);
      if (clean === null) return;
      assert.equal(clean.split(/[\r\n]+/).length, lines);
      assert.doesNotMatch(clean, /candidate:|192\.0|[^\r\n -~]/);
    },
  );
});

it('no file crashes or hangs the replay reader', () => {
  const texts = ['short-pontrix', 'ten'].map((name) =>
    readFileSync(`test/fixtures/v1/${name}.json`, 'utf8'),
  );
  fuzz(
    (dice) => {
      const text = pick(dice, texts);
      return dice(2)
        ? JSON.stringify(mutateJson(dice, JSON.parse(text)))
        : mutateText(dice, text, ['P(99,0,0,9)', 'E(left)', '9999999', 'x']);
    },
    (text) => {
      const opened = openReplay(Buffer.from(text));
      if (opened.kind === 'refused') assert.match(opened.reason, /^That .*\.$/s);
    },
  );
});
