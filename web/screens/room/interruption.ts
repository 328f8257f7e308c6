import { msg, str } from '@lit/localize';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { PlayerInfo } from '../../../signalling/protocol/events.ts';
import { command } from '../../app/store/intent.ts';
import { findMember, isHost } from '../../app/store/roles.ts';
import type { Membership } from '../../app/store/state.ts';
import { withParts } from '../../ui/intl.ts';
import { face, nameOf } from '../../ui/person.ts';
import { pixels } from '../../ui/pixel-text.ts';
import { centredCard, kit } from '../../ui/styles.ts';
import '../round/key-help.ts';
import { actionButton, type Action } from './action-button.ts';
import './link-switch.ts';
import { settingsAction } from './room-menu.ts';
import { describeHost, paragraph } from './room-words.ts';
import { countSeconds, secondsLeft } from './seconds-left.ts';

function resumeAction(): Action {
  const intent = command({ event: 'game:resume' });
  return { name: 'resume', label: msg('Resume'), intent, style: 'main' };
}

function restartAction(): Action {
  return { name: 'restart', label: msg('Restart'), intent: command({ event: 'room:restart' }) };
}

function optionsAction(): Action {
  return {
    name: 'options',
    label: msg('Options'),
    intent: { type: 'dialog', dialog: 'room-menu' },
  };
}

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
      <h1>${pixels(msg('Paused'))}</h1>
      ${this.renderCause()}
    </div>`;
  }

  private renderCause(): TemplateResult {
    const { room, roundMode, source } = this.membership;
    const { solitary, dropPauses } = roundMode;
    if (solitary) {
      return html`${[resumeAction(), restartAction(), settingsAction()].map(actionButton)}
        <rt-key-help .mode=${roundMode} .setup=${source.view?.own?.setup}></rt-key-help>
        <rt-link-switch></rt-link-switch>`;
    }
    if (room.pausedByPlayerId) return this.renderHostsPause();
    const [dropped, other] = room.players.filter(
      ({ isConnected, isAlive }) => !isConnected && (isAlive || room.mode === room.roundMode),
    );
    if (dropPauses && dropped) return this.renderDrop(dropped, other !== undefined);
    return html`<p role="status">${msg('The round goes on in a moment.')}</p>`;
  }

  private renderHostsPause(): TemplateResult {
    const { membership } = this;
    const { room, playerId } = membership;
    const cause = findMember(room, room.lostPadPlayerId ?? room.pausedByPlayerId);
    const sentence = (name: string): string =>
      room.lostPadPlayerId
        ? msg(str`${name} lost their pad.`)
        : msg(str`${name} paused the round.`);
    const words =
      cause?.id === playerId
        ? msg('You paused the round.')
        : cause
          ? withParts(sentence, nameOf(cause))
          : msg('The host paused the round.');
    return html`${cause ? face(cause) : ''}
      <p role="status">${words} ${paragraph(describeHost(membership))}</p>
      ${isHost(membership) ? [resumeAction(), optionsAction()].map(actionButton) : ''}`;
  }

  private renderDrop(dropped: PlayerInfo, areBothAway: boolean): TemplateResult {
    const hasWon = dropped.id === this.membership.room.certainWinnerId;
    const outcome = hasWon
      ? msg('Unless they are back by then, the round ends, and they keep their win.')
      : areBothAway
        ? msg('Unless they are back by then, it is a draw.')
        : msg('Unless they are back by then, they lose the round.');
    const seconds = secondsLeft(this.membership, dropped.graceMs);
    return html`${face(dropped)}
      <p role="status">
        ${areBothAway ? msg('Both players are reconnecting.') : withParts((name) => msg(str`${name} is reconnecting.`), nameOf(dropped))}
      </p>
      ${pixels(msg(str`${seconds} s`))}
      <small>${outcome}</small>`;
  }
}
