// A gap in the server's own clock. Nobody could play or come back during it, so it counts for nothing.

import { DROPS_EXCUSED_MS } from '../limits.ts';
import type { Context } from './context.ts';
import { isPerson } from './members.ts';
import type { Member, RoomData, RoomMatch, Stage } from './room-data.ts';

/** Pauses the round where the gap began, and puts off every deadline by the gap's length. */
export function sitOutGap(room: RoomData, since: number, context: Context): RoomData {
  const gapMs = context.now - since;
  if (room.stage.name === 'running') context.game()?.stopwatch.stopAsOf(since);
  return {
    ...room,
    members: room.members.map((member) => delayMember(member, gapMs)),
    match: room.match && delayMatch(room.match, gapMs),
    stage: delayStage(room, gapMs, context.now),
    activeAt: room.activeAt + gapMs,
  };
}

function delayMember(member: Member, ms: number): Member {
  if (!isPerson(member)) return member;
  const { presence, readySince } = member;
  return {
    ...member,
    presence: presence.state === 'away' ? { ...presence, since: presence.since + ms } : presence,
    readySince: delay(readySince, ms),
  };
}

function delayMatch(match: RoomMatch, ms: number): RoomMatch {
  if (!match.intermission) return match;
  const { since, hold } = match.intermission;
  const delayedHold = hold && { ...hold, until: delay(hold.until, ms) };
  return {
    ...match,
    intermission: { ...match.intermission, since: since + ms, hold: delayedHold },
  };
}

function delayStage({ stage, hostId }: RoomData, ms: number, now: number): Stage {
  if (stage.name === 'finished') return { ...stage, endedAt: stage.endedAt + ms };
  if (stage.name !== 'running') return stage;
  return {
    ...stage,
    resumerId: hostId ?? stage.resumerId,
    resumedAt: stage.resumedAt + ms,
    dropsCountFrom: now + DROPS_EXCUSED_MS,
  };
}

function delay(time: number | null, ms: number): number | null {
  return time === null ? null : time + ms;
}
