import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { setupFor } from '../../../rules/round/settings.ts';
import { modal, modalStyles } from '../../ui/modal.ts';
import { pixels } from '../../ui/pixel-text.ts';
import { centredCard, kit } from '../../ui/styles.ts';
import { noticeCard } from '../notices/notice.ts';
import { raise, raising } from '../../app/store/intent.ts';
import type { Membership } from '../../app/store/state.ts';
import { Selection } from '../../app/store/store.ts';
import '../round/key-help.ts';
import './lobby.ts';
import './room-bar.ts';
import { renderRoomRound } from './room-round.ts';

/** A room: its bar, and below that the lobby or the round. */
@customElement('rt-room')
export class RoomScreen extends LitElement {
  static override styles = [
    kit,
    modalStyles,
    centredCard,
    css`
      :host {
        grid-template-rows: auto minmax(0, 1fr);
        place-items: stretch;
        padding: 0;
      }
      rt-lobby,
      rt-round,
      .veil {
        grid-area: 2 / 1;
      }
      .veil {
        z-index: 3;
        display: grid;
        place-items: center;
        padding: var(--gap);
        background: var(--shade);
      }
      dialog {
        width: 22rem;
      }
    `,
  ];

  @property({ attribute: false }) membership!: Membership;
  /** After a result, a player may go back to the lobby to change the room. */
  @state() private wantsLobby = false;
  private readonly isAway = new Selection(this, ({ link }) => link.state !== 'open');
  private readonly isStopping = new Selection(this, ({ isServerStopping }) => isServerStopping);
  private readonly hasMenu = new Selection(this, ({ dialog }) => dialog === 'room-menu');

  constructor() {
    super();
    this.addEventListener('lobby', () => (this.wantsLobby = true));
  }

  override willUpdate(): void {
    const { room } = this.membership;
    if (room.phase !== 'finished') this.wantsLobby = false;
    this.style.setProperty('--accent', `var(--${room.mode})`);
  }

  override render(): TemplateResult {
    const { membership } = this;
    const showsLobby = membership.room.phase === 'waiting' || this.wantsLobby;
    return html`<rt-room-bar .membership=${membership}></rt-room-bar> ${
        showsLobby
          ? html`<rt-lobby .membership=${membership}></rt-lobby>`
          : renderRoomRound(membership)
      }
      ${this.isAway.value ? html`<div class="veil">${this.renderAway()}</div>` : ''}
      ${this.hasMenu.value ? this.renderMenu() : ''}`;
  }

  private renderAway(): TemplateResult {
    return this.isStopping.value
      ? noticeCard('Server away', 'The server has stopped. This page will find it when it is back.')
      : noticeCard(
          'Reconnecting',
          'The connection was lost. Your seat is held while we try again…',
        );
  }

  private renderMenu(): TemplateResult {
    const { room, playerId } = this.membership;
    const canResign =
      room.phase === 'running' &&
      room.players.some(({ id, isAlive }) => isAlive && id === playerId);
    const resign = (): void => {
      raise(this, { type: 'command', command: { event: 'game:resign' } });
      raise(this, { type: 'dialog', dialog: null });
    };
    return modal(
      'Options',
      html`<h2>${pixels('Options')}</h2>
        ${canResign ? html`<small>The round goes on meanwhile.</small>` : ''}
        <button class="main" @click=${raising({ type: 'dialog', dialog: null })}>Back</button>
        <button @click=${raising({ type: 'dialog', dialog: 'settings' })}>Settings</button>
        ${canResign ? html`<button @click=${resign}>Resign</button>` : ''}
        <button @click=${raising({ type: 'go', path: '/' })}>Leave the room</button>
        <rt-key-help .mode=${room.mode} .setup=${setupFor(room)}></rt-key-help>`,
    );
  }
}
