import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import '../../ui/copy-button.ts';
import { pixels } from '../../ui/pixel-text.ts';
import '../../ui/qr-code.ts';
import { kit, SMALL } from '../../ui/styles.ts';
import type { AppState } from '../../app/store/state.ts';
import { Selection } from '../../app/store/store.ts';

/** A link for someone else, to whom `localhost` would mean their own machine. */
export function shareable(path: string, server: AppState['server']): string {
  const url = new URL(path, location.origin);
  const lanHost = typeof server === 'string' ? null : server.lanHost;
  if (lanHost && /^(localhost|127\..*|\[::1\]|0\.0\.0\.0)$/.test(url.hostname)) {
    url.hostname = lanHost.includes(':') ? `[${lanHost}]` : lanHost;
  }
  return url.href;
}

/** A room's code, link and QR code. On a TV it is `large`, and has no buttons. */
@customElement('rt-invite')
export class Invite extends LitElement {
  static override styles = [
    kit,
    css`
      :host {
        display: flex;
        flex-direction: column;
        gap: var(--gap);
        align-items: center;
        justify-content: center;
      }
      .column {
        align-items: center;
        max-width: 100%;
      }
      rt-qr {
        display: grid;
        flex: none;
        width: 13rem;
        aspect-ratio: 1;
      }
      :host([large]) rt-qr {
        width: 21rem;
      }
      /* The pixel font has no small letters, and only a hex code may be typed in capitals. */
      .code {
        --scale: calc(var(--unit) * 2);
        font-size: 1.5rem;
      }
      small {
        max-width: 100%;
        overflow-wrap: anywhere;
        user-select: all;
      }
      @media ${SMALL} {
        :host {
          flex-direction: row;
        }
        rt-qr,
        :host([large]) rt-qr {
          width: 7.2rem;
        }
        .code {
          --scale: 2;
        }
      }
    `,
  ];

  @property() roomId = '';
  @property({ type: Boolean }) large = false;
  private readonly server = new Selection(this, ({ server }) => server);

  override render(): TemplateResult {
    const url = shareable(`/${this.roomId}`, this.server.value);
    return html`<rt-qr .text=${url}></rt-qr>
      <div class="column">
        ${/^[\da-f]{8}$/.test(this.roomId) ? pixels(this.roomId, 'code') : html`<b class="code">${this.roomId}</b>`}
        <small>${url}</small>
        <div class="row" ?hidden=${this.large}>
          <rt-copy label="Copy link" .text=${url}></rt-copy>
          <rt-copy label="Copy code" .text=${this.roomId}></rt-copy>
        </div>
      </div>`;
  }
}
