import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { extname } from 'node:path';
import type { Duplex } from 'node:stream';
import { backOffMs } from '../protocol/back-off.ts';
import type { LinkCounters } from './figures.ts';
import { contain, type LinkLog } from './link-log.ts';
import { PacketPipe } from './packet-pipe.ts';
import {
  ALIVE_INTERVAL_MS,
  PACKET_PIPE_FD,
  type PeerEvent,
  type PeerOrder,
  type PeerReport,
} from './peer-messages.ts';

const PEER_PROCESS = new URL('./peer-process' + extname(import.meta.url), import.meta.url);

/** How many `alive` reports may be missed before the process counts as hung. */
const PATIENCE = { starting: 30, running: 4 };
/** After this many `alive` reports, earlier failures are forgotten. */
const STEADY_REPORTS = 30;
const LONGEST_RESTART_DELAY_MS = 60_000;
const EXIT_TIMEOUT_MS = 500;

export interface PeerListener {
  onEvent(event: PeerEvent): void;
  onPacket(packet: Uint8Array): void;
}

/** One life of the peer process. */
interface Run {
  readonly child: ChildProcess;
  readonly pipe: PacketPipe;
  /** Null until the process is ready. */
  port: number | null;
  missedReports: number;
  reports: number;
}

/** Keeps a peer process running, and is the server's way to the peers in it. */
export class PeerSupervisor {
  private readonly listeners = new Map<number, PeerListener>();
  private readonly watchdog = setInterval(() => this.checkAlive(), ALIVE_INTERVAL_MS);
  private run: Run | null = null;
  private restart: NodeJS.Timeout | undefined;
  private failures = 0;
  private lastPeer = 0;

  constructor(
    private readonly bind: { readonly host: string | undefined; readonly port: number },
    private readonly log: LinkLog,
    private readonly counters: LinkCounters,
  ) {
    this.start();
  }

  /** The UDP port, or null while no process is ready to take peers. */
  get port(): number | null {
    return this.run?.port ?? null;
  }

  get peerCount(): number {
    return this.listeners.size;
  }

  /** Makes a peer and returns its number. Its first event is the offer. */
  open(listener: PeerListener): number {
    const peer = ++this.lastPeer;
    this.listeners.set(peer, listener);
    this.order({ type: 'open', peer });
    return peer;
  }

  answer(peer: number, sdp: string): void {
    this.order({ type: 'answer', peer, sdp });
  }

  send(peer: number, packet: Uint8Array): void {
    this.run?.pipe.send(peer, packet);
  }

  close(peer: number): void {
    if (this.listeners.delete(peer)) this.order({ type: 'close', peer });
  }

  async stop(): Promise<void> {
    clearInterval(this.watchdog);
    clearTimeout(this.restart);
    const child = this.run?.child;
    this.run = null;
    if (child?.pid === undefined) return;
    const impatience = setTimeout(() => child.kill('SIGKILL'), EXIT_TIMEOUT_MS);
    if (child.connected) child.disconnect();
    await once(child, 'exit');
    clearTimeout(impatience);
  }

  private start(): void {
    try {
      this.run = this.launch();
    } catch (error) {
      this.retry(`it could not be started: ${String(error)}`);
    }
  }

  private launch(): Run {
    const { host, port } = this.bind;
    const child = fork(PEER_PROCESS, [String(port), ...(host ? [host] : [])], {
      stdio: ['ignore', 'ignore', 'inherit', 'ipc', 'overlapped'],
    });
    child.on('error', (error) => this.fail(child, error.message));
    child.on('exit', (code, signal) => this.fail(child, `it ended with ${signal ?? code}`));
    child.on('message', (report: PeerReport) => {
      if (this.run?.child === child) this.read(this.run, report);
    });
    const pipe = new PacketPipe(child.stdio[PACKET_PIPE_FD] as Duplex, (peer, packet) =>
      contain(this.log, 'peer fault', () => this.listeners.get(peer)?.onPacket(packet)),
    );
    return { child, pipe, port: null, missedReports: 0, reports: 0 };
  }

  private order(order: PeerOrder): void {
    // An order is lost only with the process, whose exit gives the better reason.
    this.run?.child.send(order, () => {});
  }

  private read(run: Run, report: PeerReport): void {
    run.missedReports = 0;
    switch (report.type) {
      case 'ready':
        run.port = report.port;
        return this.log('peer process started', { pid: run.child.pid ?? 0, port: report.port });
      case 'alive':
        if (++run.reports === STEADY_REPORTS) this.failures = 0;
        return;
      case 'unavailable':
        return this.giveUp(run, report.reason);
      case 'failed':
        return this.fail(run.child, report.reason);
      default:
        return this.announce(report);
    }
  }

  private announce(event: PeerEvent): void {
    contain(this.log, 'peer fault', () => this.listeners.get(event.peer)?.onEvent(event));
  }

  private checkAlive(): void {
    const { run } = this;
    if (run && ++run.missedReports > PATIENCE[run.port === null ? 'starting' : 'running']) {
      this.fail(run.child, 'it stopped answering');
    }
  }

  private fail(child: ChildProcess, reason: string): void {
    if (this.run?.child !== child) return;
    this.run = null;
    child.kill('SIGKILL');
    this.retry(reason);
    for (const peer of this.listeners.keys()) {
      this.announce({ type: 'closed', peer, reason: 'the peer process failed' });
    }
  }

  private giveUp({ child }: Run, reason: string): void {
    this.run = null;
    child.kill('SIGKILL');
    const effect = 'its native library is missing here, so every round runs on the WebSocket';
    this.log('webrtc unavailable', { effect, reason });
  }

  private retry(reason: string): void {
    const restartInMs = backOffMs(this.failures++, LONGEST_RESTART_DELAY_MS);
    this.counters.peerProcessFailures++;
    this.log('peer process failed', { reason, restartInMs });
    this.restart = setTimeout(() => this.start(), restartInMs);
  }
}
