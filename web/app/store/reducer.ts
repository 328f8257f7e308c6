import type { ServerMessage } from '../../../signalling/protocol/events.ts';
import { announcementFor } from './announcements.ts';
import { withReaction } from './reactions.ts';
import { SOFA_SLOTS, sofaOf } from './sofa.ts';
import type { AppState, Joining, Membership } from './state.ts';
import { advanceVisit } from './visit-reducer.ts';

/** The parts of the state that no other part depends on. */
type Settable = Omit<AppState, 'link' | 'isServerStopping' | 'visit' | 'announcement'>;

export type Change =
  | { readonly type: 'set'; readonly to: Partial<Settable> }
  | { readonly type: 'link'; readonly status: AppState['link'] }
  /** A new visit, or null when the room is left behind. */
  | { readonly type: 'visit'; readonly visit: Joining | null }
  | { readonly type: 'sofa'; readonly sofa: Membership['sofa'] }
  | { readonly type: 'sofa full' }
  | { readonly type: 'message'; readonly message: ServerMessage; readonly at: number };

export function reduce(state: AppState, change: Change): AppState {
  switch (change.type) {
    case 'set':
      return { ...state, ...change.to };
    case 'link': {
      const isServerStopping = state.isServerStopping && change.status.state !== 'open';
      return { ...state, link: change.status, isServerStopping };
    }
    case 'visit':
      return { ...state, visit: change.visit, link: { state: 'connecting' }, dialog: null };
    case 'sofa':
      return withMembership(state, { sofa: change.sofa });
    case 'sofa full': {
      const refusal = {
        reason: 'screen_full',
        params: { limit: SOFA_SLOTS.length },
      } as const;
      return withMembership(state, { refusal });
    }
    case 'message':
      return applyMessage(state, change.message, change.at);
  }
}

function withMembership(state: AppState, change: Partial<Membership>): AppState {
  const { visit } = state;
  return visit?.stage === 'in' ? { ...state, visit: { ...visit, ...change } } : state;
}

function applyMessage(state: AppState, message: ServerMessage, at: number): AppState {
  const { visit } = state;
  if (message.event === 'server:stopping') return { ...state, isServerStopping: true };
  if (message.event === 'room:reaction') {
    return { ...state, reactions: withReaction(state.reactions, message.data, at) };
  }
  if (message.event === 'server:storing' && typeof state.server !== 'string') {
    return { ...state, server: { ...state.server, storing: message.data.storing } };
  }
  // A dialog takes the controls from everyone at the screen, and a match starts rounds by itself.
  if (message.event === 'game:started' && sofaOf(state).length > 0)
    return { ...state, dialog: null };
  if (!visit || visit.stage === 'over') return state;
  const next = advanceVisit(visit, message, at);
  const announcement =
    (visit.stage === 'in' && announcementFor(message, visit)) || state.announcement;
  const after = { ...state, visit: next, announcement };
  return next.stage !== 'in' && next.stage !== visit.stage ? { ...after, dialog: null } : after;
}
