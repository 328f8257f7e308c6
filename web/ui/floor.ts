import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { Size } from './controllers.ts';

const FLOOR = { rows: 14, rays: 25, share: 0.34 };

/** The floor on which the menu stands. It is drawn flat, so that every line is equally thick. */
@customElement('rt-floor')
export class Floor extends LitElement {
  static override styles = css`
    :host {
      position: absolute;
      inset: 0;
    }
    .floor {
      position: absolute;
      inset: auto 0 0;
      overflow: hidden;
      background: var(--back);
    }
    .floor i {
      position: absolute;
      width: 100%;
      height: var(--edge);
      background: var(--floor);
    }
    .floor .ray {
      top: 0;
      left: 50%;
      width: 200%;
      transform-origin: 0 50%;
    }
    .floor::after {
      content: '';
      position: absolute;
      inset: 0;
      background: linear-gradient(var(--back) 8%, #0000 70%);
    }
  `;

  private readonly size = new Size(this);

  override render(): TemplateResult {
    const height = Math.round(this.size.height * FLOOR.share);
    const rows = Array.from({ length: FLOOR.rows }, (_, row) =>
      Math.round((height * row) / (2.5 + row)),
    );
    const rays = Array.from({ length: FLOOR.rays }, (_, ray) =>
      Math.atan2(height, (ray - (FLOOR.rays - 1) / 2) * height * 0.7),
    );
    return html`<div class="floor" .style=${`height:${height}px`}>
      ${rows.map((bottom) => html`<i .style=${`bottom:${bottom}px`}></i>`)}
      ${rays.map((angle) => html`<i class="ray" .style=${`transform:rotate(${angle}rad)`}></i>`)}
    </div>`;
  }
}
