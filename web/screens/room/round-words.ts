// What a running round means for this page's person, in words.

import { msg, str } from '@lit/localize';
import { ownEndingOf, type Field } from '../../../rules/field/field.ts';
import { hasIdledOut, timeoutFrameOf } from '../../../rules/field/time-limits.ts';
import { FRAMES_PER_SECOND } from '../../../rules/frame.ts';
import { isPlayedInPairs } from '../../../rules/round/match/match.ts';
import { hasFinished } from '../../../rules/round/sides.ts';
import { talliesOf } from '../../../rules/round/tally.ts';
import type { RoundView } from '../../../signalling/netcode/round-view.ts';
import { isContestant, ownPlayer } from '../../app/store/roles.ts';
import type { Membership } from '../../app/store/state.ts';
import { withParts } from '../../ui/intl.ts';
import { nameOf } from '../../ui/person.ts';
import { teamLook } from '../../ui/sides.ts';
import { isolate } from '../../ui/wording.ts';
import { describeAbsence, describeQueue, type Sentence } from './room-words.ts';

const IDLE_WARNING_SECONDS = 10;

export function describeRound(membership: Membership, view: RoundView): Sentence[] {
  return [
    ...describeOwnPart(membership, view),
    ...warnOfIdling(membership, view),
    ...describeQueue(membership),
    ...describeCertainWinner(membership, view),
    ...describeDropouts(membership),
    ...warnOfLastDrop(membership),
  ];
}

function describeOwnPart(membership: Membership, view: RoundView): Sentence[] {
  const { own, seats } = view;
  if (!ownPlayer(membership)) return [];
  if (!own) return [describeSittingOut(membership)];
  if (!ownEndingOf(own) || seats.length === 1) return [];
  const living = seats.filter(({ field }) => !field.ending).length;
  return [
    ...(describeStandingLead(membership, view) ?? [describeOwnEnding(own)]),
    own.setup.paddle ? msg('Your paddle plays on.') : msg(str`Still playing: ${living}.`),
  ];
}

/** A best score stands after its board has ended, so its owner is not out while it leads. */
function describeStandingLead({ room }: Membership, view: RoundView): Sentence[] | null {
  const { rules, seats, ownSeat, sharedSeats } = view;
  if (!rules.referee.standsAfterTopOut || room.certainWinnerId) return null;
  const tallies = talliesOf(rules.referee, seats);
  const index = (sharedSeats ?? [ownSeat ?? -1]).find((each) => tallies[each]?.isAhead) ?? -1;
  const [seat, tally] = [seats[index], tallies[index]];
  if (!seat || !tally) return null;
  const score = tally.sidePoints;
  if (seat.setup.team !== null) {
    const team = teamLook(seat.setup.team).name;
    return [msg(str`You are done. ${team} leads with ${score}, and wins unless it is caught.`)];
  }
  if (!sharedSeats) {
    return [msg(str`You are done, and lead with ${score}. You win unless someone catches up.`)];
  }
  const sentence = (name: string): string =>
    msg(str`${name} leads with ${score}, and wins unless someone catches up.`);
  return [withParts(sentence, nameOf(seat))];
}

function describeOwnEnding(own: Field): Sentence {
  if (ownEndingOf(own) === 'goal') return msg('You reached the goal.');
  return hasIdledOut(own)
    ? msg('You made no move for too long, and are out.')
    : msg('You are out.');
}

function describeSittingOut(membership: Membership): Sentence {
  const { room, playerId } = membership;
  const { match } = room;
  if (match?.stage !== 'playing' || !isPlayedInPairs(match)) {
    return msg('This round began without you. You can play in the next.');
  }
  if (match.kind === 'bracket') {
    return isContestant(membership)
      ? msg('Your turn is still to come.')
      : msg('You can play in the next match.');
  }
  const ahead = match.activeIds.indexOf(playerId) - 2;
  if (ahead < 0) return msg('You join the line after this round.');
  return ahead === 0 ? msg('You play the winner.') : msg(str`Ahead of you in the line: ${ahead}.`);
}

/** At a shared screen it names each person whom it concerns. */
function warnOfIdling({ source }: Membership, view: RoundView): Sentence[] {
  const views = view.sharedSeats ? source.players.flatMap((player) => player.view() ?? []) : [view];
  return views.flatMap(({ own, ownSeat, seats, frame }): Sentence[] => {
    const seat = seats[ownSeat ?? -1];
    if (!seat || !own?.active) return [];
    const seconds = Math.ceil((timeoutFrameOf(own) - frame) / FRAMES_PER_SECOND);
    if (seconds > IDLE_WARNING_SECONDS) return [];
    if (!view.sharedSeats) return [msg(str`Make a move, or you are out in ${seconds} s.`)];
    return [
      withParts((name) => msg(str`${name}: move, or you are out in ${seconds} s.`), nameOf(seat)),
    ];
  });
}

function describeCertainWinner({ room, playerId }: Membership, view: RoundView): Sentence[] {
  const winner = room.players.find(({ id }) => id === room.certainWinnerId);
  if (!winner) return [];
  // A race's winner has finished, and has nothing to play on for.
  if (view.seats.some(hasFinished)) {
    const side = winner.team === null ? isolate(winner.displayName) : teamLook(winner.team).name;
    return [winner.id === playerId ? msg('You win.') : msg(str`${side} wins.`)];
  }
  return winner.id === playerId
    ? [msg('You have won! Play on for the score, or stop when you like.')]
    : [withParts((name) => msg(str`${name} has won, and plays on for the score.`), nameOf(winner))];
}

/** Where a drop pauses the round, the pause says all this. */
function describeDropouts(membership: Membership): Sentence[] {
  const { room, roundMode } = membership;
  const living = room.players.filter(({ isAlive }) => isAlive);
  return roundMode.dropPauses ? [] : describeAbsence(living, membership, 'out');
}

function warnOfLastDrop(membership: Membership): Sentence[] {
  const isAtRisk =
    ownPlayer(membership)?.dropsLeft === 0 &&
    membership.room.certainWinnerId !== membership.playerId;
  return isAtRisk ? [msg('If your connection drops again, you lose this round.')] : [];
}
