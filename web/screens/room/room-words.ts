// What a room is waiting for, in words. Each function gives its sentences, or none.

import { msg, str } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { join } from 'lit/directives/join.js';
import type { PlayerInfo } from '../../../signalling/protocol/events.ts';
import {
  findMember,
  isHost,
  ownPlayer,
  placeInQueue,
  screenPlayers,
} from '../../app/store/roles.ts';
import type { Membership } from '../../app/store/state.ts';
import { listParts, plural, withParts } from '../../ui/intl.ts';
import { nameOf } from '../../ui/person.ts';
import { checkStart, startOf } from './actions.ts';
import { secondsLeft } from './seconds-left.ts';

export type Sentence = TemplateResult | string | readonly unknown[];

/** More people than this are counted, and not named. */
export const NAMES_SPELT_OUT = 3;

export function paragraph(sentences: readonly Sentence[]): Iterable<unknown> {
  return join(sentences, ' ');
}

export function countWins(wins: number): string {
  return plural(wins, {
    one: msg(str`${wins} win`),
    other: msg(str`${wins} wins`, { id: 'count-of-wins' }),
  });
}

export function describeNextRound(membership: Membership): Sentence[] {
  const { closed, closedBy } = membership.room;
  if (closed && closedBy) {
    const sentence = (name: string): string =>
      closed.reason === 'left'
        ? msg(str`${name} left, so this room is closed.`)
        : msg(str`${name} was away too long, so this room is closed.`);
    return [withParts(sentence, nameOf(closedBy))];
  }
  if (membership.rules.mode.solitary) return [];
  return [
    describeClearedReady,
    describeWait,
    describeAway,
    describeHost,
    describeGuestsStart,
    describeQueue,
  ].flatMap((describe) => describe(membership));
}

/** To those who have lost their Ready, and to the host who took it. */
export function describeClearedReady(membership: Membership): Sentence[] {
  const players = isHost(membership) ? membership.room.players : screenPlayers(membership);
  const change = players.find(({ readyClearedBy }) => readyClearedBy)?.readyClearedBy;
  if (!change) return [];
  const words = {
    match: msg('The match changed, so Ready was cleared.'),
    rules: msg('The rules changed, so Ready was cleared.'),
    teams: msg('The teams changed, so Ready was cleared.'),
    edges: msg('An edge changed, so Ready was cleared.'),
  };
  return [html`<b role="status">${words[change]}</b>`];
}

function describeWait(membership: Membership): Sentence[] {
  const { room } = membership;
  const { verdict, unready } = checkStart(membership);
  if (verdict === 'too few') {
    return [
      isHost(membership) ? msg('Invite a friend, or add a bot.') : msg('Waiting for players.'),
    ];
  }
  if (verdict === 'one team') return [msg('A round needs two teams.')];
  const here = unready.filter(({ isConnected }) => isConnected);
  if (here.length > 0)
    return [
      withParts(
        (names) => msg(str`Waiting for ${names} to press Ready.`),
        listNames(here, membership),
      ),
    ];
  const host = findMember(room, room.hostPlayerId);
  if (verdict !== 'ready' || !host?.isConnected) return [];
  if (isHost(membership)) return [msg('Everyone is ready.')];
  const { label } = startOf(room);
  return [withParts((name) => msg(str`Waiting for ${name} to press ${label}.`), nameOf(host))];
}

function describeAway(membership: Membership): Sentence[] {
  const { round, players } = membership.room;
  const outcome = membership.rules.mode.departureCloses && round > 0 ? 'closed' : 'unseated';
  return describeAbsence(players, membership, outcome);
}

/** Those who have lost their connection, and what happens when the first one's time is up. */
export function describeAbsence(
  players: readonly PlayerInfo[],
  membership: Membership,
  outcome: 'closed' | 'unseated' | 'out',
): Sentence[] {
  const away = players.filter(({ isConnected }) => !isConnected);
  if (away.length === 0) return [];
  const seconds = Math.min(...away.map(({ graceMs }) => secondsLeft(membership, graceMs)));
  const news = (names: string): string =>
    plural(away.length, { one: msg(str`${names} is away.`), other: msg(str`${names} are away.`) });
  const warnings = {
    closed: msg(str`Unless they are back in ${seconds} s, this room closes.`),
    unseated: msg(str`Unless they are back in ${seconds} s, their seat is free.`),
    out: msg(str`Unless they are back in ${seconds} s, they are out.`),
  };
  return [withParts(news, listNames(away, membership)), warnings[outcome]];
}

export function describeHost(membership: Membership): Sentence[] {
  const { room } = membership;
  const host = findMember(room, room.hostPlayerId);
  if (host && !host.isConnected) {
    const hasHeir = room.players.some(({ isConnected, isBot }) => isConnected && !isBot);
    return hasHeir ? [msg('Another player stands in as host in a few seconds.')] : [];
  }
  if (!isHost(membership) || room.ownerPlayerId === room.hostPlayerId) return [];
  const owner = findMember(room, room.ownerPlayerId);
  if (!owner) return [msg('You stand in as host until the host is back.')];
  return [
    withParts((name) => msg(str`You stand in as host until ${name} is back.`), nameOf(owner)),
  ];
}

function describeGuestsStart(membership: Membership): Sentence[] {
  const { guestsMayStartInMs } = membership.room;
  if (guestsMayStartInMs === null) return [];
  const seconds = secondsLeft(membership, guestsMayStartInMs);
  if (isHost(membership)) {
    return [
      seconds > 0
        ? msg(str`Guests can start without you in ${seconds} s.`)
        : msg('Guests can start without you now.'),
    ];
  }
  return [
    seconds > 0
      ? msg(str`Guests can start without the host in ${seconds} s.`)
      : msg('Guests can start without the host now.'),
  ];
}

/** When someone who has asked for a seat can expect one. */
export function describeQueue({ room, rules, playerId }: Membership): Sentence[] {
  const place = placeInQueue(room, playerId);
  if (place === 0) return [];
  const { maxSeats } = rules.mode;
  const free = maxSeats - room.players.length;
  if (place <= free) return [msg('You get a seat when this round ends.')];
  return [
    maxSeats === 2 ? msg('Both seats are taken.') : msg('Every seat is taken.'),
    msg(str`You are number ${place - free} in the queue, should one come free.`),
  ];
}

function listNames(players: readonly PlayerInfo[], membership: Membership): unknown {
  if (players.length > NAMES_SPELT_OUT) return msg(str`${players.length} players`);
  const own = ownPlayer(membership);
  return listParts(players.map((player) => (player === own ? msg('you') : nameOf(player))));
}
