// What a guest agrees to by pressing Ready, and what becomes of that when the host changes it.

import { isDeepStrictEqual } from 'node:util';
import type { PlayChange } from '../../signalling/protocol/events.ts';
import { edgeOf } from './edges.ts';
import { isPerson, playersOf } from './members.ts';
import type { RoomData } from './room-data.ts';
import { playingTeamOf } from './teams.ts';

/** The parts of the play. Of several that change at once, the first is named. */
const PARTS: readonly (readonly [PlayChange, (room: RoomData) => unknown])[] = [
  ['match', ({ matchChoice }) => matchChoice],
  ['rules', ({ settings }) => settings],
  ['teams', (room) => playersOf(room).map((player) => playingTeamOf(room, player))],
  ['edges', (room) => [room.autoEdge, playersOf(room).map((player) => edgeOf(room, player))]],
  ['edges', (room) => playersOf(room).map(({ handicap }) => handicap)],
];

/** Clears Ready if the next round would be played differently, and notes why for each who had it. */
export function clearReadyIfChanged(before: RoomData, after: RoomData): RoomData {
  const [change] =
    PARTS.find(([, partOf]) => !isDeepStrictEqual(partOf(before), partOf(after))) ?? [];
  if (!change) return after;
  const members = after.members.map((member) =>
    isPerson(member) && (member.readySince !== null || member.readyClearedBy)
      ? { ...member, readySince: null, readyClearedBy: change }
      : member,
  );
  return { ...after, members };
}
