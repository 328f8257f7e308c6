import { framesToMs } from '../../rules/frame.ts';
import { setupFor, type RoundSettings } from '../../rules/round/settings.ts';
import type { RoundResult } from '../../signalling/protocol/events.ts';
import type { Ports } from '../ports.ts';
import { Game } from '../round/game.ts';
import type { Outcome } from '../../rules/round/end-rules.ts';
import type { Seat } from './member.ts';

/** A game as its room runs it: with its bots, the reasons for its pause, and its stored result. */
export class Round {
  readonly game: Game;
  /** Set once the round is over and stored. */
  result: RoundResult | null = null;
  /** Whether a solo player has asked for a pause. A dropped seat is a reason of its own. */
  isPausedByPlayer = false;
  /** Whose return or request the next resume is put down to. */
  resumerId = '';

  constructor(
    /** Counts the room's rounds from 1. */
    readonly number: number,
    settings: RoundSettings,
    seats: readonly Seat[],
    private readonly ports: Ports,
    now: number,
  ) {
    const entrants = seats.map(({ id, name, driver, botLevel, handicap }) => ({
      id,
      name,
      driver,
      botLevel,
      setup: setupFor(settings, { handicap }),
    }));
    this.game = new Game(settings, entrants, ports, now);
  }

  tick(now: number): void {
    this.game.tick(now);
  }

  /** Stores the round, and only then gives the result to announce. */
  conclude(outcome: Outcome): RoundResult {
    const { players } = this.game;
    this.abandon();
    const record = this.game.takeRecord();
    const saved = this.ports.saveRound(record);
    this.result = {
      winnerPlayerId: players.find(({ seat }) => outcome.winners.includes(seat))?.id ?? null,
      reason: outcome.reason,
      replayId: saved?.replayId ?? null,
      standings: players.map(({ id, entrant, seat, field }) => ({
        playerId: id,
        name: entrant.name,
        place: outcome.places[seat] ?? 1,
        score: field.score,
        lines: field.lines,
        pieces: field.pieces,
        attack: field.attack,
        timeMs: Math.round(framesToMs(field.ending?.frame ?? record.frames)),
        rank: saved?.ranks[seat] ?? null,
      })),
    };
    return this.result;
  }

  abandon(): void {
    this.game.stop();
  }
}
