import type { ServerMessage } from '../../../signalling/protocol/events.ts';
import { announcementFor } from './announcements.ts';
import type { JoinRequest } from '../routes.ts';
import type { AppState, ExitReason, Visit } from './state.ts';

export type Change =
  | {
      readonly type: 'set';
      readonly to: Partial<Pick<AppState, 'route' | 'server' | 'round' | 'dialog'>>;
    }
  | { readonly type: 'link'; readonly status: AppState['link'] }
  /** With no request, the visit is left behind. */
  | { readonly type: 'visit'; readonly request: JoinRequest | null }
  | { readonly type: 'message'; readonly message: ServerMessage; readonly at: number };

export function reduced(state: AppState, change: Change): AppState {
  switch (change.type) {
    case 'set':
      return { ...state, ...change.to };
    case 'link': {
      const isServerStopping = state.isServerStopping && change.status.state !== 'open';
      return { ...state, link: change.status, isServerStopping };
    }
    case 'visit': {
      const { request } = change;
      const visit: Visit | null = request && { stage: 'joining', request, playerId: null };
      return { ...state, visit, link: { state: 'connecting' }, round: null, dialog: null };
    }
    case 'message':
      return afterMessage(state, change.message, change.at);
  }
}

function afterMessage(state: AppState, message: ServerMessage, at: number): AppState {
  const { visit } = state;
  if (message.event === 'server:stopping') return { ...state, isServerStopping: true };
  if (!visit || visit.stage === 'over') return state;
  const next = visitAfter(visit, message, at);
  const announcement = announcementFor(visit, next) ?? state.announcement;
  const after = { ...state, visit: next, announcement };
  return next.stage === 'over' ? { ...after, round: null, dialog: null } : after;
}

function visitAfter(
  visit: Exclude<Visit, { stage: 'over' }>,
  { event, data }: ServerMessage,
  at: number,
): Visit {
  const { request, playerId } = visit;
  const over = (reason: ExitReason, message = ''): Visit => ({
    stage: 'over',
    request,
    reason,
    message,
  });
  switch (event) {
    case 'room:joined':
      return { ...visit, playerId: data.playerId };
    case 'room:state':
      return playerId
        ? { stage: 'in', request, playerId, room: data, heardAt: at, refusal: null }
        : visit;
    case 'room:dismissed':
      return over(data.reason);
    case 'server:upgraded':
      return over('upgraded');
    case 'room:error':
      if (visit.stage === 'joining') return over(data.code, data.message);
      if (data.event !== 'room:join') return { ...visit, refusal: data.message };
      return over(data.code === 'ROOM_NOT_FOUND' ? 'gone' : data.code, data.message);
    default:
      return visit;
  }
}
