import { msg } from '@lit/localize';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { EMOTES } from '../../../../signalling/protocol/people.ts';
import { SettingsController } from '../../../app/settings/settings-controller.ts';
import { commanding } from '../../../app/store/intent.ts';
import { kit } from '../../../ui/styles.ts';
import { EMOTE_WORDS } from './emote.ts';

/** A button for each reaction, and one that hides everyone's. */
@customElement('rt-reaction-bar')
export class ReactionBar extends LitElement {
  static override styles = [
    kit,
    css`
      :host {
        display: flex;
        flex: none;
        gap: 0.25rem;
      }
      .emote {
        width: min(2.5rem, 10.5vw);
        padding: 0;
        background: var(--sprite-tile);
      }
      .mute {
        color: var(--muted);
        background: none;
        box-shadow: none;
      }
    `,
  ];

  private readonly chosen = new SettingsController(this);

  override render(): TemplateResult {
    const { showsReactions } = this.chosen.value;
    const emotes = EMOTES.map(
      (emote) =>
        html`<button
          class="emote"
          data-action="react-${emote}"
          aria-label=${EMOTE_WORDS[emote]()}
          title=${EMOTE_WORDS[emote]()}
          ?disabled=${!showsReactions}
          @click=${commanding({ event: 'room:react', emote })}
        >
          <rt-emote .emote=${emote}></rt-emote>
        </button>`,
    );
    return html`${emotes}
      <button
        class="mute slim"
        data-action="mute-reactions"
        aria-label=${showsReactions ? msg('Hide reactions') : msg('Show reactions')}
        @click=${() => this.chosen.change({ showsReactions: !showsReactions })}
      >
        ${showsReactions ? msg('Hide') : msg('Show')}
      </button>`;
  }
}
