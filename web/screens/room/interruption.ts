import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { setupFor } from '../../../rules/round/settings.ts';
import { every } from '../../ui/controllers.ts';
import { pixels } from '../../ui/pixel-text.ts';
import { centredCard, kit } from '../../ui/styles.ts';
import { noticeCard } from '../notices/notice.ts';
import '../round/key-help.ts';
import { commanding, raising } from '../../app/store/intent.ts';
import type { Membership } from '../../app/store/state.ts';

/** Why a round stands still: its player has paused it, or a rival is reconnecting. */
@customElement('rt-interruption')
export class Interruption extends LitElement {
  static override styles = [
    kit,
    centredCard,
    css`
      .menu {
        width: min(100%, 24rem);
      }
      .menu button {
        align-self: stretch;
      }
    `,
  ];

  @property({ attribute: false }) membership!: Membership;

  constructor() {
    super();
    every(this, 250, () => this.requestUpdate());
  }

  override render(): TemplateResult {
    const { room, heardAt } = this.membership;
    const dropped = room.players.find(({ isConnected }) => !isConnected);
    if (dropped) {
      const seconds = Math.max(
        0,
        Math.ceil((heardAt + (dropped.graceMs ?? 0) - performance.now()) / 1000),
      );
      return noticeCard('Paused', `${dropped.name} is reconnecting.`, pixels(`${seconds} s`));
    }
    if (room.players.length > 1) return noticeCard('Paused', 'Everyone is back.');
    return html`<div class="menu card panel column">
      <h1>${pixels('Paused')}</h1>
      <button class="main" @click=${commanding({ event: 'game:resume' })}>
        ${pixels('Resume')}
      </button>
      <button @click=${commanding({ event: 'room:restart' })}>Restart</button>
      <button @click=${raising({ type: 'dialog', dialog: 'settings' })}>Settings</button>
      <rt-key-help .mode=${room.mode} .setup=${setupFor(room)}></rt-key-help>
    </div>`;
  }
}
