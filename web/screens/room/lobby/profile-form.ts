import { msg, str } from '@lit/localize';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { PlayerInfo, WatcherInfo } from '../../../../signalling/protocol/events.ts';
import { parseDisplayName, type DisplayNameFault } from '../../../../signalling/protocol/names.ts';
import { command, commanding, raise } from '../../../app/store/intent.ts';
import { ownPlayer } from '../../../app/store/roles.ts';
import type { Membership } from '../../../app/store/state.ts';
import { submitting } from '../../../ui/controls.ts';
import { colourNames, faceNames } from '../../../ui/look-names.ts';
import { nameFaultWords } from '../../../ui/name-faults.ts';
import { colourOf, face } from '../../../ui/person.ts';
import { icon } from '../../../ui/pixel-text.ts';
import { describeRefusal } from '../../../ui/refusal-words.ts';
import { kit } from '../../../ui/styles.ts';
import { nameInput } from './name-input.ts';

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
  /** Null until something is typed. */
  @state() private typed: string | null = null;
  @state() private fault: DisplayNameFault | null = null;
  /** The name that has been sent to the room. */
  private awaited: string | null = null;

  submit(): void {
    const parsed = parseDisplayName(this.typed ?? this.member.displayName);
    this.fault = 'fault' in parsed ? parsed.fault : null;
    if ('fault' in parsed) return;
    this.awaited = parsed.name;
    if (parsed.name === this.member.displayName) return this.requestUpdate();
    raise(this, command({ event: 'room:profile', displayName: parsed.name }));
  }

  override updated(): void {
    if (this.awaited === this.member.displayName) this.dispatchEvent(new Event('done'));
  }

  override render(): TemplateResult {
    const { refusal } = this.membership;
    const fault = this.fault ? nameFaultWords(this.fault) : refusal && describeRefusal(refusal);
    const player = ownPlayer(this.membership);
    return html`<form class="column" @submit=${submitting(() => this.submit())}>
      ${nameInput(this.typed ?? this.member.displayName, fault !== null, (text) => (this.typed = text))}
      ${fault ? html`<p class="error" role="alert">${fault}</p>` : ''} ${this.renderFaces()}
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
