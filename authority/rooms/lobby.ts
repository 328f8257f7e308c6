// What the host arranges: rules, bots, and the door.

import { isDeepStrictEqual } from 'node:util';
import { BOSS_LEVEL } from '../../rules/bot/skill.ts';
import { conflictWith } from '../../rules/round/match/play.ts';
import { conflictIn } from '../../rules/round/settings.ts';
import type { CommandData } from '../../signalling/protocol/commands.ts';
import { refusal } from '../../signalling/protocol/refusals.ts';
import { MAX_BOTS } from '../limits.ts';
import { bossNames, botNames } from './bot-names.ts';
import type { Context } from './context.ts';
import { withEdges } from './edges.ts';
import { requireHost, requireLobby, requireSeated } from './guards.ts';
import {
  findMember,
  FIRST_STANDING,
  hasFreeSeat,
  unusedFace,
  withLast,
  withMember,
} from './members.ts';
import { ongoingMatchOf } from './match-state.ts';
import { requireEngine, requireRulesForOutsideBots } from './outside-bots.ts';
import { clearReadyIfChanged } from './play-changes.ts';
import { depart } from './presence.ts';
import {
  modeOf,
  roundModeOf,
  runningSeatOf,
  type Bot,
  type Person,
  type RoomData,
} from './room-data.ts';
import { requireTeamMode, withoutTeams, withTeams } from './teams.ts';

type Choices = CommandData<'room:configure'>;

/** Those that wait for a round to end. */
const PLAY_CHOICES = [
  'rule',
  'ruleset',
  'custom',
  'match',
  'handicaps',
  'botLevels',
  'teams',
  'together',
  'edges',
  'autoEdge',
] as const;

export function addBot(
  room: RoomData,
  host: Person,
  { level, engine = null }: CommandData<'room:add_bot'>,
  context: Context,
): RoomData {
  requireHost(room, host);
  if (modeOf(room).isPrivate) throw refusal('solo_has_no_bots');
  requireLobby(room, host);
  const bot = newBot(room, level, engine, context);
  context.log('bot added', { name: bot.name, engine });
  context.emit({ event: 'room:player_joined', data: { playerId: bot.id } });
  return withBot(room, bot);
}

function withBot(room: RoomData, bot: Bot): RoomData {
  return withLast({ ...room, arrivals: room.arrivals + 1 }, bot);
}

function newBot(room: RoomData, level: number, engine: string | null, context: Context): Bot {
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

/** The door can be worked at any time. Ready is cleared only if the play changes. */
export function configure(
  room: RoomData,
  host: Person,
  choices: Choices,
  context: Context,
): RoomData {
  requireHost(room, host);
  const { listed: isListed = room.isListed, locked: isLocked = room.isLocked } = choices;
  const { rule, ruleset, handicaps, botLevels, match } = choices;
  const isOnlyTheLock =
    choices.locked !== undefined && PLAY_CHOICES.every((key) => choices[key] === undefined);
  if (!isOnlyTheLock) requireLobby(room, host);
  const ruled = withSides(withRules(withMatch(room, match), choices), choices, context);
  const played = withEdges(withHandicaps(ruled, handicaps ?? {}), choices);
  requireRulesForOutsideBots(played);
  if (isListed && modeOf(room).isPrivate) throw refusal('solo_is_private');

  const next = withBotLevels(clearReadyIfChanged(room, played), botLevels ?? {});
  context.log('room configured', { rule, ruleset, listed: isListed, locked: isLocked });
  return { ...next, isListed, isLocked };
}

export function remove(room: RoomData, host: Person, playerId: string, context: Context): RoomData {
  requireHost(room, host);
  const member = findMember(room, playerId);
  if (!member || member.id === host.id) throw refusal('no_such_player');
  if (roundModeOf(room).departureForfeits && runningSeatOf(room, playerId)) {
    throw refusal('removal_in_duel');
  }
  return depart(room, [member], 'removed', context);
}

export function reopen(room: RoomData, person: Person, context: Context): RoomData {
  if (person.id !== room.hostId) requireSeated(person);
  if (!room.closure) throw refusal('not_closed');
  context.log('room reopened', { by: person.name });
  const isFinished = room.stage.name === 'finished';
  const stage = isFinished ? ({ name: 'waiting', wasVoided: false } as const) : room.stage;
  return { ...room, closure: null, stage };
}

// Each of these gives the very same room if its choices change nothing.

function withRules(room: RoomData, choices: Choices): RoomData {
  const { rule = room.settings.rule, ruleset = room.settings.ruleset } = choices;
  const { custom = room.settings.custom } = choices;
  const settings = { ...room.settings, rule, ruleset, custom };
  const conflict =
    conflictIn(settings) ?? (room.matchChoice && conflictWith(settings, room.matchChoice));
  if (conflict) throw refusal('conflicting_choices', { conflict });
  return isDeepStrictEqual(settings, room.settings) ? room : { ...room, settings };
}

/** A new choice also clears the last match's podium away. */
function withMatch(room: RoomData, matchChoice: Choices['match']): RoomData {
  if (matchChoice === undefined || isDeepStrictEqual(matchChoice, room.matchChoice)) return room;
  if (ongoingMatchOf(room)) throw refusal('match_running');
  return { ...room, matchChoice, match: null };
}

/** A match keeps the teams that it began with. */
function withSides(room: RoomData, { together, teams }: Choices, context: Context): RoomData {
  const next = withTeams(withTogether(room, together, context), teams);
  if (next !== room && ongoingMatchOf(room)) throw refusal('match_running');
  return next;
}

function withTogether(before: RoomData, isWanted: boolean | undefined, context: Context): RoomData {
  if (isWanted === undefined || isWanted === (before.teaming.kind === 'together')) return before;
  const room = withoutTeams(before);
  if (!isWanted) return room;
  requireTeamMode(room);
  const boss = { ...newBot(room, BOSS_LEVEL.first, null, context), ...bossNames(room.members) };
  return { ...withBot(room, boss), teaming: { kind: 'together', bossId: boss.id } };
}

function withHandicaps(before: RoomData, handicaps: Readonly<Record<string, number>>): RoomData {
  return Object.entries(handicaps).reduce((room, [id, handicap]) => {
    const member = findMember(room, id);
    if (member?.role !== 'player') throw refusal('no_such_player');
    return member.handicap === handicap ? room : withMember(room, member, { handicap });
  }, before);
}

function withBotLevels(before: RoomData, levels: Readonly<Record<string, number>>): RoomData {
  return Object.entries(levels).reduce((room, [id, level]) => {
    const member = findMember(room, id);
    if (member?.kind !== 'bot') throw refusal('no_such_player');
    return withMember(room, member, { level });
  }, before);
}
