import { HANDICAP } from '../../rules/round/mode.ts';
import type { Driver } from '../../rules/round/record.ts';

/** Anyone in a room. */
export interface Member {
  readonly id: string;
  readonly name: string;
  /** Takes the member's place back after a drop. Only that member is ever told it. */
  readonly token: string;
  driver: Driver;
}

export interface Watcher extends Member {
  /** Takes a seat as soon as one is free between rounds. */
  readonly wantsSeat: boolean;
}

export interface Seat extends Member {
  /** Null for a person. */
  readonly botLevel: number | null;
  isReady: boolean;
  wins: number;
  /** In percent. */
  handicap: number;
  /** Set while the seat is held for a player who has dropped. */
  drop: { readonly at: number; readonly wasAlone: boolean } | null;
  dropsThisRound: number;
}

export function seatFor({ id, name, token, driver }: Member, botLevel: number | null = null): Seat {
  return {
    id,
    name,
    token,
    driver,
    botLevel,
    isReady: botLevel !== null,
    wins: 0,
    handicap: HANDICAP.none,
    drop: null,
    dropsThisRound: 0,
  };
}

export function isPerson(seat: Seat): boolean {
  return seat.botLevel === null;
}
