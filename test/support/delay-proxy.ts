import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';

export interface DelayProxy {
  port: number;
  /** `http://127.0.0.1:<port>`, with no slash at the end. */
  url: string;
  socketUrl: string;
  /** Holds back all traffic, as an outage does, until the function that it returns is called. */
  hold(): () => void;
  /** Breaks every connection. New ones are still taken. */
  cut(): void;
  close(): Promise<void>;
}

/**
 * Forwards TCP to a port on loopback, `oneWayMs` late in each direction. A data channel goes round
 * it, so turn WebRTC off wherever the delay must reach the round's packets.
 */
export async function startDelayProxy(targetPort: number, oneWayMs: number): Promise<DelayProxy> {
  const sockets = new Set<Socket>();
  let outage = Promise.resolve();

  function forward(from: Socket, to: Socket) {
    const later = (step: () => void) => setTimeout(() => outage.then(step), oneWayMs);
    sockets.add(from);
    from.on('data', (chunk) => later(() => to.write(chunk)));
    from.on('error', () => {});
    from.on('close', () => {
      sockets.delete(from);
      later(() => to.end());
    });
  }

  const server = createServer({ noDelay: true }, (client) => {
    const target = connect({ host: '127.0.0.1', port: targetPort, noDelay: true });
    forward(client, target);
    forward(target, client);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  const cut = () => sockets.forEach((socket) => socket.destroy());
  return {
    port,
    url: `http://127.0.0.1:${port}`,
    socketUrl: `ws://127.0.0.1:${port}/-/ws`,
    hold() {
      let release!: () => void;
      outage = new Promise((resolve) => (release = resolve));
      return release;
    },
    cut,
    async close() {
      cut();
      await once(server.close(), 'close');
    },
  };
}
