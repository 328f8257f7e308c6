import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { Query } from '../app/effects/query.ts';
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
  private readonly size = new Size(this);
  /** The server has the encoder for its terminal anyway, which spares every page its download. */
  private readonly code = new Query<{ readonly rows: readonly string[] }>(this);

  override willUpdate(): void {
    this.code.follow(`qr?text=${encodeURIComponent(this.text)}`);
  }

  override render(): TemplateResult | '' {
    if (!this.code.answer?.ok) return '';
    const { rows } = this.code.answer.value;
    const zoom = Math.max(1, Math.floor(this.size.width / rows.length));
    const box = `zoom:${zoom};width:${rows.length}px;height:${rows.length}px`;
    return html`<div role="img" aria-label="QR code of ${this.text}" .style=${box}>
      <i .style=${`box-shadow:${shadowsOf(rows.join(' '))}`}></i>
    </div>`;
  }
}
