import { msg, str } from '@lit/localize';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { handleFor } from '../../app/handle.ts';
import { codesToTry, isGeneratedCode } from '../../app/room-code.ts';
import { seatsIn } from '../../app/store/seats.ts';
import { Selection } from '../../app/store/store.ts';
import { link } from '../../ui/link.ts';
import { withParts } from '../../ui/intl.ts';
import { nameOf } from '../../ui/person.ts';
import { pixels } from '../../ui/pixel-text.ts';
import { centredCard, kit } from '../../ui/styles.ts';
import { raise } from '../../app/store/intent.ts';
import './join-status.ts';
import './logo.ts';
import './look-button.ts';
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
      h1 {
        --cell: calc(var(--edge) * 4);
      }
      .card {
        gap: 1rem;
      }
      .card .row {
        gap: 2rem;
      }
      rt-name {
        --look-scale: calc(var(--unit) * 2);
      }
      .main {
        --scale: calc(var(--unit) * 2);
        min-height: 4rem;
      }
    `,
  ];

  @property() roomId = '';
  @query('rt-name') private nameField!: NameField;
  private readonly saved = new Selection(this, ({ saved }) => saved);

  override render(): TemplateResult {
    const codes = codesToTry(this.roomId);
    const [seat] = codes.flatMap((roomId) => seatsIn(this.saved.value, roomId));
    const code = codes.find(isGeneratedCode) ?? codes[0] ?? this.roomId.slice(0, 12);
    return html`<div class="card panel column">
      <h1><rt-logo></rt-logo></h1>
      <p>
        ${withParts((room) => msg(str`You are invited to room ${room}.`), html`<b>${code}</b>`)}
      </p>
      ${seat ? html`<small>${withParts((name) => msg(str`You were here as ${name}. Join to carry on.`), nameOf(seat))}</small>` : ''}
      <rt-name @submit=${this.join}><rt-look-button></rt-look-button></rt-name>
      <button class="main" data-action="join" @click=${this.join}>${pixels(msg('Join'))}</button>
      <rt-join-status></rt-join-status>
      <div class="row">
        ${link(`/-/watch/${encodeURIComponent(this.roomId)}`, msg('Only watch'), 'muted')}
        ${link('/', msg('Menu'), 'muted')}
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
