import { html, type TemplateResult } from 'lit';
import { link } from '../../ui/controls.ts';
import { refusalText } from '../../ui/refusal-text.ts';
import { raising, type Intent } from '../../app/store/intent.ts';
import type { JoinRequest } from '../../app/routes.ts';
import type { EndedVisit, Exit } from '../../app/store/state.ts';

const TITLES: Partial<Record<Exit['reason'], string>> = {
  no_such_room: 'No such room',
  bad_room_name: 'No such room',
  malformed_command: 'Broken link',
  bad_custom_rule: 'Broken link',
  conflicting_choices: 'Broken link',
  seats_full: 'Room full',
  watchers_full: 'Room full',
  round_running: 'Round in play',
  room_locked: 'Room locked',
  bad_player_name: 'Another name?',
  bad_display_name: 'Another name?',
  name_taken: 'Another name?',
  display_name_taken: 'Another name?',
  too_many_rooms: 'Server full',
  too_many_connections: 'Slow down',
  too_many_guesses: 'Slow down',
  too_many_own_rooms: 'Slow down',
  removed: 'Removed',
};

interface Words {
  readonly title: string;
  readonly line: unknown;
}

export function wordsFor({ exit, request }: EndedVisit): Words {
  switch (exit.reason) {
    case 'gone':
      return request.mode === 'solo'
        ? {
            title: 'Round gone',
            line: 'Your round has gone: you were away too long, or the server was restarted.',
          }
        : {
            title: 'Room gone',
            line: 'This room has gone: everyone left, or nobody played for a long while.',
          };
    case 'replaced':
      return { title: 'Seat taken over', line: 'You have opened this seat in another tab.' };
    case 'idle':
      return { title: 'Room closed', line: 'Nobody played for an hour, so the room was closed.' };
    case 'failed':
      return {
        title: 'Room failed',
        line: 'Something went wrong in this room, and the server closed it.',
      };
    case 'upgraded':
      return { title: 'Server upgraded', line: 'This page is out of date. Loading the new one…' };
    default:
      return { title: TITLES[exit.reason] ?? 'Cannot join', line: refusalText(exit) };
  }
}

/** The button that leads on from a reason, where there is a better way than back to the menu. */
export function nextStep({ exit, request }: EndedVisit, className: string): TemplateResult | '' {
  const { roomId, playerName, displayName, mode, watch, wantsSeat } = request;
  const button = (label: string, intent: Intent): TemplateResult =>
    html`<button class=${className} @click=${raising(intent)}>${label}</button>`;
  const join = (label: string, next: JoinRequest): TemplateResult =>
    button(label, { type: 'join', request: next });
  switch (exit.reason) {
    case 'round_running':
    case 'seats_full':
      return join('Watch', { roomId, playerName, displayName, watch: true, wantsSeat: true });
    case 'bad_player_name':
    case 'bad_display_name':
    case 'name_taken':
    case 'display_name_taken':
      return link(`/${encodeURIComponent(roomId)}`, 'Choose a name', `button ${className}`);
    case 'replaced':
      return join('Play here', request);
    case 'gone':
    case 'idle':
    case 'failed':
      if (watch && !wantsSeat) return join('Try again', request);
      return button(mode === 'solo' ? 'New round' : 'Open a new room', { type: 'renew', request });
    case 'room_locked':
    case 'watchers_full':
    case 'too_many_rooms':
    case 'too_many_connections':
    case 'too_many_guesses':
    case 'too_many_own_rooms':
    case 'internal_error':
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
