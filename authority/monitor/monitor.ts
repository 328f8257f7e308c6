import { createHistogram, type RecordableHistogram } from 'node:perf_hooks';
import type { Percentiles, Stats, StatsSample } from '../../signalling/protocol/api.ts';
import type { LinkServer } from '../../signalling/server/link-server.ts';
import type { Gateway } from '../gateway/gateway.ts';
import { censusOf } from './census.ts';
import { Metrics } from './metrics.ts';

const SAMPLE_MS = 60_000;
const SAMPLES_KEPT = 60;

/** Durations in ms, since the start and in the running minute. */
class Durations {
  readonly ever = createHistogram({ figures: 2 });
  readonly lately = createHistogram({ figures: 2 });

  record(ms: number): void {
    const microseconds = Math.max(1, Math.round(ms * 1000));
    this.ever.record(microseconds);
    this.lately.record(microseconds);
  }
}

function percentilesOf(histogram: RecordableHistogram): Percentiles {
  const at = (percent: number): number =>
    histogram.count ? histogram.percentile(percent) / 1000 : 0;
  return { p50: at(50), p99: at(99) };
}

/** Keeps the figures behind the stats page and the metrics. */
export class Monitor {
  private readonly startedAt = performance.now();
  private readonly responses = new Durations();
  private readonly frames = new Durations();
  private readonly prometheus: Metrics;
  private readonly timer = setInterval(() => this.closeMinute(), SAMPLE_MS);
  private history: readonly StatsSample[] = [];
  private rounds = { ever: 0, lately: 0 };
  /** The most that there have been at once in the running minute. */
  private peak = { rooms: 0, players: 0 };
  private countedChanges = 0;

  constructor(
    private readonly gateway: Gateway,
    links: LinkServer,
  ) {
    this.prometheus = new Metrics(gateway, links, () => this.rounds.ever);
  }

  countResponse(ms: number): void {
    this.responses.record(ms);
  }

  countFrame(latenessMs: number): void {
    this.frames.record(latenessMs);
    this.prometheus.frameLateness.observe(latenessMs / 1000);
    if (this.gateway.rooms.changes !== this.countedChanges) this.notePeak();
  }

  countRound(): void {
    this.rounds.ever++;
    this.rounds.lately++;
  }

  metrics(): Promise<string> {
    return this.prometheus.registry.metrics();
  }

  stats(): Stats {
    return {
      uptimeMs: Math.round(performance.now() - this.startedAt),
      ...censusOf(this.gateway),
      roundsPlayed: this.rounds.ever,
      responseMs: percentilesOf(this.responses.ever),
      frameLatenessMs: percentilesOf(this.frames.ever),
      history: [...this.history, this.sample()],
    };
  }

  close(): void {
    clearInterval(this.timer);
  }

  private notePeak(): void {
    this.countedChanges = this.gateway.rooms.changes;
    const { rooms, players } = censusOf(this.gateway);
    this.peak.rooms = Math.max(this.peak.rooms, rooms);
    this.peak.players = Math.max(this.peak.players, players);
  }

  private sample(): StatsSample {
    this.notePeak();
    return {
      date: new Date().toISOString(),
      ...this.peak,
      roundsPlayed: this.rounds.lately,
      responseMs: percentilesOf(this.responses.lately).p99,
      frameLatenessMs: percentilesOf(this.frames.lately).p99,
    };
  }

  private closeMinute(): void {
    this.history = [...this.history, this.sample()].slice(1 - SAMPLES_KEPT);
    this.rounds.lately = 0;
    this.peak = { rooms: 0, players: 0 };
    this.notePeak();
    this.responses.lately.reset();
    this.frames.lately.reset();
  }
}
