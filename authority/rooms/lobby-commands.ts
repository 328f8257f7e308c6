// What seated players can ask for between rounds. Each check comes before the first change.

import { conflictIn } from '../../rules/round/settings.ts';
import type { CommandData } from '../../signalling/protocol/commands.ts';
import { Refusal } from '../../signalling/protocol/errors.ts';
import type { Seat } from './member.ts';
import type { Room } from './room.ts';

export function start(room: Room, seat: Seat, force: boolean, now: number): void {
  requireLobby(room);
  const { roster, mode } = room;
  if (seat !== roster.host) {
    seat.isReady = true;
    return room.changed('player ready', { player: seat.name });
  }
  const ready = roster.seats.filter((each) => each === seat || each.isReady);
  const unready = roster.seats.filter((each) => !ready.includes(each));
  if (roster.seats.length < mode.minSeats) {
    throw new Refusal('NOT_ENOUGH_PLAYERS', 'A round needs a rival. Invite one, or add a bot.');
  }
  if (unready.length > 0 && !(force && ready.length >= mode.minSeats)) {
    const names = unready.map(({ name }) => name).join(', ');
    throw new Refusal('NOT_READY', `Not ready yet: ${names}.`);
  }
  room.startRound(ready, now);
}

export function restart(room: Room, seat: Seat, force: boolean, now: number): void {
  const { round } = room;
  const player = room.playerOf(seat.id);
  if (!round) throw new Refusal('INVALID_PHASE', 'No round has been played here yet.');
  if (!room.mode.solitary || !player) return start(room, seat, force, now);

  // The round that is given up is kept like any other, but its result interrupts nobody.
  round.game.resign(player, now);
  if (round.game.outcome && player.field.pieces > 0) round.conclude(round.game.outcome);
  room.startRound([seat], now);
}

export function checkNewBot(room: Room, seat: Seat): void {
  requireHost(room, seat);
  if (room.mode.solitary) throw new Refusal('INVALID_ACTION', 'A solo room has no seat for a bot.');
  requireLobby(room);
  if (!room.roster.hasFreeSeat) throw new Refusal('ROOM_FULL', 'Every seat in this room is taken.');
}

export function addBot(room: Room, level: number, token: string): void {
  const { roster } = room;
  let name = `Bot${level}`;
  for (let copy = 2; roster.named(name); copy++) name = `Bot${level}-${copy}`;
  roster.addSeat({ id: roster.newId(), name, token, driver: 'bot' }, level);
  room.changed('bot added', { name });
}

export function configure(room: Room, seat: Seat, choices: CommandData<'room:configure'>): void {
  requireHost(room, seat);
  requireLobby(room);
  const { rule = room.settings.rule, ruleset = room.settings.ruleset } = choices;
  const settings = { ...room.settings, rule, ruleset };
  const conflict = conflictIn(settings);
  if (conflict) throw new Refusal('INVALID_PAYLOAD', conflict);
  if (choices.listed && room.mode.solitary) {
    throw new Refusal('INVALID_ACTION', 'A solo room is private, and cannot be listed.');
  }
  const handicaps = Object.entries(choices.handicaps ?? {}).map(([id, percent]) => {
    const handicapped = room.roster.seat(id);
    if (handicapped) return { handicapped, percent };
    throw new Refusal('INVALID_PAYLOAD', 'A handicap names a player who has no seat here.');
  });

  room.settings = settings;
  room.isListed = choices.listed ?? room.isListed;
  for (const { handicapped, percent } of handicaps) handicapped.handicap = percent;
  room.roster.unreadyPeople();
  room.changed('room configured', { rule, ruleset, listed: room.isListed });
}

export function remove(room: Room, seat: Seat, playerId: string, now: number): void {
  requireHost(room, seat);
  const member = room.roster.members.find(({ id }) => id === playerId);
  if (!member || member === seat) {
    throw new Refusal('INVALID_PAYLOAD', 'That id names nobody else in this room.');
  }
  if (room.mode.departureCloses && room.playerOf(playerId)) {
    throw new Refusal('INVALID_PHASE', 'A rival cannot be removed in the middle of a duel.');
  }
  room.dismiss(member, 'removed', now);
}

function requireHost(room: Room, seat: Seat): void {
  if (seat !== room.roster.host) throw new Refusal('UNAUTHORIZED', 'Only the host can do that.');
}

function requireLobby(room: Room): void {
  if (room.closed) throw new Refusal('ROOM_CLOSED', 'This room has closed.');
  if (room.phase === 'running') throw new Refusal('INVALID_PHASE', 'A round is in progress.');
}
