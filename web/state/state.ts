import type { LinkStatus } from '../../signalling/client/link.ts';
import type { ServerInfo } from '../../signalling/protocol/api.ts';
import type { Dismissal, RoomError, RoomState } from '../../signalling/protocol/events.ts';
import type { RoundView } from '../prediction/round-view.ts';
import type { Route, Ticket } from './route.ts';

export interface Stay {
  readonly stage: 'in';
  readonly ticket: Ticket;
  readonly playerId: string;
  readonly room: RoomState;
  /** When `room` was heard, on the clock of `performance.now()`. */
  readonly heardAt: number;
  /** Why the last command was refused, until the room next changes. */
  readonly refusal: string | null;
}

/** Why a visit is over. `gone`: the room was there before the connection was lost. */
export type Setback = RoomError['code'] | Dismissal | 'gone' | 'upgraded';

export type Visit =
  | { readonly stage: 'joining'; readonly ticket: Ticket; readonly playerId: string | null }
  | Stay
  | {
      readonly stage: 'over';
      readonly ticket: Ticket;
      readonly setback: Setback;
      readonly message: string;
    };

export type Dialog = 'settings' | 'room-menu';

export interface AppState {
  readonly route: Route;
  /** `locked` until the server's password is given. */
  readonly server: ServerInfo | 'unknown' | 'locked';
  readonly link: LinkStatus;
  /** Whether the server has said that it is stopping, since the link was last open. */
  readonly isServerStopping: boolean;
  readonly visit: Visit | null;
  readonly round: RoundView | null;
  readonly dialog: Dialog | null;
  /** For screen readers. */
  readonly announcement: string;
}

export const INITIAL_STATE: AppState = {
  route: { page: 'menu' },
  server: 'unknown',
  link: { state: 'connecting' },
  isServerStopping: false,
  visit: null,
  round: null,
  dialog: null,
  announcement: '',
};

export function stayOf({ visit }: AppState): Stay | null {
  return visit?.stage === 'in' ? visit : null;
}
