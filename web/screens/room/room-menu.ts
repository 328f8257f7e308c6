import { msg, str } from '@lit/localize';
import { html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { setupFor } from '../../../rules/round/settings.ts';
import { command, raising } from '../../app/store/intent.ts';
import { isPlaying, ownPlayer } from '../../app/store/roles.ts';
import type { Membership, SofaSeat } from '../../app/store/state.ts';
import { modal, narrowModal } from '../../ui/modal.ts';
import { pixels } from '../../ui/pixel-text.ts';
import { kit } from '../../ui/styles.ts';
import { isolate } from '../../ui/wording.ts';
import '../round/key-help.ts';
import { actionButton, type Action } from './action-button.ts';
import { endActions, hostingActions, pauseActions, queueActions } from './actions.ts';
import './link-switch.ts';

/** The dialog that Escape opens in a room. */
@customElement('rt-room-menu')
export class RoomMenu extends LitElement {
  static override styles = [kit, narrowModal];

  @property({ attribute: false }) membership!: Membership;

  override render(): TemplateResult {
    return renderMenu(this.membership);
  }
}

function renderMenu(membership: Membership): TemplateResult {
  const { room } = membership;
  const close = raising({ type: 'dialog', dialog: null });
  const commands = [pauseActions, endActions, queueActions, hostingActions, resignActions].flatMap(
    (list) => list(membership),
  );
  const goesOn = isPlaying(membership) && !room.pausedByPlayerId;
  return modal(
    msg('Options'),
    html`<h2>${pixels(msg('Options'))}</h2>
      ${goesOn ? html`<small>${msg('The round goes on meanwhile.')}</small>` : ''}
      <button class="main" data-action="back" @click=${close}>${msg('Back')}</button>
      ${actionButton(settingsAction())} ${membership.sofa.map(seatAction).map(actionButton)}
      <div class="column" ?hidden=${commands.length === 0} @click=${close}>
        ${commands.map(actionButton)}
      </div>
      ${actionButton({ name: 'leave', label: msg('Leave the room'), intent: { type: 'go', path: '/' } })}
      <rt-link-switch></rt-link-switch>
      <rt-key-help
        .mode=${room.phase === 'running' ? membership.roundMode : membership.rules.mode}
        .setup=${membership.source.view?.own?.setup ?? setupFor(room)}
      ></rt-key-help>`,
  );
}

export function settingsAction(): Action {
  return {
    name: 'settings',
    label: msg('Settings'),
    intent: { type: 'dialog', dialog: 'settings' },
  };
}

function seatAction({ slot, displayName }: SofaSeat): Action {
  const label = msg(str`Seat of ${isolate(displayName)}`);
  return { name: 'sofa-seat', label, intent: { type: 'dialog', dialog: `sofa ${slot}` } };
}

function resignActions(membership: Membership): Action[] {
  if (!isPlaying(membership) || !ownPlayer(membership)?.isAlive) return [];
  const hasWon = membership.room.certainWinnerId === membership.playerId;
  const intent = command({ event: 'game:resign' });
  return [
    { name: 'resign', label: hasWon ? msg('Stop, and take the win') : msg('Resign'), intent },
  ];
}
