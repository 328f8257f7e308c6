// Where a match stands and what it is waiting for, in words.

import { html } from 'lit';
import { join } from 'lit/directives/join.js';
import type { MatchState, NextRound } from '../../../../signalling/protocol/match.ts';
import { findMember, soleViewerOf } from '../../../app/store/roles.ts';
import type { Membership } from '../../../app/store/state.ts';
import { nameOf } from '../../../ui/person.ts';
import { MODE_WORDS, RULE_WORDS } from '../../../ui/wording.ts';
import { nameMatch } from '../plan-words.ts';
import { listNames, type Sentence } from '../room-words.ts';
import { contestantOf, heatsOf, nameHeat, openPairingsOf } from './table.ts';

/** The part of the match that its round of this number belongs to. */
export function nameStage(match: MatchState, round: number): string {
  if (match.kind === 'firstTo') return nameMatch(match);
  if (match.kind === 'cup') {
    return round < match.rounds ? `Round ${round} of ${match.rounds}` : 'Last round, double points';
  }
  const [pairing] = openPairingsOf(match);
  const heats = match.kind === 'bracket' ? heatsOf(match.pairings) : [];
  const heat = heats.find((each) => pairing && each.includes(pairing));
  const name = heat ? nameHeat(heat) : nameMatch(match);
  return match.wins > 1 ? `${name}, first to ${match.wins}` : name;
}

export function nameGame({ mode, rule }: NextRound): string {
  return (mode === 'pontrix' ? MODE_WORDS[mode] : RULE_WORDS[rule]).name;
}

export function describePair(match: MatchState, ids: readonly (string | null)[]): Sentence {
  const names = ids.flatMap((id) => contestantOf(match, id) ?? []).map(nameOf);
  return html`${join(names, ' v ')}`;
}

/** For those who watch a pairing: who plays after it, if that is known yet. */
export function describeFollowing(match: MatchState): Sentence | null {
  const [, following] = openPairingsOf(match);
  if (following) return describePair(match, following.playerIds);
  const challenger =
    match.kind === 'winnerStays' && contestantOf(match, match.activeIds[2] ?? null);
  return challenger ? nameOf(challenger) : null;
}

export function describeWait(membership: Membership, next: NextRound): Sentence[] {
  const { room } = membership;
  const holder = findMember(room, next.heldById);
  const away = room.players.filter(({ id }) => next.awayIds.includes(id));
  const sentences: Sentence[] = [];
  if (holder) {
    sentences.push(
      holder.id === soleViewerOf(membership)
        ? 'You are holding it.'
        : html`${nameOf(holder)} is holding it.`,
    );
  }
  if (away.length > 0) {
    const isStalled = next.startsInMs === null && !holder;
    const outcome = isStalled ? 'The match waits for them.' : 'It starts without them if need be.';
    const verb = away.length === 1 ? 'is' : 'are';
    sentences.push(html`${listNames(away, membership)} ${`${verb} away. ${outcome}`}`);
  }
  if (sentences.length > 0) return sentences;
  if (next.startsInMs === null) return ['The match waits for players.'];
  return isRematch(room.match) ? [] : ['Ready starts it sooner.'];
}

/** The same players go straight on, whether or not they are ready. */
export function isRematch(match: MatchState | null): boolean {
  if (!match) return false;
  return match.kind === 'firstTo' || (openPairingsOf(match)[0]?.wins.some(Boolean) ?? false);
}
