// What a running round means for this page's person, in words.

import { html } from 'lit';
import { MODES } from '../../../rules/round/mode.ts';
import type { RoundView } from '../../../signalling/netcode/round-view.ts';
import { findMember, ownPlayer } from '../../app/store/roles.ts';
import type { Membership } from '../../app/store/state.ts';
import { nameOf } from '../../ui/person.ts';
import { describeAbsence, describeQueue, type Sentence } from './room-words.ts';

export function describeRound(membership: Membership, view: RoundView): Sentence[] {
  return [
    ...describeOwnPart(membership, view),
    ...describeQueue(membership),
    ...describeCertainWinner(membership),
    ...describeDropouts(membership),
    ...warnOfLastDrop(membership),
  ];
}

function describeOwnPart(membership: Membership, { own, seats }: RoundView): Sentence[] {
  if (!ownPlayer(membership)) return [];
  if (!own) return ['This round began without you. You can play in the next.'];
  if (!own.ending || seats.length === 1) return [];
  const living = seats.filter(({ field }) => !field.ending).length;
  return [
    `You are out. ${own.setup.paddle ? 'Your paddle plays on.' : `Still playing: ${living}.`}`,
  ];
}

function describeCertainWinner({ room, playerId }: Membership): Sentence[] {
  const winner = findMember(room, room.certainWinnerId);
  if (!winner) return [];
  return winner.id === playerId
    ? ['You have won! Play on for the score, or stop when you like.']
    : [html`${nameOf(winner)} has won, and plays on for the score.`];
}

/** Where a drop pauses the round, the pause says all this. */
function describeDropouts(membership: Membership): Sentence[] {
  const { mode, players } = membership.room;
  const living = players.filter(({ isAlive }) => isAlive);
  return MODES[mode].dropPauses ? [] : describeAbsence(living, membership, 'they are out');
}

function warnOfLastDrop(membership: Membership): Sentence[] {
  const isAtRisk =
    ownPlayer(membership)?.dropsLeft === 0 &&
    membership.room.certainWinnerId !== membership.playerId;
  return isAtRisk ? ['If your connection drops again, you lose this round.'] : [];
}
