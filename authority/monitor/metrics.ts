import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import type { LinkServer } from '../../signalling/server/link-server.ts';
import type { Gateway } from '../gateway/gateway.ts';
import { censusOf } from './census.ts';

const LATENESS_SECONDS = [0.001, 0.002, 0.004, 0.008, 0.012, 0.017, 0.025, 0.05, 0.1, 0.5];

/** The server's figures in Prometheus's terms. Most are read from their owners at each scrape. */
export class Metrics {
  readonly registry = new Registry();
  readonly frameLateness = new Histogram({
    name: 'red_tetris_frame_lateness_seconds',
    help: 'From the moment a frame was due until every room had played and sent it.',
    buckets: LATENESS_SECONDS,
    registers: [this.registry],
  });

  constructor(gateway: Gateway, links: LinkServer, roundsPlayed: () => number) {
    collectDefaultMetrics({ register: this.registry, eventLoopMonitoringPrecision: 100 });
    this.add(Gauge, 'rooms', 'Open rooms.', () => censusOf(gateway).rooms);
    this.add(Gauge, 'players', 'Connected players.', () => censusOf(gateway).paths, 'path');
    this.add(Gauge, 'watchers', 'Connected watchers.', () => censusOf(gateway).watchers);
    this.add(Gauge, 'bots', 'Seated bots.', () => censusOf(gateway).bots);
    this.add(Gauge, 'connections', 'Open sockets.', () => links.figures().connections, 'path');
    this.add(Gauge, 'peers', 'Data channels, open or being set up.', () => links.figures().peers);
    this.add(Counter, 'rounds_total', 'Rounds played to their end.', roundsPlayed);
    this.add(
      Counter,
      'fallbacks_total',
      'Moves from a data channel to the socket.',
      () => links.figures().fallbacks,
    );
    this.add(
      Counter,
      'peer_process_failures_total',
      'Failures of the WebRTC process.',
      () => links.figures().peerProcessFailures,
    );
    const packets = (): Record<string, number> => {
      const { packetsIn, packetsOut } = links.figures();
      return { in: packetsIn, out: packetsOut };
    };
    this.add(Counter, 'packets_total', "Rounds' packets.", packets, 'direction');
    const refusals = (): Record<string, number> => ({
      ...links.figures().refusals,
      ...Object.fromEntries(gateway.refusals),
    });
    this.add(Counter, 'refusals_total', 'Refused commands and connections.', refusals, 'reason');
  }

  private add(
    Kind: typeof Gauge | typeof Counter,
    name: string,
    help: string,
    read: () => number | Readonly<Record<string, number>>,
    label?: string,
  ): void {
    const metric: Gauge | Counter = new Kind({
      name: `red_tetris_${name}`,
      help,
      labelNames: label ? [label] : [],
      registers: [],
      collect: () => {
        const values = read();
        metric.reset();
        if (typeof values === 'number') return metric.inc(values);
        for (const [key, value] of Object.entries(values))
          metric.inc({ [label ?? '']: key }, value);
      },
    });
    this.registry.registerMetric(metric);
  }
}
