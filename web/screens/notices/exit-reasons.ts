import { html, type TemplateResult } from 'lit';
import { link } from '../../ui/controls.ts';
import { raising } from '../../app/store/intent.ts';
import type { JoinRequest } from '../../app/routes.ts';
import type { ExitReason, Visit } from '../../app/store/state.ts';

type EndedVisit = Extract<Visit, { stage: 'over' }>;

/** Where there is no line, the authority's own sentence says it best. */
const WORDS: Partial<Record<ExitReason, readonly [title: string, line?: string]>> = {
  ROOM_NOT_FOUND: ['No such room', 'No room has that code. Check it, or ask for a new link.'],
  ROOM_FULL: ['Room full'],
  ROOM_RUNNING: [
    'Round in play',
    'A round is in progress. Watch it, and take a seat when one is free.',
  ],
  ROOM_CLOSED: ['Room closed'],
  INVALID_PLAYER: ['Another name?'],
  SERVER_FULL: ['Server full'],
  RATE_LIMITED: ['Slow down'],
  gone: ['Room gone', 'The room closed while you were away, or the server was restarted.'],
  replaced: ['Seat taken over', 'You have opened this seat in another tab.'],
  removed: ['Removed', 'The host has removed you from the room.'],
  idle: ['Room closed', 'Nobody played for an hour, so the room was closed.'],
  failed: ['Room failed', 'Something went wrong in this room, and the server closed it.'],
  upgraded: ['Server upgraded', 'This page is out of date. Loading the new one…'],
};

export function wordsFor({ reason, message }: EndedVisit): { title: string; line: string } {
  const [title, line = message] = WORDS[reason] ?? ['Cannot join'];
  return { title, line };
}

/** The button that leads on from a reason, where there is a better way than back to the menu. */
export function nextStep({ reason, request }: EndedVisit, className: string): TemplateResult | '' {
  const { roomId, playerName, mode, watch } = request;
  const join = (label: string, next: JoinRequest): TemplateResult =>
    html`<button class=${className} @click=${raising({ type: 'join', request: next })}>
      ${label}
    </button>`;
  switch (reason) {
    case 'ROOM_RUNNING':
    case 'ROOM_FULL':
      return watch
        ? join('Try again', request)
        : join('Watch', { roomId, playerName, watch: true, wantsSeat: true });
    case 'INVALID_PLAYER':
      return link(`/${encodeURIComponent(roomId)}`, 'Choose a name', `button ${className}`);
    case 'replaced':
      return join('Play here', request);
    case 'gone':
    case 'idle':
    case 'failed':
      return join(mode ? 'Open it again' : 'Try again', request);
    case 'SERVER_FULL':
    case 'RATE_LIMITED':
      return join('Try again', request);
    case 'upgraded':
      return reloadButton();
    default:
      return '';
  }
}

export function reloadButton(): TemplateResult {
  return html`<button class="main" @click=${raising({ type: 'reload' })}>Reload</button>`;
}
