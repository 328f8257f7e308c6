// How a room's value moves: by a command, or by the passing of time.

import { refusal } from '../../signalling/protocol/refusals.ts';
import { IDLE_ROOM_MS } from '../limits.ts';
import { join } from './admission.ts';
import { addBot, dismissUnattendedBots } from './bots.ts';
import { configure } from './configure.ts';
import type { Context, PersonCommand, RoomCommand } from './context.ts';
import { sitOutGap } from './gap.ts';
import { heldUntil } from './held-seats.ts';
import { chooseHost, hostPassesAt, noteTouch, settleHost } from './host.ts';
import { upcomingOf } from './match-state.ts';
import { endMatch, holdMatch, resumeMatch, settleMatch, startDueRound } from './matches.ts';
import { findPerson, isPerson, peopleOf, peopleOn, playersOf } from './members.ts';
import { unseatFailedBots } from './outside-bots.ts';
import { changeProfile, chooseSeat, react, seatTheQueue } from './personal.ts';
import { aim, endAmongBots, input, pause, resign, resume, steer } from './play.ts';
import { depart, drop, expireHeldSeats, remove, reopen, shut } from './presence.ts';
import { restart, start, unready } from './readiness.ts';
import { announceResult, noteStored } from './results.ts';
import { runningSeatOf, type Person, type RoomData } from './room-data.ts';
import { followGame } from './rounds.ts';
import { settleTeams } from './teams.ts';
import { chooseController } from './tv.ts';

/** The room after a command. If nothing has changed it is the same object, and nobody is told. */
export function reduce(room: RoomData, command: RoomCommand, context: Context): RoomData {
  return settle(room, applyCommand(room, command, context), context);
}

/** The room after whatever has fallen due by now. */
export function passTime(room: RoomData, context: Context): RoomData {
  if (context.now > idleAt(room)) return followGame(shut(room, 'idle', context), context);
  const next = startDueRound(settleHost(expireHeldSeats(room, context), context), context);
  if (next.stage.name !== 'running') return settle(room, next, context);
  context.game()?.tick(context.now);
  return settle(room, unseatFailedBots(next, context), context);
}

/** When something next falls due, the game's own frames aside. */
export function nextDeadline(room: RoomData, now: number): number {
  const holds = peopleOf(room).map((person) => heldUntil(room, person));
  const passesAt = hostPassesAt(room);
  const nextRoundAt = upcomingOf(room)?.at ?? Infinity;
  // A role that had nobody to pass to waits for the next arrival, not for a time.
  return Math.min(idleAt(room), passesAt > now ? passesAt : Infinity, nextRoundAt, ...holds);
}

function idleAt({ stage, activeAt }: RoomData): number {
  return stage.name === 'running' && !stage.pause ? Infinity : activeAt + IDLE_ROOM_MS;
}

/** Restores what must hold of every room, whichever step came before. */
function settle(before: RoomData, stepped: RoomData, context: Context): RoomData {
  const attended = stepped === before ? before : dismissUnattendedBots(stepped, context);
  const room = followGame(attended, context);
  if (room === before) return room;
  const isDeserted = room.closure && !playersOf(room).some(isPerson);
  const seated = seatTheQueue(isDeserted ? { ...room, closure: null } : room);
  return settleMatch(settleHost(settleTeams(seated), context), context);
}

function applyCommand(room: RoomData, command: RoomCommand, context: Context): RoomData {
  switch (command.type) {
    case 'join':
      return join(room, command, context);
    case 'command': {
      const person = findPerson(room, command.personId);
      if (!person) throw refusal('not_in_room');
      const next = applyPersonCommand(noteTouch(room, person), person, command.command, context);
      return next === room ? room : { ...next, activeAt: context.now };
    }
    case 'packet': {
      const game = runningSeatOf(room, command.personId) && context.game();
      const player = game?.playerOf(command.personId);
      if (player) game?.playStamped(player, command.packet, context.now);
      return room;
    }
    case 'drop':
      return peopleOn(room, command.connection).reduce(
        (rest, person) => drop(rest, person, context),
        room,
      );
    case 'leave':
      return depart(room, peopleOn(room, command.connection), 'left', context);
    case 'round stored':
      return noteStored(room, command.round, command.saved, context);
    case 'room saved':
      return announceResult(room, command.round, context);
    case 'gap':
      return sitOutGap(room, command.since, context);
    case 'shut':
      return shut(room, command.reason, context);
  }
}

function applyPersonCommand(
  room: RoomData,
  person: Person,
  { event, data }: PersonCommand,
  context: Context,
): RoomData {
  switch (event) {
    case 'room:leave':
      return depart(room, [person], 'left', context);
    case 'room:start':
      return start(room, person, data.force ?? false, context);
    case 'room:restart':
      return restart(room, person, data.force ?? false, context);
    case 'room:unready':
      return unready(room, person);
    case 'room:add_bot':
      return addBot(room, person, data, context);
    case 'room:configure':
      return configure(room, person, data, context);
    case 'room:remove':
      return remove(room, person, data.playerId, context);
    case 'room:host':
      return chooseHost(room, person, data.playerId);
    case 'room:reopen':
      return reopen(room, person, context);
    case 'room:profile':
      return changeProfile(room, person, data);
    case 'room:seat':
      return chooseSeat(room, person, data.wanted, context);
    case 'room:controller':
      return chooseController(room, person, data.wanted);
    case 'room:react':
      return react(room, person, data.emote, context);
    case 'game:input':
      return input(room, person, data, context);
    case 'pong:input':
      return steer(room, person, data.direction, context);
    case 'game:target':
      return aim(room, person, data.playerId, context);
    case 'game:resign':
      return resign(room, person, context);
    case 'game:pause':
      return pause(room, person, data, context);
    case 'game:resume':
      return resume(room, person, context);
    case 'match:hold':
      return holdMatch(room, person, context);
    case 'match:resume':
      return resumeMatch(room, person, context);
    case 'match:end':
      return endMatch(room, person, context);
    case 'game:end':
      return endAmongBots(room, person, context);
  }
}
