import { isPlayedInPairs, type Plan } from './match/match.ts';
import { hasTwoSides } from './teams.ts';

/** A seated player, as far as starting a round goes. */
export interface Starter {
  readonly id: string;
  readonly isReady: boolean;
  readonly team: number | null;
}

export interface Lineup<Player extends Starter> {
  readonly minSeats: number;
  /** Pressing Start is the host's way of being ready. A host may also have no seat. */
  readonly hostId: string | null;
  readonly players: readonly Player[];
  readonly match: Pick<Plan, 'kind'> | null;
}

export interface StartCheck<Player extends Starter> {
  /** `forceable`: some are not ready, but enough are to start without them. */
  readonly verdict: 'too few' | 'one team' | 'not ready' | 'forceable' | 'ready';
  readonly ready: readonly Player[];
  readonly unready: readonly Player[];
}

/** Whether the host can start. The authority decides by it, and so does a page's lobby. */
export function startCheck<Player extends Starter>({
  minSeats,
  hostId,
  players,
  match,
}: Lineup<Player>): StartCheck<Player> {
  const ready = players.filter(({ id, isReady }) => isReady || id === hostId);
  const unready = players.filter((player) => !ready.includes(player));
  if (players.length < minSeats) return { verdict: 'too few', ready, unready };
  const haveRivals = (some: readonly Player[]): boolean =>
    minSeats === 1 || isPlayedInPairs(match) || hasTwoSides(some.map(({ team }) => team));
  if (!haveRivals(players)) return { verdict: 'one team', ready, unready };
  if (unready.length === 0) return { verdict: 'ready', ready, unready };
  const isForceable = ready.length >= minSeats && haveRivals(ready);
  return { verdict: isForceable ? 'forceable' : 'not ready', ready, unready };
}
