import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { MODES } from '../../../rules/round/mode.ts';
import { raising } from '../../app/store/intent.ts';
import { membershipOf } from '../../app/store/state.ts';
import { Selection } from '../../app/store/store.ts';
import { modal, modalStyles } from '../../ui/modal.ts';
import { pixels } from '../../ui/pixel-text.ts';
import { kit } from '../../ui/styles.ts';

/** Asked before a round against rivals is left. Staying comes first, so a stray key does no harm. */
@customElement('rt-leave-question')
export class LeaveQuestion extends LitElement {
  static override styles = [
    kit,
    modalStyles,
    css`
      :host {
        display: contents;
      }
      dialog {
        width: 22rem;
      }
    `,
  ];

  private readonly mode = new Selection(this, (state) => membershipOf(state)?.room.mode);

  override render(): TemplateResult {
    const mode = this.mode.value;
    const cost =
      mode && MODES[mode].departureCloses
        ? 'If you leave now, you lose this round.'
        : 'If you leave now, you are out of this round.';
    return modal(
      'Leave the round?',
      html`<h2>${pixels('Leave?')}</h2>
        <p>${cost} It goes on meanwhile.</p>
        <button class="main" @click=${raising({ type: 'dialog', dialog: null })}>Stay</button>
        <button @click=${raising({ type: 'forfeit' })}>Leave anyway</button>`,
    );
  }
}
