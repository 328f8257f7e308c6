// The child process that holds the native WebRTC library, so that its crashes cost no round.
// Arguments: the UDP port, then the address to bind, if not every one.
import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { Socket, isIPv6 } from 'node:net';
import { describeError } from './link-log.ts';
import { PacketPipe } from './packet-pipe.ts';
import {
  ALIVE_INTERVAL_MS,
  PACKET_PIPE_FD,
  type PeerOrder,
  type PeerReport,
} from './peer-messages.ts';

function report(message: PeerReport): void {
  // The callback takes the error of a parent that has just gone; 'disconnect' deals with that.
  process.send?.(message, undefined, undefined, () => {});
}

/** Binds the port for a moment, because the native library does not say why it could not. */
async function findPort(port: number, host: string | undefined): Promise<number> {
  const socket = createSocket(host && isIPv6(host) ? 'udp6' : 'udp4').bind(port, host);
  await once(socket, 'listening');
  const bound = socket.address().port;
  await once(socket.close(), 'close');
  return bound;
}

async function serve(wantedPort: number, host: string | undefined): Promise<void> {
  try {
    await import('node-datachannel');
  } catch (error) {
    return report({ type: 'unavailable', reason: describeError(error).split('\n')[0] ?? '' });
  }
  const { PeerSwitch } = await import('./peer-switch.ts');
  const port = await findPort(wantedPort, host);
  const pipe: PacketPipe = new PacketPipe(new Socket({ fd: PACKET_PIPE_FD }), (peer, packet) =>
    peers.send(peer, packet),
  );
  const peers = new PeerSwitch(host, port, {
    onEvent: report,
    onPacket: (peer, packet) => pipe.send(peer, packet),
  });
  process.on('message', (order: PeerOrder) => peers.obey(order));
  process.on('exit', () => peers.close());
  setInterval(() => report({ type: 'alive' }), ALIVE_INTERVAL_MS);
  report({ type: 'ready', port });
}

function fail(error: unknown): void {
  report({ type: 'failed', reason: describeError(error) });
}

process.on('disconnect', () => process.exit());
process.on('uncaughtException', fail);
// Ctrl-C reaches the whole process group, but the server decides when this process ends.
process.on('SIGINT', () => {});

const [portArgument, hostArgument] = process.argv.slice(2);
if (process.connected) serve(Number(portArgument), hostArgument).catch(fail);
