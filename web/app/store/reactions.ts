import type { Emote } from '../../../signalling/protocol/people.ts';

/** How long a reaction is shown. */
const REACTION_SHOWN_MS = 3000;

export interface Reaction {
  readonly playerId: string;
  readonly emote: Emote;
  /** When it is no longer shown, on the clock of `performance.now()`. */
  readonly until: number;
}

/** Oldest first. A person's new reaction replaces their last. */
export function withReaction(
  reactions: readonly Reaction[],
  { playerId, emote }: Omit<Reaction, 'until'>,
  at: number,
): readonly Reaction[] {
  const others = reactions.filter((each) => each.playerId !== playerId && each.until > at);
  return [...others, { playerId, emote, until: at + REACTION_SHOWN_MS }];
}
