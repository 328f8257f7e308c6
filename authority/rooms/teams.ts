// Teams in a party, and Together: all its people against a boss.

import { BOSS_LEVEL } from '../../rules/bot/skill.ts';
import { isPlayedInPairs } from '../../rules/round/match/match.ts';
import { hasTwoSides, smallestTeamAmong } from '../../rules/round/teams.ts';
import type { CommandData } from '../../signalling/protocol/commands.ts';
import { refusal } from '../../signalling/protocol/refusals.ts';
import type { RoundResult } from '../../signalling/protocol/result.ts';
import { requirePlayer } from './guards.ts';
import { findMember, playersOf, withMember, withoutMember, withProfiles } from './members.ts';
import type { Bot, Member, RoomData } from './room-data.ts';

const PEOPLES_TEAM = 0;
const BOSS_TEAM = 1;

/** The team that a member plays the next round in. Pairings ignore teams. */
export function playingTeamOf({ matchChoice }: RoomData, { team }: Member): number | null {
  return isPlayedInPairs(matchChoice) ? null : team;
}

/** Whether these members could play a round: they are two or more, and not all of one team. */
export function areOpposed(room: RoomData, members: readonly Member[]): boolean {
  return hasTwoSides(members.map((member) => playingTeamOf(room, member)));
}

export function bossOf(room: RoomData): Bot | undefined {
  const boss = room.teaming.kind === 'together' && findMember(room, room.teaming.bossId);
  return boss && boss.kind === 'bot' ? boss : undefined;
}

export function requireTeamMode(room: RoomData): void {
  if (room.mode.teams) return;
  throw refusal('conflicting_choices', { conflict: { kind: 'teams', mode: room.settings.mode } });
}

/** Ends any teams, and sends the boss away. */
export function withoutTeams(before: RoomData): RoomData {
  if (before.teaming.kind === 'none') return before;
  const boss = bossOf(before);
  const room = boss ? withoutMember(before, boss) : before;
  const teaming = { kind: 'none' } as const;
  return { ...withProfiles(room, () => ({ team: null })), teaming };
}

/** Players who are not named keep their team, or are given one like newcomers. */
export function withTeams(
  before: RoomData,
  teams: CommandData<'room:configure'>['teams'],
): RoomData {
  if (teams === undefined) return before;
  if (teams === null) return before.teaming.kind === 'teams' ? withoutTeams(before) : before;
  requireTeamMode(before);
  if (before.teaming.kind === 'together') {
    throw refusal('conflicting_choices', { conflict: { kind: 'together' } });
  }
  const teamed: RoomData =
    before.teaming.kind === 'teams' ? before : { ...before, teaming: { kind: 'teams' } };
  return Object.entries(teams).reduce((room, [id, team]) => {
    const member = requirePlayer(room, id);
    return member.team === team ? room : withMember(room, member, { team });
  }, teamed);
}

/** Gives a team to each player who has none. Returns the room itself if all have one. */
export function settleTeams(before: RoomData): RoomData {
  const { teaming } = before;
  if (teaming.kind === 'none') return before;
  if (teaming.kind === 'together' && !bossOf(before)) return withoutTeams(before);
  const teamFor = (room: RoomData, { id }: Member): number => {
    if (teaming.kind === 'together') return id === teaming.bossId ? BOSS_TEAM : PEOPLES_TEAM;
    return smallestTeamAmong(playersOf(room).flatMap(({ team }) => team ?? []));
  };
  return playersOf(before)
    .filter(({ team }) => team === null)
    .reduce((room, member) => withMember(room, member, { team: teamFor(room, member) }), before);
}

/** The boss gets harder each time that the people beat it. */
export function withBossAfter(
  room: RoomData,
  { standings, winnerPlayerId }: RoundResult,
): RoomData {
  const boss = bossOf(room);
  const winner = standings.find(({ playerId }) => playerId === winnerPlayerId);
  if (!boss || winner?.team !== PEOPLES_TEAM) return room;
  return withMember(room, boss, { level: Math.min(BOSS_LEVEL.last, boss.level + 1) });
}
