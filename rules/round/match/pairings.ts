// The formats in which two play while the rest watch.

import {
  award,
  isOpenPairing,
  type Fixture,
  type Format,
  type Match,
  type Pairing,
  type PairingsChoice,
} from './match.ts';

type Paired = Match<PairingsChoice>;

function pair(first: string | null = null, second: string | null = null): Pairing {
  return { playerIds: [first, second], wins: [0, 0], winnerId: null };
}

function currentPairingOf({ pairings }: Match): Pairing | undefined {
  return pairings.find(isOpenPairing);
}

function nextFixture(match: Paired): Fixture | null {
  const pairing = currentPairingOf(match);
  if (!pairing) return null;
  return {
    playerIds: pairing.playerIds.filter((id) => id !== null),
    settings: match.plan.pontrix ? { mode: 'pontrix', rule: 'score' } : { mode: 'versus' },
    isRematch: pairing.wins[0] + pairing.wins[1] > 0,
  };
}

type Conclude = (match: Paired, pairing: Pairing, winnerId: string) => Paired;

/** Counts the latest round for the current pairing, and concludes that once it is won. */
function scoreWith(conclude: Conclude): (match: Paired) => Paired {
  return (match) => {
    const pairing = currentPairingOf(match);
    const [winnerId] = match.lastWinnerIds;
    if (!pairing || !winnerId) return match;
    const gain = (side: 0 | 1): number =>
      pairing.wins[side] + Number(pairing.playerIds[side] === winnerId);
    const counted: Pairing = { ...pairing, wins: [gain(0), gain(1)] };
    const pairings = match.pairings.map((each) => (each === pairing ? counted : each));
    const next = { ...match, pairings };
    if (!counted.wins.includes(match.plan.wins)) return next;
    return conclude(
      award(next, (id) => Number(id === winnerId)),
      counted,
      winnerId,
    );
  };
}

/** Seeds from 0 in the order of the draw, so that the best two can only meet in the final. */
function drawOf(size: number): number[] {
  return size === 1 ? [0] : drawOf(size / 2).flatMap((seed) => [seed, size - 1 - seed]);
}

/** Sends a pairing's winner on to their next one, and its loser out of the match. */
const advance: Conclude = (match, pairing, winnerId) => {
  const index = match.pairings.indexOf(pairing);
  // With n pairings in the first heat, pairings 2k and 2k + 1 feed pairing n + k.
  const fed = (match.pairings.length + 1) / 2 + Math.floor(index / 2);
  const pairings = match.pairings.map((each, at): Pairing => {
    if (at === index) return { ...each, winnerId };
    if (at !== fed) return each;
    const [upper, lower] = each.playerIds;
    return index % 2 === 0 ? pair(winnerId, lower) : pair(upper, winnerId);
  });
  const activeIds = match.activeIds.filter(
    (id) => id === winnerId || !pairing.playerIds.includes(id),
  );
  return { ...match, pairings, activeIds };
};

/** A pairing goes unplayed to the one who is there for it, or else to the first. */
function forfeit(match: Paired, absentIds: readonly string[]): Paired {
  const pairing = currentPairingOf(match);
  const playerIds = pairing?.playerIds.filter((id) => id !== null) ?? [];
  const there = playerIds.find((id) => !absentIds.includes(id));
  const winnerId = there ?? playerIds[0];
  if (!pairing || !winnerId || playerIds.every((id) => !absentIds.includes(id))) return match;
  return advance(
    award(match, (id) => Number(id === there)),
    pairing,
    winnerId,
  );
}

function forfeitForLeavers(match: Paired): Paired {
  const everyone = match.scores.map(({ playerId }) => playerId);
  const next = forfeit(
    match,
    everyone.filter((id) => !match.activeIds.includes(id)),
  );
  return next === match ? match : forfeitForLeavers(next);
}

export const bracket: Format<PairingsChoice> = {
  open(match) {
    const size = 2 ** Math.ceil(Math.log2(match.activeIds.length));
    const slots = drawOf(size).map((seed) => match.activeIds[seed] ?? null);
    const pairings = Array.from({ length: size - 1 }, (_, at) =>
      pair(slots[2 * at], slots[2 * at + 1]),
    );
    return pairings.slice(0, size / 2).reduce<Paired>(
      (drawn, pairing) => {
        const [seeded, rival] = pairing.playerIds;
        return seeded && !rival ? advance(drawn, pairing, seeded) : drawn;
      },
      { ...match, pairings },
    );
  },
  nextFixture,
  score: scoreWith(advance),
  entryPoints: () => null,
  regroup: forfeitForLeavers,
  walkOver: (match, absentIds) => forfeitForLeavers(forfeit(match, absentIds)),
};

/** Pairs the first two of the line, unless they are in the middle of their pairing. */
function pairTheFront(match: Paired): Paired {
  const [first, second] = match.activeIds;
  const [playing, against] = currentPairingOf(match)?.playerIds ?? [];
  if (first && playing === first && against === second) return match;
  return { ...match, pairings: second ? [pair(first, second)] : [] };
}

function sendToTheBack(match: Paired, isSent: (id: string) => boolean): Paired {
  const { activeIds } = match;
  const line = [...activeIds.filter((id) => !isSent(id)), ...activeIds.filter(isSent)];
  return { ...match, activeIds: line };
}

export const winnerStays: Format<PairingsChoice> = {
  open: pairTheFront,
  nextFixture,
  score: scoreWith((match, { playerIds }, winnerId) => {
    const hasLost = (id: string): boolean => id !== winnerId && playerIds.includes(id);
    return pairTheFront({ ...sendToTheBack(match, hasLost), pairings: [] });
  }),
  entryPoints: () => 0,
  regroup: pairTheFront,
  walkOver: (match, absentIds) =>
    pairTheFront(sendToTheBack(match, (id) => absentIds.includes(id))),
};
