import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { handleFor } from '../../app/handle.ts';
import { codesToTry, isGeneratedCode } from '../../app/room-code.ts';
import { seatsIn } from '../../app/store/seats.ts';
import { Selection } from '../../app/store/store.ts';
import { link } from '../../ui/controls.ts';
import { nameOf } from '../../ui/person.ts';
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
  private readonly saved = new Selection(this, ({ saved }) => saved);

  override render(): TemplateResult {
    const codes = codesToTry(this.roomId);
    const [seat] = codes.flatMap((roomId) => seatsIn(this.saved.value, roomId));
    return html`<div class="card panel column">
      <h1><rt-logo></rt-logo></h1>
      <p>
        You are invited to room
        <b>${codes.find(isGeneratedCode) ?? codes[0] ?? this.roomId.slice(0, 12)}</b>.
      </p>
      ${seat ? html`<small>You were here as ${nameOf(seat)}. Join to carry on.</small>` : ''}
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
    const displayName = this.nameField.confirm();
    if (!displayName) return;
    const request = { roomId: this.roomId, playerName: handleFor(displayName), displayName };
    raise(this, { type: 'join', request });
  }
}
