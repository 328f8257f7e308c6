// How the server's messages move a visit on: from joining, into the room, and out of it.

import { MODES } from '../../../rules/round/mode.ts';
import { resolveRules } from '../../../rules/round/settings.ts';
import type { RoomError, RoomState, ServerMessage } from '../../../signalling/protocol/events.ts';
import type { JoinRequest } from '../routes.ts';
import { findMember } from './roles.ts';
import type { Exit, Joining, Membership, Visit } from './state.ts';

type OpenVisit = Joining | Membership;

const JUST_IN = {
  stage: 'in',
  sofa: [],
  awaitsResult: false,
  endedAt: null,
  botFailure: null,
} as const;

export function advanceVisit(visit: OpenVisit, { event, data }: ServerMessage, at: number): Visit {
  const { playerId, source } = visit;
  switch (event) {
    case 'room:joined':
      return { ...visit, playerId: data.playerId };
    case 'room:state': {
      if (!playerId) return visit;
      const request = asGranted(visit.request, data, playerId);
      const heard = { room: data, rules: resolveRules(data), roundMode: MODES[data.roundMode] };
      const known = visit.stage === 'in' ? visit : { ...JUST_IN, source };
      return { ...known, ...heard, request, playerId, heardAt: at, refusal: null };
    }
    case 'game:stream':
      return note(visit, { awaitsResult: visit.stage === 'in' && visit.room.phase === 'running' });
    case 'game:finished':
      return note(visit, { awaitsResult: false, endedAt: at });
    case 'game:started':
    case 'room:player_joined':
      return note(visit, { botFailure: null });
    case 'room:dismissed': {
      const { reason } = data;
      return end(visit, reason === 'removed' ? { reason, params: {} } : { reason });
    }
    case 'server:upgraded':
      return end(visit, { reason: 'upgraded' });
    case 'room:error':
      return refuse(visit, data);
    default:
      return visit;
  }
}

function note(visit: OpenVisit, change: Partial<Membership>): Visit {
  return visit.stage === 'in' ? { ...visit, ...change } : visit;
}

/** The room may have been found under another spelling of its code, or entered under another handle. */
function asGranted(
  request: JoinRequest,
  room: RoomState & { readonly roomId: string },
  playerId: string,
): JoinRequest {
  const own = findMember(room, playerId);
  if (!own) return request;
  const isAsAsked =
    room.roomId === request.roomId &&
    own.name === request.playerName &&
    own.displayName === (request.displayName ?? request.playerName);
  if (isAsAsked) return request;
  const names = { playerName: own.name, displayName: own.displayName };
  return { ...request, ...names, roomId: room.roomId, mode: request.mode && room.mode };
}

function refuse(visit: OpenVisit, error: RoomError): Visit {
  if (visit.stage === 'in' && error.event !== 'room:join') {
    if (error.reason === 'bot_failed') return { ...visit, botFailure: error };
    // A reaction that didn't go out is not worth a line.
    return error.event === 'room:react' ? visit : { ...visit, refusal: error };
  }
  if (error.reason === 'room_closed') {
    const { request, source } = visit;
    const closure = error.params;
    return { stage: 'joining', request, source, playerId: null, isReturn: true, closure };
  }
  const hasGone = error.reason === 'no_such_room' && (visit.stage === 'in' || visit.isReturn);
  return end(visit, hasGone ? { reason: 'gone' } : error);
}

function end(visit: OpenVisit, exit: Exit): Visit {
  const closure = visit.stage === 'joining' && exit.reason === 'gone' ? visit.closure : null;
  return { stage: 'over', request: visit.request, exit, closure };
}
