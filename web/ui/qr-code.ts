import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { Size } from './controllers.ts';
import { shadowsOf } from './font.ts';

/** A QR code in whole pixels, as large as its box allows. Scanners want it dark on light. */
@customElement('rt-qr')
export class QrCode extends LitElement {
  static override styles = css`
    :host {
      display: grid;
      place-content: center;
      aspect-ratio: 1;
      background: #fff;
      contain: size;
      forced-color-adjust: none;
    }
    i {
      display: block;
      width: 1px;
      height: 1px;
      margin-left: -1px;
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
    const zoom = Math.max(1, Math.floor(this.size.width / rows.length));
    const box = `zoom:${zoom};width:${rows.length}px;height:${rows.length}px`;
    return html`<div role="img" aria-label="QR code of ${this.text}" .style=${box}>
      <i .style=${`box-shadow:${shadowsOf(rows.join(' '))}`}></i>
    </div>`;
  }
}
