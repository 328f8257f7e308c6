// What a room is waiting for, in words. Each function gives its sentences, or none.

import { html, type TemplateResult } from 'lit';
import { join } from 'lit/directives/join.js';
import { MODES } from '../../../rules/round/mode.ts';
import type { PlayerInfo } from '../../../signalling/protocol/events.ts';
import { findMember, isHost, ownPlayer } from '../../app/store/roles.ts';
import type { Membership } from '../../app/store/state.ts';
import { nameOf } from '../../ui/person.ts';
import { checkStart, startOf } from './actions.ts';
import { secondsLeft } from './seconds-left.ts';

export type Sentence = TemplateResult | string;

const NAMES_SPELT_OUT = 3;

export function paragraph(sentences: readonly Sentence[]): Iterable<unknown> {
  return join(sentences, ' ');
}

export function describeNextRound(membership: Membership): Sentence[] {
  const { mode, closed, closedBy } = membership.room;
  if (closed && closedBy) {
    const how = closed.reason === 'left' ? 'left' : 'was away too long';
    return [html`${nameOf(closedBy)} ${`${how}, so this room is closed.`}`];
  }
  if (MODES[mode].solitary) return [];
  return [describeWait, describeAway, describeHost, describeGuestsStart, describeQueue].flatMap(
    (describe) => describe(membership),
  );
}

function describeWait(membership: Membership): Sentence[] {
  const { room } = membership;
  const { verdict, unready } = checkStart(room);
  if (verdict === 'too few') {
    return [isHost(membership) ? 'Invite a friend, or add a bot.' : 'Waiting for players.'];
  }
  if (verdict === 'one team') return ['A round needs two teams.'];
  const here = unready.filter(({ isConnected }) => isConnected);
  if (here.length > 0) return [html`Waiting for ${listNames(here, membership)} to press Ready.`];
  const host = findMember(room, room.hostPlayerId);
  if (verdict !== 'ready' || !host?.isConnected) return [];
  if (isHost(membership)) return ['Everyone is ready.'];
  return [html`Waiting for ${nameOf(host)} to press ${startOf(room).label}.`];
}

function describeAway(membership: Membership): Sentence[] {
  const { mode, round, players } = membership.room;
  const outcome =
    MODES[mode].departureCloses && round > 0 ? 'this room closes' : 'their seat is free';
  return describeAbsence(players, membership, outcome);
}

/** Those who have lost their connection, and what happens when the first one's time is up. */
export function describeAbsence(
  players: readonly PlayerInfo[],
  membership: Membership,
  outcome: string,
): Sentence[] {
  const away = players.filter(({ isConnected }) => !isConnected);
  if (away.length === 0) return [];
  const seconds = Math.min(...away.map(({ graceMs }) => secondsLeft(membership, graceMs)));
  const verb = away.length === 1 ? 'is' : 'are';
  const news = `${verb} away. Unless they are back in ${seconds} s, ${outcome}.`;
  return [html`${listNames(away, membership)} ${news}`];
}

export function describeHost(membership: Membership): Sentence[] {
  const { room } = membership;
  const host = findMember(room, room.hostPlayerId);
  if (host && !host.isConnected) {
    const hasHeir = room.players.some(({ isConnected, isBot }) => isConnected && !isBot);
    return hasHeir ? ['Another player stands in as host in a few seconds.'] : [];
  }
  if (!isHost(membership) || room.ownerPlayerId === room.hostPlayerId) return [];
  const owner = findMember(room, room.ownerPlayerId);
  return [html`You stand in as host until ${owner ? nameOf(owner) : 'the host'} is back.`];
}

function describeGuestsStart(membership: Membership): Sentence[] {
  const { guestsMayStartInMs } = membership.room;
  if (guestsMayStartInMs === null) return [];
  const seconds = secondsLeft(membership, guestsMayStartInMs);
  const when = seconds > 0 ? `in ${seconds} s` : 'now';
  return [`Guests can start without ${isHost(membership) ? 'you' : 'the host'} ${when}.`];
}

/** The truth about a seat, for someone who has asked for one. */
export function describeQueue({ room, playerId }: Membership): Sentence[] {
  const queue = room.watchers.filter(({ wantsSeat }) => wantsSeat);
  const place = queue.findIndex(({ id }) => id === playerId) + 1;
  if (place === 0) return [];
  const { maxSeats } = MODES[room.mode];
  const free = maxSeats - room.players.length;
  if (place <= free) return ['You get a seat when this round ends.'];
  const taken = maxSeats === 2 ? 'Both seats are taken' : 'Every seat is taken';
  return [`${taken}. You are number ${place - free} in the queue, should one come free.`];
}

export function listNames(players: readonly PlayerInfo[], membership: Membership): unknown {
  if (players.length > NAMES_SPELT_OUT) return `${players.length} players`;
  const own = ownPlayer(membership);
  return join(
    players.map((player) => (player === own ? 'you' : nameOf(player))),
    (index: number) => (index === players.length - 2 ? ' and ' : ', '),
  );
}
