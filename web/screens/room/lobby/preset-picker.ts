import { msg } from '@lit/localize';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { commanding } from '../../../app/store/intent.ts';
import type { Membership } from '../../../app/store/state.ts';
import { kit, SMALL } from '../../../ui/styles.ts';
import './match-dialog.ts';
import { presetOf, presetsFor } from './presets.ts';

/** The host's choice of an evening, with its details one press away. */
@customElement('rt-preset-picker')
export class PresetPicker extends LitElement {
  static override styles = [
    kit,
    css`
      [role='group'] {
        display: grid;
        grid: auto-flow 1fr / repeat(2, minmax(0, 1fr));
        gap: 0.25rem;
      }
      button:last-child:nth-child(odd) {
        grid-column: span 2;
      }
      button {
        min-height: 2.1rem;
        padding: 0.1rem 0.2rem;
        font-size: 0.92rem;
        line-height: 1.1;
        white-space: normal;
      }
      @media ${SMALL} {
        button {
          font-size: 0.82rem;
        }
      }
    `,
  ];

  @property({ attribute: false }) membership!: Membership;
  @state() private showsDetails = false;

  override render(): TemplateResult {
    const { room, rules } = this.membership;
    const chosen = presetOf(room);
    const buttons = presetsFor(rules.mode).map(
      (preset) =>
        html`<button
          data-action=${preset.action}
          title=${preset.line}
          aria-pressed=${preset.action === chosen?.action}
          @click=${commanding({ event: 'room:configure', ...preset.choices })}
        >
          ${preset.name}
        </button>`,
    );
    const details = html`<rt-match-dialog
      .membership=${this.membership}
      @dismiss=${() => (this.showsDetails = false)}
    ></rt-match-dialog>`;
    return html`<div role="group" aria-label=${msg('What to play')}>
        ${buttons}
        <button
          data-action="details"
          aria-label=${msg('Details')}
          title=${msg('Teams and more')}
          aria-haspopup="dialog"
          @click=${() => (this.showsDetails = true)}
        >
          ${msg('Details')}…
        </button>
      </div>
      ${this.showsDetails ? details : ''}`;
  }
}
