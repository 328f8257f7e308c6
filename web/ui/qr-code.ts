import { msg, str } from '@lit/localize';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { Size } from './controllers.ts';
import { shadowsOf } from './font.ts';

/** A QR code in whole pixels, as large as its box allows. Scanners want it dark on light. */
@customElement('rt-qr')
export class QrCode extends LitElement {
  static override styles = css`
    :host {
      display: block;
      position: relative;
      background: #fff;
      forced-color-adjust: none;
    }
    :host::before {
      content: '';
      display: block;
      padding-top: 100%;
    }
    div,
    i {
      position: absolute;
      color: #140c0d;
    }
  `;

  @property() text = '';
  /** The code of `text`, as a picture's rows. Empty until it is known. */
  @property({ attribute: false }) rows: readonly string[] = [];
  private readonly size = new Size(this);

  override render(): TemplateResult | '' {
    const { rows } = this;
    if (rows.length === 0) return '';
    const dot = Math.max(1, Math.floor(this.size.width / rows.length));
    const side = dot * rows.length;
    const box = `inset:${(this.size.width - side) >> 1}px;width:${side}px;height:${side}px`;
    const shadows = shadowsOf(rows.join(' '), (count) => `${count * dot}px`);
    return html`<div role="img" aria-label=${msg(str`QR code of ${this.text}`)} .style=${box}>
      <i .style=${`left:${-dot}px;width:${dot}px;height:${dot}px;box-shadow:${shadows}`}></i>
    </div>`;
  }
}
