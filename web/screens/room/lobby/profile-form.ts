import { msg, str } from '@lit/localize';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { PlayerInfo, WatcherInfo } from '../../../../signalling/protocol/events.ts';
import { commanding } from '../../../app/store/intent.ts';
import { ownPlayer } from '../../../app/store/roles.ts';
import type { Membership } from '../../../app/store/state.ts';
import { submitting } from '../../../ui/controls.ts';
import { colourNames, faceNames } from '../../../ui/look-names.ts';
import { colourOf, face } from '../../../ui/person.ts';
import { icon } from '../../../ui/pixel-text.ts';
import { kit } from '../../../ui/styles.ts';
import { NameChange } from './name-change.ts';

/** One's own name, face and colour. `submit()` fires `done` once the room has taken the name. */
@customElement('rt-profile-form')
export class ProfileForm extends LitElement {
  static override styles = [
    kit,
    css`
      .choices {
        display: grid;
        grid-template-columns: repeat(8, 1fr);
        gap: 0.3rem;
      }
      .choices button {
        --scale: calc(var(--unit) + 1);
        min-width: 0;
        padding: 0;
        color: var(--sprite-tile);
        background: var(--colour, var(--sprite-tile));
        box-shadow: none;
      }
      .choices [aria-pressed='true'] {
        box-shadow: 0 0 0 var(--edge) var(--text);
      }
      .choices :focus-visible {
        z-index: 1;
        outline: var(--edge) dashed var(--accent);
        outline-offset: var(--edge);
      }
      .choices rt-text {
        --scale: var(--unit);
      }
      @media (max-width: 400px) {
        .choices button {
          --scale: 2;
        }
      }
    `,
  ];

  @property({ attribute: false }) membership!: Membership;
  @property({ attribute: false }) member!: PlayerInfo | WatcherInfo;
  private readonly name = new NameChange(this, () => this.dispatchEvent(new Event('done')));

  submit(): void {
    this.name.submit();
  }

  override render(): TemplateResult {
    const player = ownPlayer(this.membership);
    return html`<form class="column" @submit=${submitting(() => this.submit())}>
      ${this.name.renderField()} ${this.name.renderFault()} ${this.renderFaces()}
      ${player ? this.renderColours(player) : ''}
    </form>`;
  }

  private renderFaces(): TemplateResult {
    const { member } = this;
    const buttons = faceNames().map(
      (name, index) =>
        html`<button
          type="button"
          aria-label=${name}
          aria-pressed=${index === member.face}
          @click=${commanding({ event: 'room:profile', face: index })}
        >
          ${face({ ...member, face: index })}
        </button>`,
    );
    return html`<div class="choices" data-columns="8" role="group" aria-label=${msg('Face')}>
      ${buttons}
    </div>`;
  }

  private renderColours(own: PlayerInfo): TemplateResult {
    const rivals = this.membership.room.players.filter((player) => player !== own);
    const buttons = colourNames().map((name, colour) => {
      const isTaken = rivals.some((rival) => rival.colour === colour);
      return html`<button
        type="button"
        aria-label=${name}
        title=${isTaken ? msg(str`${name} is taken`, { desc: 'A colour' }) : name}
        aria-pressed=${colour === own.colour}
        ?disabled=${isTaken}
        .style=${`--colour:${colourOf({ colour })}`}
        @click=${commanding({ event: 'room:profile', colour })}
      >
        ${isTaken ? icon('×') : ''}
      </button>`;
    });
    return html`<div class="choices" data-columns="8" role="group" aria-label=${msg('Colour')}>
      ${buttons}
    </div>`;
  }
}
