import assert from 'node:assert/strict';
import { EventEmitter } from 'node:events';
import { describe, it } from 'node:test';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { AnsweredChannel } from '../../signalling/client/answered-channel.ts';
import { decodeHeartbeat, isPacket } from '../../signalling/protocol/heartbeat.ts';
import { AddressQuota } from '../../signalling/server/address-quota.ts';
import { OfferedChannel } from '../../signalling/server/offered-channel.ts';

const PACKET = Uint8Array.of(0);

/** Both ends of a channel that carries, on a wire that can be cut. Time passes only in beats. */
async function carryingChannel() {
  const wire = { isCut: false, probes: 0 };
  let listener;
  const peer = Object.assign(new EventEmitter(), {
    bufferSize: 0,
    signal() {},
    send: (bytes) => wire.isCut || listener.onPacket(bytes),
  });
  const page = new AnsweredChannel(async () => () => peer as never, { signal() {}, onPacket() {} });
  page.follow({ event: 'link:offer', data: { peer: 1, sdp: '' } });
  await nextTurn();
  const peers = {
    port: 1,
    open: (given) => ((listener = given), 1),
    send(_, bytes) {
      if (!isPacket(bytes)) wire.probes++;
      if (!wire.isCut) peer.emit('data', bytes);
    },
  };
  const server = new OfferedChannel({ peers, quota: new AddressQuota(1) } as never, {
    address: '127.0.0.1',
    signal() {},
    onBytes(bytes) {
      const heartbeat = decodeHeartbeat(bytes);
      if (heartbeat?.kind === 'probe') server.takeEcho(heartbeat.beat);
    },
    onPath: (path) => page.follow({ event: 'link:path', data: { path } }),
  });
  listener.onEvent({ type: 'connected', peer: 1 });
  /** How many beats pass, up to `most`, until one end gives the channel up. */
  function beatsOnPath(most: number): number {
    let beats = 0;
    for (; beats < most && server.isPath && page.isPath; beats++) {
      server.pass(1);
      page.beat();
    }
    return beats;
  }
  assert.equal(beatsOnPath(41), 41);
  return { wire, server, page, beatsOnPath };
}

describe('a data channel with no round on it', () => {
  it('stays the path on one probe in two seconds', async () => {
    const { wire, beatsOnPath } = await carryingChannel();
    wire.probes = 0;
    assert.deepEqual([beatsOnPath(200), wire.probes], [200, 10]);
  });

  it('is given up within two and a half seconds of a cut', async () => {
    const { wire, beatsOnPath } = await carryingChannel();
    wire.isCut = true;
    assert.ok(beatsOnPath(200) <= 25);
  });

  it('has a full half second to answer a probe, although the beats before it passed at once', async () => {
    const { wire, server, beatsOnPath } = await carryingChannel();
    Object.assign(wire, { isCut: true, probes: 0 });
    server.pass(100);
    assert.deepEqual([wire.probes, server.isResting, beatsOnPath(4)], [1, false, 4]);
  });

  for (const end of ['server', 'page'] as const) {
    it(`is given up in half a second once the ${end} sends a packet into a cut`, async () => {
      const channel = await carryingChannel();
      channel.wire.isCut = true;
      channel[end].send(PACKET);
      assert.ok(channel.beatsOnPath(200) <= 6);
    });
  }
});
