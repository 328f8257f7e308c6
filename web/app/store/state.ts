import type { Mode } from '../../../rules/round/mode.ts';
import type { RoundRules } from '../../../rules/round/settings.ts';
import type { LinkStatus } from '../../../signalling/client/link.ts';
import type { ServerInfo } from '../../../signalling/protocol/api.ts';
import type { FailureReason } from '../../../signalling/protocol/api-failures.ts';
import type { Dismissal, RoomState } from '../../../signalling/protocol/events.ts';
import type { Grounds, RefusalParams } from '../../../signalling/protocol/refusals.ts';
import type { Pad, SofaDevice } from '../../input/sofa-devices.ts';
import type { Split } from '../../ui/stage/own-figures.ts';
import type { Locale } from '../../ui/languages.ts';
import type { Route, JoinRequest } from '../routes.ts';
import type { KeyLayout } from '../settings/key-labels.ts';
import { DEFAULT_SETTINGS, type Settings } from '../settings/schema.ts';
import type { Reaction } from './reactions.ts';
import type { RoundSource } from './round-source.ts';
import { NOTHING_SAVED, type Saved } from './saved.ts';
import { NO_TEN_GAME, type TenProgress } from './ten.ts';

export type Closure = RefusalParams['room_closed'];

/** The room that a visit is to. */
export interface Destination {
  readonly request: JoinRequest;
  /** Whether the room is known to have existed. If it is missing then, it has gone. */
  readonly isReturn: boolean;
}

export interface Joining extends Destination {
  readonly stage: 'joining';
  readonly playerId: string | null;
  readonly source: RoundSource;
  /** While the room is closed, the page waits for it to be reopened. */
  readonly closure: Closure | null;
}

/** Someone who plays at this screen beside the page's own person. */
export interface SofaSeat {
  readonly slot: number;
  readonly device: SofaDevice;
  readonly playerName: string;
  readonly displayName: string;
  readonly token: string | undefined;
  /** Null until the room has let them in. */
  readonly playerId: string | null;
}

export interface Membership {
  readonly stage: 'in';
  readonly request: JoinRequest;
  readonly playerId: string;
  /** Who else plays at this screen. */
  readonly sofa: readonly SofaSeat[];
  /** The room's rounds. They change many times a second, so they pass the store by. */
  readonly source: RoundSource;
  readonly room: RoomState;
  /** What the room's settings stand for, and the mode of its running or last round. */
  readonly rules: RoundRules;
  readonly roundMode: Mode;
  /** When `room` was heard, on the clock of `performance.now()`. */
  readonly heardAt: number;
  /** Whether the page has seen a round run, and has yet to hear how it ended. */
  readonly awaitsResult: boolean;
  /** When the last round ended, on that clock, if this page saw it end. */
  readonly endedAt: number | null;
  /** Why the last command was refused, until the room next changes. */
  readonly refusal: Grounds | null;
  /** Why an outside bot has lost its seat. It stays until the next round, or the next arrival. */
  readonly botFailure: Grounds | null;
}

/** Why a visit is over. `gone`: the room was there before, and is no more. */
export type Exit =
  Grounds | { readonly reason: Exclude<Dismissal, 'removed'> | 'gone' | 'upgraded' };

export interface EndedVisit {
  readonly stage: 'over';
  readonly request: JoinRequest;
  readonly exit: Exit;
  /** If the page was waiting at a closed room, it still shows how that room's last round ended. */
  readonly closure: Closure | null;
}

export type Visit = Joining | Membership | EndedVisit;

export type Dialog = 'settings' | 'room-menu' | 'leave' | `sofa ${number}`;

export interface AppState {
  readonly route: Route;
  /** `locked` until the server's password is given. */
  readonly server: ServerInfo | 'unknown' | 'locked';
  /** Whether the page is about to reload, because the server has been upgraded. */
  readonly isOutdated: boolean;
  /** Why the last password was refused. */
  readonly loginRefusal: { readonly reason: FailureReason | null } | null;
  /** What links for other people start with. */
  readonly shareOrigin: string;
  /** Whether the page was opened on `localhost`, or by another such name. */
  readonly isOnServersMachine: boolean;
  readonly link: LinkStatus;
  /** Whether the server has said that it is stopping, since the link was last open. */
  readonly isServerStopping: boolean;
  /** Whether the own field takes actions, as it does for a while even without a link. */
  readonly canPlay: boolean;
  readonly visit: Visit | null;
  readonly reactions: readonly Reaction[];
  readonly settings: Settings;
  /** False once the browser has refused to store them. */
  readonly areSettingsKept: boolean;
  /** Null until the first language's words have arrived. */
  readonly locale: Locale | null;
  /** Until a gesture, or wherever the browser has suspended the page's audio. */
  readonly isSoundLocked: boolean;
  readonly keyLayout: KeyLayout;
  /** Those that are plugged in. A browser tells of a pad only once it has been pressed. */
  readonly pads: readonly Pad[];
  readonly saved: Saved;
  readonly ten: TenProgress;
  /** Whether the room's result has beaten the player's best. */
  readonly isNewBest: boolean;
  /** Those that the running or last sprint has passed. */
  readonly splits: readonly Split[];
  readonly dialog: Dialog | null;
  /** For screen readers. */
  readonly announcement: string;
}

export const INITIAL_STATE: AppState = {
  route: { page: 'menu', search: '' },
  server: 'unknown',
  isOutdated: false,
  loginRefusal: null,
  shareOrigin: '',
  isOnServersMachine: false,
  link: { state: 'connecting' },
  isServerStopping: false,
  canPlay: false,
  visit: null,
  reactions: [],
  settings: DEFAULT_SETTINGS,
  areSettingsKept: true,
  locale: null,
  isSoundLocked: true,
  keyLayout: {},
  pads: [],
  saved: NOTHING_SAVED,
  ten: NO_TEN_GAME,
  isNewBest: false,
  splits: [],
  dialog: null,
  announcement: '',
};

export function membershipOf({ visit }: AppState): Membership | null {
  return visit?.stage === 'in' ? visit : null;
}
