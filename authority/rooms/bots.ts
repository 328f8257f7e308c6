// Seating bots, and sending them away.

import type { CommandData } from '../../signalling/protocol/commands.ts';
import { refusal } from '../../signalling/protocol/refusals.ts';
import { MAX_BOTS } from '../limits.ts';
import { botNames } from './bot-names.ts';
import type { Context } from './context.ts';
import { requireHost, requireLobby } from './guards.ts';
import {
  findPerson,
  FIRST_STANDING,
  hasFreeSeat,
  isPerson,
  playersOf,
  unusedFace,
  withMemberLast,
} from './members.ts';
import { requireEngine } from './outside-bots.ts';
import { tellPresence } from './presence-news.ts';
import { depart } from './presence.ts';
import type { Bot, Person, RoomData } from './room-data.ts';

export function addBot(
  room: RoomData,
  host: Person,
  { level, engine = null }: CommandData<'room:add_bot'>,
  context: Context,
): RoomData {
  requireHost(room, host);
  if (room.mode.isPrivate) throw refusal('solo_has_no_bots');
  requireLobby(room, host);
  const bot = newBot(room, level, engine, context);
  context.log('bot added', { name: bot.name, engine });
  context.emit({ event: 'room:player_joined', data: { playerId: bot.id } });
  return withBot(room, bot, context);
}

export function withBot(room: RoomData, bot: Bot, context: Context): RoomData {
  const seated = withMemberLast({ ...room, arrivals: room.arrivals + 1 }, bot);
  tellPresence(seated, bot.id, 'joined', context);
  return seated;
}

export function newBot(
  room: RoomData,
  level: number,
  engine: string | null,
  context: Context,
): Bot {
  if (!hasFreeSeat(room)) throw refusal('seats_full');
  if (context.countBots() >= MAX_BOTS) throw refusal('too_many_bots', { limit: MAX_BOTS });
  if (engine !== null) requireEngine(room, engine, context);
  return {
    kind: 'bot',
    role: 'player',
    id: `p${room.arrivals + 1}`,
    ...botNames(level, engine, room.members),
    face: unusedFace(room),
    colour: 0,
    ...FIRST_STANDING,
    level,
    engine,
  };
}

/** Bots leave once no person has a seat and the host's role has no owner in the room. */
export function dismissUnattendedBots(room: RoomData, context: Context): RoomData {
  const players = playersOf(room);
  const isAttended = players.some(isPerson) || findPerson(room, room.ownerId) !== undefined;
  if (isAttended || players.length === 0) return room;
  const reason = room.former.at(-1)?.departure === 'timeout' ? 'timeout' : 'left';
  return depart(room, players, reason, context);
}
