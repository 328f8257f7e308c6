// What anyone in a room chooses for themselves: their look, whether to play, and a reaction.

import type { CommandData } from '../../signalling/protocol/commands.ts';
import type { Emote } from '../../signalling/protocol/people.ts';
import { refusal } from '../../signalling/protocol/refusals.ts';
import { checkNames, checkWatching } from './admission.ts';
import type { Context } from './context.ts';
import { withSkill } from './edges.ts';
import {
  NOT_READY,
  hasFreeSeat,
  playersOf,
  watchersOf,
  withMemberLast,
  withMember,
} from './members.ts';
import { tellPresence } from './presence-news.ts';
import { isBetweenRounds, runningSeatOf, type Person, type RoomData } from './room-data.ts';

export function changeProfile(
  room: RoomData,
  person: Person,
  choices: CommandData<'room:profile'>,
): RoomData {
  const { displayName = person.displayName, colour = person.colour, face = person.face } = choices;
  checkNames(room, { name: person.name, displayName }, person);
  const isTaken = playersOf(room).some((each) => each.id !== person.id && each.colour === colour);
  if (isTaken && person.role === 'player') throw refusal('colour_taken');
  return withMember(room, person, {
    ...withSkill(person, choices.skill),
    displayName,
    colour,
    face,
  });
}

/** A watcher joins the queue for a seat or leaves it, or a player gives a seat up to watch. */
export function chooseSeat(
  room: RoomData,
  person: Person,
  isWanted: boolean,
  context: Context,
): RoomData {
  if (isWanted) {
    if (person.role !== 'watcher') return room;
    const queued = withMemberLast(room, { ...person, role: 'queued' });
    tellPresence(queued, person.id, 'joined', context);
    return queued;
  }
  if (person.role === 'player') {
    checkWatching(room);
    if (!isBetweenRounds(room)) throw refusal('not_between_rounds');
  }
  tellPresence(room, person.id, 'left', context);
  return withMember(room, person, { role: 'watcher', ...NOT_READY });
}

export function seatTheQueue(before: RoomData): RoomData {
  if (!isBetweenRounds(before) || before.closure) return before;
  return watchersOf(before)
    .filter(({ role }) => role === 'queued')
    .reduce(
      (room, person) =>
        hasFreeSeat(room) ? withMemberLast(room, { ...person, role: 'player' }) : room,
      before,
    );
}

export function react(room: RoomData, { id }: Person, emote: Emote, context: Context): RoomData {
  if (runningSeatOf(room, id)?.isAlive) throw refusal('still_playing');
  context.emit({ event: 'room:reaction', data: { playerId: id, emote } });
  return room;
}
