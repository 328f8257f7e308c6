import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';

export interface Line {
  readonly bitsPerSecond: number;
  readonly roundTripMs: number;
}

const SEGMENT = { payload: 1448, withHeaders: 1500 };

/**
 * Forwards TCP to a port on loopback as one slow line would. All connections share its speed,
 * and each new one waits a round trip for its handshake.
 */
export async function startSlowLine(targetPort: number, { bitsPerSecond, roundTripMs }: Line) {
  const sockets: Socket[] = [];
  const freeAt = { up: 0, down: 0 };

  function forward(from: Socket, to: Socket, way: keyof typeof freeAt, opensAt: number) {
    let delivered = Promise.resolve();
    const deliver = (at: number, step: () => void) => {
      const due = new Promise((resolve) => setTimeout(resolve, at - performance.now()));
      delivered = delivered.then(() => due).then(step);
    };
    sockets.push(from);
    from.on('error', () => {});
    from.on('close', () => deliver(0, () => to.end()));
    from.on('data', (chunk) => {
      for (let start = 0; start < chunk.length; start += SEGMENT.payload) {
        const segment = chunk.subarray(start, start + SEGMENT.payload);
        const bits = 8 * (segment.length + SEGMENT.withHeaders - SEGMENT.payload);
        freeAt[way] = Math.max(freeAt[way], performance.now()) + (1000 * bits) / bitsPerSecond;
        deliver(Math.max(freeAt[way], opensAt) + roundTripMs / 2, () => to.write(segment));
      }
    });
  }

  const server = createServer({ noDelay: true }, (client) => {
    const target = connect({ host: '127.0.0.1', port: targetPort, noDelay: true });
    const opensAt = performance.now() + roundTripMs;
    forward(client, target, 'up', opensAt);
    forward(target, client, 'down', opensAt);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    async close() {
      for (const socket of sockets) socket.destroy();
      await once(server.close(), 'close');
    },
  };
}
