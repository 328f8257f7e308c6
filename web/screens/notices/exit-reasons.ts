import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { isWatchPage } from '../../app/store/seats.ts';
import { link } from '../../ui/link.ts';
import { refusalText } from '../../ui/refusal-text.ts';
import { raising, type Intent } from '../../app/store/intent.ts';
import { QUEUED, type JoinRequest } from '../../app/routes.ts';
import type { EndedVisit, Exit } from '../../app/store/state.ts';

const titles = (): Partial<Record<Exit['reason'], string>> => ({
  no_such_room: msg('No such room'),
  bad_room_name: msg('No such room'),
  malformed_command: msg('Broken link'),
  bad_custom_rule: msg('Broken link'),
  conflicting_choices: msg('Broken link'),
  seats_full: msg('Room full'),
  watchers_full: msg('Room full'),
  round_running: msg('Round in play'),
  room_locked: msg('Room locked'),
  bad_player_name: msg('Another name?'),
  bad_display_name: msg('Another name?'),
  name_taken: msg('Another name?'),
  display_name_taken: msg('Another name?'),
  too_many_rooms: msg('Server full'),
  too_many_connections: msg('Slow down'),
  too_many_guesses: msg('Slow down'),
  too_many_own_rooms: msg('Slow down'),
  removed: msg('Removed'),
});

interface Words {
  readonly title: string;
  readonly line: unknown;
}

export function describeExit({ exit, request }: EndedVisit): Words {
  switch (exit.reason) {
    case 'gone':
      return request.mode === 'solo'
        ? {
            title: msg('Round gone'),
            line: msg('Your round has gone: you were away too long, or the server was restarted.'),
          }
        : {
            title: msg('Room gone'),
            line: msg('This room has gone: everyone left, or nobody played for a long while.'),
          };
    case 'replaced':
      return {
        title: msg('Seat taken over'),
        line: msg('You have opened this seat in another tab.'),
      };
    case 'idle':
      return {
        title: msg('Room closed'),
        line: msg('Nobody played for an hour, so the room was closed.'),
      };
    case 'failed':
      return {
        title: msg('Room failed'),
        line: msg('Something went wrong in this room, and the server closed it.'),
      };
    case 'upgraded':
      return {
        title: msg('Server upgraded'),
        line: msg('This page is out of date. Loading the new one…'),
      };
    default:
      return { title: titles()[exit.reason] ?? msg('Cannot join'), line: refusalText(exit) };
  }
}

/** The button that leads on from a reason, where there is a better way than back to the menu. */
export function nextStep({ exit, request }: EndedVisit, className: string): TemplateResult | '' {
  const { roomId, playerName, displayName, mode } = request;
  const button = (action: string, label: string, intent: Intent): TemplateResult =>
    html`<button class=${className} data-action=${action} @click=${raising(intent)}>
      ${label}
    </button>`;
  const join = (action: string, label: string, next: JoinRequest): TemplateResult =>
    button(action, label, { type: 'join', request: next });
  switch (exit.reason) {
    case 'round_running':
    case 'seats_full':
      return join('watch', msg('Watch'), { roomId, playerName, displayName, ...QUEUED });
    case 'bad_player_name':
    case 'bad_display_name':
    case 'name_taken':
    case 'display_name_taken':
      return link(`/${encodeURIComponent(roomId)}`, msg('Choose a name'), `button ${className}`);
    case 'replaced':
      return join('play-here', msg('Play here'), request);
    case 'gone':
    case 'idle':
    case 'failed':
      if (isWatchPage(request)) return join('retry', msg('Try again'), request);
      return button('renew', mode === 'solo' ? msg('New round') : msg('Open a new room'), {
        type: 'renew',
        request,
      });
    case 'room_locked':
    case 'watchers_full':
    case 'too_many_rooms':
    case 'too_many_connections':
    case 'too_many_guesses':
    case 'too_many_own_rooms':
    case 'internal_error':
      return join('retry', msg('Try again'), request);
    case 'upgraded':
      return reloadButton();
    default:
      return '';
  }
}

export function reloadButton(): TemplateResult {
  return html`<button class="main" data-action="reload" @click=${raising({ type: 'reload' })}>
    ${msg('Reload')}
  </button>`;
}
