// Where a match stands and what it is waiting for, in words.

import { msg, str } from '@lit/localize';
import type { Pairing } from '../../../../rules/round/match/match.ts';
import type { MatchState, NextRound } from '../../../../signalling/protocol/match.ts';
import { findMember, soleViewerOf } from '../../../app/store/roles.ts';
import type { Membership } from '../../../app/store/state.ts';
import { formatList } from '../../../ui/intl.ts';
import { isolate, MODE_WORDS, RULE_WORDS } from '../../../ui/wording.ts';
import { nameMatch } from '../plan-words.ts';
import { NAMES_SPELT_OUT } from '../room-words.ts';
import { contestantOf, heatsOf, openPairingsOf } from './table.ts';

export function nameHeat({ length }: readonly Pairing[]): string {
  const names: Partial<Record<number, string>> = {
    1: msg('Final'),
    2: msg('Semi-finals'),
    4: msg('Quarter-finals'),
  };
  return names[length] ?? msg(str`Last ${length * 2}`, { desc: 'A heat of so many players' });
}

/** The part of the match that its round of this number belongs to. */
export function nameStage(match: MatchState, round: number): string {
  if (match.kind === 'firstTo') return nameMatch(match);
  if (match.kind === 'cup') {
    return round < match.rounds
      ? msg(str`Round ${round} of ${match.rounds}`)
      : msg('Last round, double points');
  }
  const [pairing] = openPairingsOf(match);
  const heats = match.kind === 'bracket' ? heatsOf(match.pairings) : [];
  const heat = heats.find((each) => pairing && each.includes(pairing));
  const name = heat ? nameHeat(heat) : nameMatch(match);
  return match.wins > 1 ? msg(str`${name}, first to ${match.wins}`) : name;
}

export function nameGame({ mode, rule }: Pick<NextRound, 'mode' | 'rule'>): string {
  return (mode === 'pontrix' ? MODE_WORDS[mode] : RULE_WORDS[rule]).name;
}

export function sayNext(what: string): string {
  return msg(str`Next: ${what}`);
}

export function describePair(match: MatchState, ids: readonly (string | null)[]): string {
  const [one = '', other] = ids
    .flatMap((id) => contestantOf(match, id) ?? [])
    .map(({ displayName }) => isolate(displayName));
  return other ? msg(str`${one} v ${other}`, { desc: 'Versus, between two names' }) : one;
}

/** For those who watch a pairing: who plays after it. Empty until that is known. */
export function describeFollowing(match: MatchState): string {
  const [, following] = openPairingsOf(match);
  const challengerIds = match.kind === 'winnerStays' ? match.activeIds.slice(2, 3) : [];
  const names = describePair(match, following?.playerIds ?? challengerIds);
  return names && sayNext(names);
}

export function describeWait(membership: Membership, next: NextRound): string[] {
  const { room } = membership;
  const holder = findMember(room, next.heldById);
  const away = room.players.filter(({ id }) => next.awayIds.includes(id));
  const sentences: string[] = [];
  if (holder) {
    const name = isolate(holder.displayName);
    const isOwn = holder.id === soleViewerOf(membership);
    sentences.push(isOwn ? msg('You are holding it.') : msg(str`${name} is holding it.`));
  }
  if (away.length > 0) {
    sentences.push(
      describeAway(away.map(({ displayName }) => isolate(displayName))),
      next.isStalled ? msg('The match waits for them.') : msg('It starts without them if need be.'),
    );
  }
  if (sentences.length > 0) return sentences;
  if (next.startsInMs === null) return [msg('The match waits for players.')];
  return isRematch(room.match) ? [] : [msg('Ready starts it sooner.')];
}

function describeAway(away: readonly string[]): string {
  if (away.length > NAMES_SPELT_OUT) return msg(str`${away.length} players are away.`);
  const names = formatList(away);
  return away.length === 1 ? msg(str`${names} is away.`) : msg(str`${names} are away.`);
}

/** The same players go straight on, whether or not they are ready. */
export function isRematch(match: MatchState | null): boolean {
  if (!match) return false;
  return match.kind === 'firstTo' || (openPairingsOf(match)[0]?.wins.some(Boolean) ?? false);
}
