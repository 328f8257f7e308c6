import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { positionOf } from '../../../rules/practice/position.ts';
import { raise } from '../../app/store/intent.ts';
import type { RoundSource } from '../../app/store/round-source.ts';
import { dropDown, type Option } from '../../ui/controls.ts';
import { kit } from '../../ui/styles.ts';
import { practicePath } from '../practice/link.ts';

/** Opens the moment that a source shows on the practice board. */
@customElement('rt-practise-button')
export class PractiseButton extends LitElement {
  static override styles = [
    kit,
    css`
      :host {
        display: flex;
        gap: 0.3rem;
      }
      select {
        max-width: 9rem;
      }
    `,
  ];

  @property({ attribute: false }) source!: RoundSource;
  @state() private seat = 0;

  override render(): TemplateResult {
    const seats = this.source.view?.seats ?? [];
    const options = seats.map(({ displayName }, seat): Option<number> => [seat, displayName]);
    return html`<button @click=${this.practise}>Practise</button>
      ${seats.length > 1 ? dropDown('Whose board to practise', options, this.seat, (seat) => (this.seat = seat)) : ''}`;
  }

  private practise(): void {
    const { view } = this.source;
    const field = view?.seats[this.seat]?.field;
    if (view && field) {
      raise(this, { type: 'go', path: practicePath(view.settings.ruleset, positionOf(field)) });
    }
  }
}
