import { msg } from '@lit/localize';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { ListedRoom } from '../../../signalling/protocol/events.ts';
import { pollRoute } from '../../app/store/api.ts';
import { nameOf } from '../../ui/person.ts';
import { kit } from '../../ui/styles.ts';
import { MODE_WORDS, nameRules } from '../../ui/wording.ts';

const REFRESH_MS = 2000;

/** The rooms that their hosts have listed, kept up to date. It fires `pick` with a room. */
@customElement('rt-listed-rooms')
export class ListedRooms extends LitElement {
  static override styles = [
    kit,
    css`
      ul {
        justify-content: safe center;
        min-height: 2.4rem;
        padding: 1px;
        overflow-x: auto;
      }
      b {
        color: var(--accent);
      }
      button {
        min-height: 2.2rem;
        font-weight: 400;
        background: var(--panel);
        box-shadow:
          inset calc(var(--edge) * 2) 0 var(--accent),
          0 0 0 1px var(--line);
      }
    `,
  ];

  private readonly listing = pollRoute<readonly ListedRoom[]>(this, 'rooms', REFRESH_MS);

  override render(): TemplateResult {
    const answer = this.listing.value;
    const rooms = answer?.ok ? answer.value : [];
    return html`<ul class="row" aria-label=${msg('Listed rooms')}>
      ${rooms.map(
        (room) =>
          html`<li .style=${`--accent:var(--${room.mode})`}>
            <button @click=${() => this.dispatchEvent(new CustomEvent('pick', { detail: room }))}>
              <b>${MODE_WORDS[room.mode].name}</b> ${nameOf({ displayName: room.hostDisplayName })}
              <small>
                ${nameRules(room)} · ${room.players}/${room.seats}
                ${room.phase === 'running' ? `· ${msg('playing', { desc: 'A listed room is in a round' })}` : ''}
              </small>
            </button>
          </li>`,
      )}
    </ul>`;
  }
}
