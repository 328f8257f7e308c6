import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { commanding } from '../../../app/store/intent.ts';
import type { Membership } from '../../../app/store/state.ts';
import { kit, NARROW, SMALL } from '../../../ui/styles.ts';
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
        grid: auto / auto-flow 1fr;
        gap: 0.4rem;
      }
      button {
        flex-direction: column;
        gap: 0;
        padding: 0.3rem;
        line-height: 1.2;
        white-space: normal;
      }
      small {
        font-size: 0.75rem;
        font-weight: 400;
      }
      [aria-pressed='true'] small {
        color: inherit;
      }
      @media ${SMALL} {
        small {
          display: none;
        }
      }
      @media ${NARROW} {
        [role='group'] {
          grid: auto-flow / repeat(3, 1fr);
          font-size: 0.92rem;
        }
      }
    `,
  ];

  @property({ attribute: false }) membership!: Membership;
  @state() private showsDetails = false;

  override render(): TemplateResult {
    const { room } = this.membership;
    const chosen = presetOf(room);
    const buttons = presetsFor(room).map(
      (preset) =>
        html`<button
          data-action=${preset.action}
          aria-label=${preset.name}
          aria-description=${preset.line}
          aria-pressed=${preset === chosen}
          @click=${commanding({ event: 'room:configure', ...preset.choices })}
        >
          ${preset.name}<small>${preset.line}</small>
        </button>`,
    );
    const details = html`<rt-match-dialog
      .membership=${this.membership}
      @dismiss=${() => (this.showsDetails = false)}
    ></rt-match-dialog>`;
    return html`<div role="group" aria-label="What to play">
        ${buttons}
        <button
          data-action="details"
          aria-label="Details"
          aria-haspopup="dialog"
          @click=${() => (this.showsDetails = true)}
        >
          Details…<small>Teams and more</small>
        </button>
      </div>
      ${this.showsDetails ? details : ''}`;
  }
}
