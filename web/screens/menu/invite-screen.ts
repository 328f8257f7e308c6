import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { codesToTry } from '../../app/room-code.ts';
import { tokenKey } from '../../app/store/saved.ts';
import { Selection } from '../../app/store/store.ts';
import { link } from '../../ui/controls.ts';
import { pixels } from '../../ui/pixel-text.ts';
import { centredCard, kit } from '../../ui/styles.ts';
import { raise } from '../../app/store/intent.ts';
import './join-status.ts';
import './logo.ts';
import './name-field.ts';
import type { NameField } from './name-field.ts';

/** Where an invite link leads: a name, and one button. */
@customElement('rt-invite-screen')
export class InviteScreen extends LitElement {
  static override styles = [
    kit,
    centredCard,
    css`
      rt-name,
      .main {
        align-self: stretch;
      }
      .main {
        min-height: 3.2rem;
      }
    `,
  ];

  @property() roomId = '';
  @query('rt-name') private nameField!: NameField;
  private readonly lastName = new Selection(this, ({ settings }) => settings.name);
  private readonly tokens = new Selection(this, ({ saved }) => saved.tokens);

  override render(): TemplateResult {
    const name = this.lastName.value;
    const wasHere = codesToTry(this.roomId).some(
      (roomId) => this.tokens.value[tokenKey({ roomId, playerName: name })],
    );
    return html`<div class="card panel column">
      <h1><rt-logo></rt-logo></h1>
      <p>You are invited to room <b>${this.roomId.slice(0, 12)}</b>.</p>
      ${wasHere ? html`<small>You were here as ${name}. Keep that name to take the seat back.</small>` : ''}
      <rt-name @submit=${this.join}></rt-name>
      <button class="main" @click=${this.join}>${pixels('Join')}</button>
      <rt-join-status></rt-join-status>
      <div class="row">
        ${link(`/-/watch/${encodeURIComponent(this.roomId)}`, 'Only watch', 'muted')}
        ${link('/', 'Menu', 'muted')}
      </div>
    </div>`;
  }

  private join(): void {
    const playerName = this.nameField.confirm();
    if (playerName) raise(this, { type: 'join', request: { roomId: this.roomId, playerName } });
  }
}
