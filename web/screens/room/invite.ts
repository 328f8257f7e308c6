import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import '../../ui/copy-button.ts';
import { pixels } from '../../ui/pixel-text.ts';
import '../../ui/qr-code.ts';
import { kit, SMALL } from '../../ui/styles.ts';
import { isGeneratedCode } from '../../app/room-code.ts';
import { loadRoute } from '../../app/store/api.ts';
import { Selection } from '../../app/store/store.ts';

/** A room's code, link and QR code. On a TV it is `bare` of buttons, and may be `large`. */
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
      /* The pixel font has no small letters, and a room's own name may need them. */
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
      /* Many TVs report 960×540, and are scanned from across the room. */
      @media (min-width: 900px) and (min-height: 480px) and (max-height: 560px) {
        :host([large]) rt-qr {
          width: 13rem;
        }
      }
    `,
  ];

  @property() roomId = '';
  @property({ type: Boolean }) large = false;
  @property({ type: Boolean }) bare = false;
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
    return html`<rt-qr .text=${url} .rows=${answer?.ok ? answer.value.rows : []}></rt-qr>
      <div class="column">
        ${isGeneratedCode(this.roomId) ? pixels(this.roomId, 'code') : html`<b class="code">${this.roomId}</b>`}
        <small>${url}</small>
        <div class="row" ?hidden=${this.bare}>
          <rt-copy label="Copy link" .text=${url}></rt-copy>
          <rt-copy label="Copy code" .text=${this.roomId}></rt-copy>
        </div>
      </div>`;
  }
}
