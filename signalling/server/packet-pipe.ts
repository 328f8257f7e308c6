import type { Duplex } from 'node:stream';

/** Each packet is preceded by its peer's number (4 bytes) and its own length (2 bytes). */
const HEADER_BYTES = 6;
const LENGTH_OFFSET = 4;

/** With this much unread by the other process, more would only arrive too late to matter. */
const MAX_BACKLOG_BYTES = 256 * 1024;

/** Carries many peers' packets between two processes, with one write for a turn of the event loop. */
export class PacketPipe {
  private batch: { readonly peer: number; readonly packet: Uint8Array }[] = [];
  private unread: Buffer = Buffer.alloc(0);

  constructor(
    private readonly stream: Duplex,
    private readonly onPacket: (peer: number, packet: Uint8Array) => void,
  ) {
    stream.on('data', (chunk: Buffer) => this.read(chunk));
    // A pipe breaks only when a process ends, and that is reported by other means.
    stream.on('error', () => {});
  }

  /** The packet is read later in this turn of the event loop, so it must not be reused. */
  send(peer: number, packet: Uint8Array): void {
    if (this.batch.push({ peer, packet }) === 1) setImmediate(() => this.flush());
  }

  private flush(): void {
    const { batch, stream } = this;
    this.batch = [];
    if (!stream.writable || stream.writableLength > MAX_BACKLOG_BYTES) return;
    const size = batch.reduce((sum, { packet }) => sum + HEADER_BYTES + packet.length, 0);
    const bytes = Buffer.allocUnsafe(size);
    let at = 0;
    for (const { peer, packet } of batch) {
      bytes.writeUInt32BE(peer, at);
      bytes.writeUInt16BE(packet.length, at + LENGTH_OFFSET);
      bytes.set(packet, at + HEADER_BYTES);
      at += HEADER_BYTES + packet.length;
    }
    stream.write(bytes);
  }

  private read(chunk: Buffer): void {
    const bytes = this.unread.length > 0 ? Buffer.concat([this.unread, chunk]) : chunk;
    let at = 0;
    while (at + HEADER_BYTES <= bytes.length) {
      const end = at + HEADER_BYTES + bytes.readUInt16BE(at + LENGTH_OFFSET);
      if (end > bytes.length) break;
      this.onPacket(bytes.readUInt32BE(at), bytes.subarray(at + HEADER_BYTES, end));
      at = end;
    }
    this.unread = bytes.subarray(at);
  }
}
