import { html, type TemplateResult } from 'lit';
import { setupFor } from '../../../rules/round/settings.ts';
import { raising } from '../../app/store/intent.ts';
import { isPlaying, ownPlayer } from '../../app/store/roles.ts';
import type { Membership, SofaSeat } from '../../app/store/state.ts';
import { modal } from '../../ui/modal.ts';
import { pixels } from '../../ui/pixel-text.ts';
import { isolate } from '../../ui/wording.ts';
import '../round/key-help.ts';
import { actionButton, command, type Action } from './action-button.ts';
import { endActions, hostingActions, pauseActions, queueActions } from './actions.ts';

const SETTINGS: Action = {
  name: 'settings',
  label: 'Settings',
  intent: { type: 'dialog', dialog: 'settings' },
};
const LEAVE: Action = { name: 'leave', label: 'Leave the room', intent: { type: 'go', path: '/' } };

/** The dialog that Escape opens in a room. */
export function renderRoomMenu(membership: Membership): TemplateResult {
  const { room } = membership;
  const close = raising({ type: 'dialog', dialog: null });
  const commands = [pauseActions, endActions, queueActions, hostingActions, resignActions].flatMap(
    (list) => list(membership),
  );
  const goesOn = isPlaying(membership) && !room.pausedByPlayerId;
  return modal(
    'Options',
    html`<h2>${pixels('Options')}</h2>
      ${goesOn ? html`<small>The round goes on meanwhile.</small>` : ''}
      <button class="main" data-action="back" @click=${close}>Back</button>
      ${actionButton(SETTINGS)} ${membership.sofa.map(seatAction).map(actionButton)}
      <div class="column" ?hidden=${commands.length === 0} @click=${close}>
        ${commands.map(actionButton)}
      </div>
      ${actionButton(LEAVE)}
      <rt-key-help
        .mode=${room.phase === 'running' ? room.roundMode : room.mode}
        .setup=${membership.source.view?.own?.setup ?? setupFor(room)}
      ></rt-key-help>`,
  );
}

function seatAction({ slot, displayName }: SofaSeat): Action {
  const label = `Seat of ${isolate(displayName)}`;
  return { name: 'sofa-seat', label, intent: { type: 'dialog', dialog: `sofa ${slot}` } };
}

function resignActions(membership: Membership): Action[] {
  if (!isPlaying(membership) || !ownPlayer(membership)?.isAlive) return [];
  const hasWon = membership.room.certainWinnerId === membership.playerId;
  const intent = command({ event: 'game:resign' });
  return [{ name: 'resign', label: hasWon ? 'Stop, and take the win' : 'Resign', intent }];
}
