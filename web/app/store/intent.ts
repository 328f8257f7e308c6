import type { CommandData, CommandName } from '../../../signalling/protocol/commands.ts';
import type { JoinRequest } from '../routes.ts';
import type { Dialog } from './state.ts';

/** A command to the room that the page is in. */
export type RoomCommand = {
  [Name in CommandName]: { readonly event: Name } & Omit<CommandData<Name>, 'roomId'>;
}[Exclude<CommandName, 'room:join'>];

/** What a component asks for. Only the bridge carries it out. */
export type Intent =
  | { readonly type: 'go'; readonly path: string }
  | { readonly type: 'join'; readonly request: JoinRequest }
  | { readonly type: 'command'; readonly command: RoomCommand }
  | { readonly type: 'dialog'; readonly dialog: Dialog | null }
  /** Pauses or resumes solo. Elsewhere it opens the menu. */
  | { readonly type: 'escape' }
  | { readonly type: 'unlocked' };

export class IntentEvent extends Event {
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

export function commanding(command: RoomCommand): (event: Event) => void {
  return raising({ type: 'command', command });
}
