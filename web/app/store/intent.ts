import type { Replay } from '../../../rules/replay/format.ts';
import type { CommandData, CommandName } from '../../../signalling/protocol/commands.ts';
import type { SofaDevice } from '../../input/sofa-devices.ts';
import type { JoinRequest } from '../routes.ts';
import type { Settings } from '../settings/schema.ts';
import type { RoundSource } from './round-source.ts';
import type { Choices, Saved, SofaHandling } from './saved.ts';
import type { Dialog } from './state.ts';
import type { TenIntent } from './ten.ts';

/** A command to the room that the page is in. */
export type RoomCommand = {
  [Name in CommandName]: { readonly event: Name } & Omit<CommandData<Name>, 'roomId'>;
}[Exclude<CommandName, 'room:join'>];

/** What a view asks for. Only effects carry it out. */
export type Intent =
  | { readonly type: 'go'; readonly path: string }
  /** Like `go`, but leaves no step for Back. */
  | { readonly type: 'replace-address'; readonly path: string }
  | { readonly type: 'reload' }
  | { readonly type: 'join'; readonly request: JoinRequest }
  /** Makes a new room in place of one that has gone. */
  | { readonly type: 'renew'; readonly request: JoinRequest }
  /** Leaves a round against rivals, once the player has been asked. */
  | { readonly type: 'forfeit' }
  | { readonly type: 'command'; readonly command: RoomCommand }
  /** Does what a device's join button does. */
  | { readonly type: 'sofa-press'; readonly device: SofaDevice }
  | { readonly type: 'sofa-leave'; readonly slot: number }
  | { readonly type: 'sofa-handling'; readonly device: SofaDevice; readonly handling: SofaHandling }
  | { readonly type: 'dialog'; readonly dialog: Dialog | null }
  /** Pauses or resumes solo. Elsewhere it opens the menu. */
  | { readonly type: 'escape' }
  | { readonly type: 'log-in'; readonly password: string }
  | { readonly type: 'choose'; readonly choices: Choices }
  | { readonly type: 'look'; readonly look: Saved['look'] }
  /** The lesson has been finished or skipped. */
  | { readonly type: 'learnt' }
  /** Picks the LAN address that links for other people carry. */
  | { readonly type: 'share-at'; readonly host: string }
  | { readonly type: 'settings'; readonly change: Partial<Settings> }
  | TenIntent
  | { readonly type: 'sound'; readonly name: 'place' | 'refuse' | 'clear' | 'quad' | 'music' }
  /** A source's rounds are on screen, and are to be heard until `signal` is aborted. */
  | { readonly type: 'hear'; readonly source: RoundSource; readonly signal: AbortSignal }
  | { readonly type: 'download'; readonly replay: Replay };

class IntentEvent extends Event {
  constructor(readonly intent: Intent) {
    super('intent', { bubbles: true, composed: true });
  }
}

declare global {
  interface HTMLElementEventMap {
    intent: IntentEvent;
  }
}

export function raise(source: EventTarget, intent: Intent): void {
  source.dispatchEvent(new IntentEvent(intent));
}

/** A listener that raises an intent from the element that it is on. */
export function raising(intent: Intent): (event: Event) => void {
  return ({ currentTarget }) => currentTarget && raise(currentTarget, intent);
}

export function command(given: RoomCommand): Intent {
  return { type: 'command', command: given };
}

export function commanding(given: RoomCommand): (event: Event) => void {
  return raising(command(given));
}
