// Edges, by hand or automatic.

import { edgeFrom, ratingFor, rerate, type SkillName } from '../../rules/round/rating.ts';
import type { CommandData } from '../../signalling/protocol/commands.ts';
import { refusal } from '../../signalling/protocol/refusals.ts';
import type { RoundResult } from '../../signalling/protocol/result.ts';
import { requirePlayer } from './guards.ts';
import { playersOf, withMember, withProfiles } from './members.ts';
import type { Member, Profile, RoomData } from './room-data.ts';
import { bossOf } from './teams.ts';

/** The edge that a member plays the next round with. A boss is meant to be too strong. */
export function edgeOf(room: RoomData, member: Member): number {
  const isAutomatic = room.autoEdge && member.id !== bossOf(room)?.id;
  return isAutomatic ? edgeFrom(member.rating) : member.edge;
}

/** Returns the room itself if nothing changes. An edge set by hand also resets the rating to it. */
export function withEdges(
  before: RoomData,
  { edges = {}, autoEdge = before.autoEdge }: CommandData<'room:configure'>,
): RoomData {
  if (before.mode.solitary && (autoEdge || Object.values(edges).some(Boolean))) {
    throw refusal('conflicting_choices', { conflict: { kind: 'edge' } });
  }
  return Object.entries(edges).reduce(
    (room, [id, edge]) => {
      const member = requirePlayer(room, id);
      if (member.edge === edge && edgeOf(room, member) === edge) return room;
      return withMember(room, member, { edge, rating: { ...member.rating, edge } });
    },
    autoEdge === before.autoEdge ? before : { ...before, autoEdge },
  );
}

/** What someone says of their skill counts only until the room has seen them play. */
export function withSkill<Kind extends Profile>(profile: Kind, skill: SkillName | undefined): Kind {
  if (skill === undefined || skill === profile.skill) return profile;
  const rating = profile.rating.rounds === 0 ? ratingFor(skill) : profile.rating;
  return { ...profile, skill, rating };
}

/** Every round is rated, so that automatic edges fit from the moment that they are switched on. */
export function withRatingsAfter(room: RoomData, { standings }: RoundResult): RoomData {
  // Whoever ran out of time was not there to play.
  const played = standings.filter(({ ending }) => ending !== 'timeout');
  const players = playersOf(room).filter(({ id }) => id !== bossOf(room)?.id);
  const ratings = rerate(
    room.roundCounts,
    players.map(({ id, rating }) => ({
      rating,
      performance: played.find(({ playerId }) => playerId === id),
    })),
  );
  return withProfiles(room, ({ id, rating }) => ({
    rating: ratings[players.findIndex((player) => player.id === id)] ?? rating,
  }));
}
