import assert from 'node:assert/strict';
import { EventEmitter } from 'node:events';
import { PassThrough } from 'node:stream';
import { describe, it } from 'node:test';
import { ClientConnection } from '../../signalling/server/client-connection.ts';
import { newCounters } from '../../signalling/server/figures.ts';

/** A connection on a socket that only counts. Time passes only in beats. */
function socketOnly() {
  const seen = { pings: 0, isClosed: false };
  const socket = Object.assign(new EventEmitter(), {
    bufferedAmount: 0,
    send() {},
    ping: () => seen.pings++,
    close: () => (seen.isClosed = true),
  });
  const context = {
    accept: () => null,
    log() {},
    onClosed() {},
    counters: newCounters(),
    scheduler: { open: () => ({ push() {}, length: 0 }) },
  };
  const upgraded = { socket, stream: new PassThrough() };
  const connection = new ClientConnection(1, '127.0.0.1', upgraded as never, context as never);
  return { connection, seen, hear: () => socket.emit('pong') };
}

describe('a connection with no data channel', () => {
  it('rests after two seconds with no packet, and until the next', () => {
    const { connection } = socketOnly();
    connection.pass(20);
    assert.equal(connection.isResting, false);
    connection.pass(1);
    assert.equal(connection.isResting, true);
    connection.sendPacket(Uint8Array.of(0), false);
    assert.equal(connection.isResting, false);
  });

  for (const [stride, closedAfter] of [
    [1, 31],
    [5, 35],
  ]) {
    it(`gets two pings and no less than 3 s of silence, when beats pass ${stride} at a time`, () => {
      const { connection, seen } = socketOnly();
      let beats = 0;
      for (; !seen.isClosed && beats < 100; beats += stride) connection.pass(stride);
      assert.deepEqual([beats, seen.pings], [closedAfter, 2]);
    });

    it(`gets no ping while it speaks every second, when beats pass ${stride} at a time`, () => {
      const { connection, seen, hear } = socketOnly();
      for (let beats = 0; beats < 100; beats += stride) {
        if (beats % 10 === 0) hear();
        connection.pass(stride);
      }
      assert.deepEqual(seen, { pings: 0, isClosed: false });
    });
  }
});
