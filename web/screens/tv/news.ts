// What has just happened in a room, for the feed of a broadcast.

import type { EndReason } from '../../../rules/field/events.ts';
import { framesToMs } from '../../../rules/frame.ts';
import type { RoundView } from '../../../signalling/netcode/round-view.ts';
import type { PresenceChange } from '../../../signalling/protocol/events.ts';
import type { Look } from '../../ui/person.ts';

export const NEWS_MS = 9000;

export interface Subject extends Look {
  readonly id: string;
  readonly displayName: string;
}

type NewsEvent =
  | { readonly kind: 'knockout'; readonly by: Subject }
  | { readonly kind: 'fell' | 'out' | 'finished' | PresenceChange['change'] };

export type News = NewsEvent & {
  readonly key: string;
  readonly who: Subject;
  /** On the clock of `performance.now()`. */
  readonly at: number;
};

/** A departure is the room's news, and a stop is nobody's. */
const ENDINGS: Readonly<Partial<Record<EndReason, 'out' | 'finished'>>> = {
  topout: 'out',
  resigned: 'out',
  timeout: 'out',
  goal: 'finished',
};

/** Every fall and ending so far. Each is dated by its frame, so that old ones are never news. */
export function newsOfRound({ number, seats, frame, rules }: RoundView, now: number): News[] {
  return seats.flatMap((who) => {
    const about = (when: number): Pick<News, 'key' | 'who' | 'at'> => ({
      key: `${number} ${who.id} ${when}`,
      who,
      at: now - framesToMs(frame - when),
    });
    const { falls, ending } = who.field;
    const news = falls.map((fall): News => {
      const by = seats[fall.by ?? -1];
      return by
        ? { ...about(fall.frame), kind: 'knockout', by }
        : { ...about(fall.frame), kind: 'fell' };
    });
    // A best score stands after a top-out, so that alone puts nobody out.
    const hasOnlyFallen = rules.referee.standsAfterTopOut && ending?.reason === 'topout';
    const kind = hasOnlyFallen ? 'fell' : ending && ENDINGS[ending.reason];
    return ending && kind ? [...news, { ...about(ending.frame), kind }] : news;
  });
}

export function newsOfPresence(
  { playerId: id, change, ...look }: PresenceChange,
  at: number,
): News {
  return { key: `${id} ${change} ${at}`, who: { id, ...look }, kind: change, at };
}
