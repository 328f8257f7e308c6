import { backOffMs } from '../protocol/back-off.ts';
import type { Command } from '../protocol/commands.ts';
import { AuthorityClock, type ClockSample } from '../netcode/authority-clock.ts';
import type { Link, LinkListener } from './link.ts';
import { browserPlatform, type Platform } from './platform.ts';
import { ServerConnection } from './server-connection.ts';

/** Short, so that several tries fit into the time for which a seat is held. */
const LONGEST_RETRY_DELAY_MS = 3000;
/** Once a connection has lasted this long, earlier failures are forgotten. */
const STEADY_MS = 5000;

/**
 * Connects to the WebSocket at `url`, and again whenever it is lost, until the link is closed.
 * The link starts as `connecting`, and the listener is first called after this has returned.
 */
export function openLink(
  url: string,
  listener: LinkListener,
  platform: Platform = browserPlatform(),
): Link {
  return new ReconnectingLink(url, listener, platform);
}

class ReconnectingLink implements Link {
  private readonly clock = new AuthorityClock();
  private readonly lifetime = new AbortController();
  private connection: ServerConnection | null = null;
  private retry: ReturnType<typeof setTimeout> | undefined;
  private failures = 0;
  /** Null until the current connection is open. */
  private openedAt: number | null = null;

  constructor(
    private readonly url: string,
    private readonly listener: LinkListener,
    private readonly platform: Platform,
  ) {
    platform.onWake(() => this.connect(), this.lifetime.signal);
    this.connect();
    queueMicrotask(() => {
      if (!this.lifetime.signal.aborted) listener.onStatus({ state: 'connecting' });
    });
  }

  get roundTripMs(): number {
    return this.clock.roundTripMs;
  }

  now(): number {
    return this.clock.now(performance.now());
  }

  send(command: Command): void {
    if (this.connection?.isOpen) this.connection.send(command);
  }

  sendPacket(packet: Uint8Array, overdue: boolean): void {
    if (this.connection?.isOpen) this.connection.sendPacket(packet, overdue);
  }

  close(): void {
    this.lifetime.abort();
    this.disconnect();
  }

  private connect(): void {
    clearTimeout(this.retry);
    this.connection ??= new ServerConnection(this.url, this.platform, {
      onPings: (samples) => this.takePings(samples),
      onPathChange: () => this.reportOpen(),
      onMessage: (message) => this.listener.onMessage(message),
      onPacket: (packet) => this.listener.onPacket(packet),
      onLost: () => this.reconnectLater(),
    });
  }

  private disconnect(): void {
    clearTimeout(this.retry);
    this.connection?.close();
    this.connection = null;
    this.openedAt = null;
  }

  private reconnectLater(): void {
    if (performance.now() - (this.openedAt ?? Infinity) > STEADY_MS) this.failures = 0;
    this.disconnect();
    this.scheduleRetry();
    this.listener.onStatus({ state: 'away' });
  }

  private scheduleRetry(): void {
    const delayMs = backOffMs(this.failures++, LONGEST_RETRY_DELAY_MS);
    this.retry = setTimeout(() => void this.retryConnection(), delayMs);
  }

  /**
   * Firefox holds a new WebSocket back for up to a minute after several have failed. So once one has,
   * the next is opened only when the server answers over HTTP.
   */
  private async retryConnection(): Promise<void> {
    const { retry } = this;
    const mayConnect = this.failures === 1 || (await this.platform.isServerUp(this.url));
    // Meanwhile the link may have been closed, or woken and so connected or lost again.
    if (this.lifetime.signal.aborted || this.connection || this.retry !== retry) return;
    if (mayConnect) this.connect();
    else this.scheduleRetry();
  }

  private takePings(samples: readonly ClockSample[]): void {
    const shownMs = Math.round(this.roundTripMs);
    for (const sample of samples) this.clock.record(sample);
    if (this.openedAt === null) {
      this.openedAt = performance.now();
      this.reportOpen();
      if (this.connection) this.listener.onOpen();
    } else if (Math.round(this.roundTripMs) !== shownMs) this.reportOpen();
  }

  private reportOpen(): void {
    if (!this.connection) return;
    const roundTripMs = Math.round(this.roundTripMs);
    this.listener.onStatus({ state: 'open', path: this.connection.path, roundTripMs });
  }
}
