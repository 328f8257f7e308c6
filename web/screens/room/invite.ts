import { msg } from '@lit/localize';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { hrefOf } from '../../ui/base-path.ts';
import '../../ui/copy-button.ts';
import { LazyParts } from '../../ui/lazy-parts.ts';
import { pixels } from '../../ui/pixel-text.ts';
import '../../ui/qr-code.ts';
import { kit, SMALL } from '../../ui/styles.ts';
import { isGeneratedCode } from '../../app/room-code.ts';
import { loadRoute } from '../../app/store/api.ts';
import { lanAddressesOf } from '../../app/store/server.ts';
import { Selection } from '../../app/store/store.ts';

const LOADERS = { address: () => import('./address-choice.ts') };

/** A room's code, link and QR code. */
@customElement('rt-invite')
export class Invite extends LitElement {
  static override styles = [
    kit,
    css`
      :host {
        --side: 11.5rem;
        display: flex;
        flex-direction: column;
        gap: var(--gap);
        align-items: center;
        justify-content: center;
      }
      .column {
        gap: 0.5rem;
        align-items: center;
        width: var(--side);
      }
      rt-qr {
        flex: none;
        width: var(--side);
      }
      /* The pixel font has no small letters, and a room's own name may need them. */
      .code {
        --scale: calc(var(--unit) + 1);
        font-size: 1.3rem;
        overflow-wrap: anywhere;
      }
      small {
        max-width: 100%;
        overflow-wrap: anywhere;
        user-select: all;
      }
      a {
        font-size: 0.82rem;
      }
      .row {
        gap: 0.3rem;
      }
      :host([place='watched lobby']) {
        --side: min(19rem, 22vw);
      }
      :host([place='watched lobby']) .code {
        --scale: calc(var(--unit) * 2);
      }
      @media ${SMALL} {
        :host,
        :host([place='watched lobby']) {
          --side: 8rem;
        }
        .code,
        :host([place='watched lobby']) .code {
          --scale: 2;
        }
      }
      /* Many TVs report 960×540, and are scanned from across the room. */
      @media (min-width: 900px) and (min-height: 480px) and (max-height: 560px) {
        :host,
        :host([place='watched lobby']) {
          --side: 40vh;
        }
        .code,
        :host([place='watched lobby']) .code {
          --scale: 4;
        }
      }
      @media (max-height: 460px) {
        small,
        a {
          display: none;
        }
      }
      @media (orientation: portrait) {
        :host {
          flex-direction: row;
        }
        .column {
          width: auto;
        }
      }
    `,
  ];

  @property() roomId = '';
  /** A player's lobby has buttons to share it. A watcher's has it large, and a result small. */
  @property() place: 'lobby' | 'watched lobby' | 'result' = 'lobby';
  private readonly lazy = new LazyParts(this, LOADERS, () => '');
  private readonly hasLan = new Selection(this, (state) => lanAddressesOf(state).length > 0);
  private readonly origin = new Selection(this, ({ shareOrigin }) => shareOrigin);
  /** The server has the encoder for its terminal anyway, which spares every page its download. */
  private readonly qrCode = loadRoute<{ readonly rows: readonly string[] }>(
    this,
    () => `qr?text=${encodeURIComponent(this.url)}`,
  );

  private get url(): string {
    return `${this.origin.value}/${this.roomId}`;
  }

  override render(): TemplateResult {
    const { url } = this;
    const answer = this.qrCode.value;
    // A TV's lobby has it too: on localhost, that TV is the host's own laptop.
    const mayPick = this.hasLan.value && this.place !== 'result';
    const isOnlyShown = this.place !== 'lobby';
    return html`<rt-qr .text=${url} .rows=${answer?.ok ? answer.value.rows : []}></rt-qr>
      <div class="column">
        ${isGeneratedCode(this.roomId) ? pixels(this.roomId, 'code') : html`<b class="code">${this.roomId}</b>`}
        <small>${url.replace(/^http:\/\//, '')}</small>
        ${mayPick ? this.lazy.show('address', html`<rt-address-choice></rt-address-choice>`) : ''}
        <div class="row wrap" ?hidden=${isOnlyShown}>
          <rt-copy label=${msg('Copy link')} .text=${url}></rt-copy>
          <rt-copy label=${msg('Copy code')} .text=${this.roomId}></rt-copy>
        </div>
        <a
          class="muted"
          href=${hrefOf(`/-/watch/${this.roomId}`)}
          target="_blank"
          ?hidden=${isOnlyShown}
          >${msg('Open the TV screen')}</a
        >
      </div>`;
  }
}
