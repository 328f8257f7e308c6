// `room:configure`: the rules, the match, teams, edges, and who may find and join the room.

import { isDeepStrictEqual } from 'node:util';
import { BOSS_LEVEL } from '../../rules/bot/skill.ts';
import { conflictWith } from '../../rules/round/match/play.ts';
import { conflictIn } from '../../rules/round/settings.ts';
import type { CommandData } from '../../signalling/protocol/commands.ts';
import { refusal } from '../../signalling/protocol/refusals.ts';
import { bossNames } from './bot-names.ts';
import { newBot, withBot } from './bots.ts';
import type { Context } from './context.ts';
import { withEdges } from './edges.ts';
import { requireHost, requireLobby, requirePlayer } from './guards.ts';
import { ongoingMatchOf } from './match-state.ts';
import { findMember, withMember } from './members.ts';
import { requireRulesForOutsideBots } from './outside-bots.ts';
import { clearReadyIfChanged } from './play-changes.ts';
import { tellPresence } from './presence-news.ts';
import type { Person, RoomData } from './room-data.ts';
import { requireTeamMode, withoutTeams, withTeams } from './teams.ts';

type Choices = CommandData<'room:configure'>;

/** The choices that change how a round is played. They are refused while one runs. */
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

/** The room can be locked or unlocked at any time. Ready is cleared only if the play changes. */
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
  if (isListed && room.mode.isPrivate) throw refusal('solo_is_private');

  const next = withBotLevels(clearReadyIfChanged(room, played), botLevels ?? {});
  context.log('room configured', { rule, ruleset, listed: isListed, locked: isLocked });
  return { ...next, isListed, isLocked };
}

// Each of these returns the room itself, not a copy, if its choices change nothing.

function withRules(room: RoomData, choices: Choices): RoomData {
  const { rule = room.settings.rule, ruleset = room.settings.ruleset } = choices;
  const { custom = room.settings.custom } = choices;
  const settings = { ...room.settings, rule, ruleset, custom };
  const conflict =
    conflictIn(settings) ?? (room.matchChoice && conflictWith(settings, room.matchChoice));
  if (conflict) throw refusal('conflicting_choices', { conflict });
  return isDeepStrictEqual(settings, room.settings) ? room : { ...room, settings };
}

/** A new choice also discards the finished match, and with it the podium. */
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
  if (before.teaming.kind === 'together')
    tellPresence(before, before.teaming.bossId, 'left', context);
  if (!isWanted) return room;
  requireTeamMode(room);
  const boss = { ...newBot(room, BOSS_LEVEL.first, null, context), ...bossNames(room.members) };
  return { ...withBot(room, boss, context), teaming: { kind: 'together', bossId: boss.id } };
}

function withHandicaps(before: RoomData, handicaps: Readonly<Record<string, number>>): RoomData {
  return Object.entries(handicaps).reduce((room, [id, handicap]) => {
    const member = requirePlayer(room, id);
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
