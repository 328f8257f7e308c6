import { msg } from '@lit/localize';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { commanding } from '../../app/store/intent.ts';
import { ownPlayer } from '../../app/store/roles.ts';
import type { Membership } from '../../app/store/state.ts';
import { kit } from '../../ui/styles.ts';

/** Lets a phone's player choose where to look, while a TV is in the room. */
@customElement('rt-controller-switch')
export class ControllerSwitch extends LitElement {
  static override styles = [
    kit,
    css`
      div.row {
        gap: 0.3rem;
        justify-content: center;
        padding: 0.3rem 0.5rem;
        background: var(--panel);
        box-shadow: 0 -1px var(--line);
      }
      span {
        margin-right: 0.3rem;
        font-size: 0.87rem;
      }
      button {
        padding: 0 0.6rem;
      }
    `,
  ];

  @property({ attribute: false }) membership!: Membership;

  override render(): TemplateResult {
    const isController = ownPlayer(this.membership)?.isController;
    const option = (action: string, label: string, wanted: boolean): TemplateResult =>
      html`<button
        data-action=${action}
        aria-pressed=${wanted === isController}
        @click=${commanding({ event: 'room:controller', wanted })}
      >
        ${label}
      </button>`;
    return html`<div class="row" role="group" aria-labelledby="label">
      <span id="label" class="muted">${msg('My board')}</span>
      ${option('board-here', msg('On this phone'), false)}
      ${option('board-on-tv', msg('On the TV'), true)}
    </div>`;
  }
}
