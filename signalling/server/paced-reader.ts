import type { Readable } from 'node:stream';
import type { WorkQueue } from './scheduler.ts';

/** One TCP chunk can hold thousands of messages or requests, so a job parses only this much of it. */
const PORTION_BYTES = 1024;

/**
 * Lets a socket's `data` events out one portion at a time, each as a job in its connection's queue.
 * While the queue waits nothing is read, so the backlog stays with the sender: TCP's back-pressure.
 * `onWaited` is told for how long each portion lay unread, in ms.
 */
export function paceReading(
  socket: Readable,
  queue: WorkQueue,
  onWaited: (ms: number) => void = () => {},
): void {
  let queuedAt: number | null = null;

  function queueRead(): void {
    if (queuedAt !== null) return;
    queuedAt = performance.now();
    queue.push(read);
  }

  function read(): void {
    onWaited(performance.now() - (queuedAt ?? 0));
    queuedAt = null;
    readPortion(socket);
    if (socket.readableLength > 0) queueRead();
  }

  // A stream with this listener stops flowing, and emits `data` only from within `read`.
  socket.on('readable', queueRead);
  // What came with the upgrade request has been announced already.
  queueRead();
}

/** The last portion is read without a size, since only that lets a stream notice its end. */
export function readPortion(socket: Readable): Buffer | null {
  return socket.read(socket.readableLength > PORTION_BYTES ? PORTION_BYTES : undefined);
}
