import { msg } from '@lit/localize';
import { html, LitElement, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { raising } from '../../app/store/intent.ts';
import { isContestant } from '../../app/store/roles.ts';
import { membershipOf } from '../../app/store/state.ts';
import { Selection } from '../../app/store/store.ts';
import { modal, narrowModal } from '../../ui/modal.ts';
import { pixels } from '../../ui/pixel-text.ts';
import { kit } from '../../ui/styles.ts';

/** Asked before a match or a round is given up. Staying comes first, so a stray key does no harm. */
@customElement('rt-leave-question')
export class LeaveQuestion extends LitElement {
  static override styles = [kit, narrowModal];

  private readonly membership = new Selection(this, membershipOf);

  override render(): TemplateResult {
    const membership = this.membership.value;
    const isMatch = membership !== null && isContestant(membership);
    const forfeits = membership?.roundMode.departureForfeits;
    const roundCost = forfeits
      ? msg('If you leave now, you lose this round. It goes on meanwhile.')
      : msg('If you leave now, you are out of this round. It goes on meanwhile.');
    return modal(
      isMatch ? msg('Leave the match?') : msg('Leave the round?'),
      html`<h2>${pixels(msg('Leave?'))}</h2>
        <p>
          ${isMatch ? msg('If you leave now, you concede the match. It goes on meanwhile.') : roundCost}
        </p>
        <button class="main" data-action="stay" @click=${raising({ type: 'dialog', dialog: null })}>
          ${msg('Stay')}
        </button>
        <button data-action="forfeit" @click=${raising({ type: 'forfeit' })}>
          ${msg('Leave anyway')}
        </button>`,
    );
  }
}
