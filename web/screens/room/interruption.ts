import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { MODES } from '../../../rules/round/mode.ts';
import { setupFor } from '../../../rules/round/settings.ts';
import type { PlayerInfo } from '../../../signalling/protocol/events.ts';
import { findMember, isHost } from '../../app/store/roles.ts';
import type { Membership } from '../../app/store/state.ts';
import { face, nameOf } from '../../ui/person.ts';
import { pixels } from '../../ui/pixel-text.ts';
import { centredCard, kit } from '../../ui/styles.ts';
import '../round/key-help.ts';
import { actionButton, command, type Action } from './action-button.ts';
import { describeHost, paragraph } from './room-words.ts';
import { countSeconds, secondsLeft } from './seconds-left.ts';

const RESUME: Action = {
  name: 'resume',
  label: 'Resume',
  intent: command({ event: 'game:resume' }),
  style: 'main',
};
const RESTART: Action = {
  name: 'restart',
  label: 'Restart',
  intent: command({ event: 'room:restart' }),
};
const SETTINGS: Action = {
  name: 'settings',
  label: 'Settings',
  intent: { type: 'dialog', dialog: 'settings' },
};
const OPTIONS: Action = {
  name: 'options',
  label: 'Options',
  intent: { type: 'dialog', dialog: 'room-menu' },
};

/** Why a round stands still: someone has paused it, or a duellist is reconnecting. */
@customElement('rt-interruption')
export class Interruption extends LitElement {
  static override styles = [
    kit,
    centredCard,
    css`
      .card {
        width: min(100%, 24rem);
        overflow-wrap: anywhere;
      }
      button {
        align-self: stretch;
      }
      rt-face {
        --scale: calc(var(--unit) * 2);
      }
    `,
  ];

  @property({ attribute: false }) membership!: Membership;

  constructor() {
    super();
    countSeconds(this);
  }

  override render(): TemplateResult {
    return html`<div class="card panel column">
      <h1>${pixels('Paused')}</h1>
      ${this.renderCause()}
    </div>`;
  }

  private renderCause(): TemplateResult {
    const { room } = this.membership;
    const { solitary, dropPauses } = MODES[room.roundMode];
    if (solitary) {
      return html`${[RESUME, RESTART, SETTINGS].map(actionButton)}
        <rt-key-help .mode=${room.mode} .setup=${setupFor(room)}></rt-key-help>`;
    }
    if (room.pausedByPlayerId) return this.renderHostsPause();
    const [dropped, other] = room.players.filter(
      ({ isConnected, isAlive }) => !isConnected && (isAlive || room.mode === room.roundMode),
    );
    if (dropPauses && dropped) return this.renderDrop(dropped, other !== undefined);
    return html`<p role="status">The round goes on in a moment.</p>`;
  }

  private renderHostsPause(): TemplateResult {
    const { membership } = this;
    const pauser = findMember(membership.room, membership.room.pausedByPlayerId);
    const who = pauser?.id === membership.playerId ? 'You' : pauser ? nameOf(pauser) : 'The host';
    return html`${pauser ? face(pauser) : ''}
      <p role="status">${who} paused the round. ${paragraph(describeHost(membership))}</p>
      ${isHost(membership) ? [RESUME, OPTIONS].map(actionButton) : ''}`;
  }

  private renderDrop(dropped: PlayerInfo, areBothAway: boolean): TemplateResult {
    const hasWon = dropped.id === this.membership.room.certainWinnerId;
    const outcome = hasWon
      ? 'the round ends, and they keep their win'
      : areBothAway
        ? 'it is a draw'
        : 'they lose the round';
    return html`${face(dropped)}
      <p role="status">
        ${areBothAway ? 'Both players are' : html`${nameOf(dropped)} is`} reconnecting.
      </p>
      ${pixels(`${secondsLeft(this.membership, dropped.graceMs)} s`)}
      <small>Unless they are back by then, ${outcome}.</small>`;
  }
}
