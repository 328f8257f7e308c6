import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { pixels } from '../../ui/pixel-text.ts';

/** The game's name. `--scale` sizes it. */
@customElement('rt-logo')
export class Logo extends LitElement {
  static override styles = css`
    :host {
      --dot: calc(var(--scale) * 1px);
      display: flex;
      gap: calc(var(--dot) * 4);
      align-items: center;
      color: var(--text);
      filter: drop-shadow(0 var(--dot) var(--floor));
    }
    .red {
      color: var(--red);
    }
  `;

  override render(): TemplateResult {
    return html`${pixels('Red', 'red')} ${pixels('Tetris')}`;
  }
}
