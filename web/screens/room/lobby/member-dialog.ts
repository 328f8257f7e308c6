import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import type { PlayerInfo, WatcherInfo } from '../../../../signalling/protocol/events.ts';
import { raise } from '../../../app/store/intent.ts';
import { isHost, ownPlayer } from '../../../app/store/roles.ts';
import type { Membership } from '../../../app/store/state.ts';
import { choice, type Option } from '../../../ui/controls.ts';
import { modal, modalStyles } from '../../../ui/modal.ts';
import { face, nameOf } from '../../../ui/person.ts';
import { kit, SMALL } from '../../../ui/styles.ts';
import { BOT_LEVELS } from '../../../ui/wording.ts';
import { actionButton, command, type Action } from '../action-button.ts';
import type { ProfileForm } from './profile-form.ts';
import './profile-form.ts';

const HANDICAPS = [25, 50, 75, 100, 125, 150, 175, 200];

/** All that can be changed about one member: by themselves, or by the host. It fires `dismiss`. */
@customElement('rt-member-dialog')
export class MemberDialog extends LitElement {
  static override styles = [
    kit,
    modalStyles,
    css`
      dialog {
        width: 27rem;
      }
      h2 {
        --scale: calc(var(--unit) * 2);
        font-size: 1.4rem;
        font-weight: 700;
        color: var(--text);
        overflow-wrap: anywhere;
      }
      .choice {
        grid-template-columns: 5.5rem minmax(0, 1fr);
      }
      .actions button {
        flex: 1;
      }
      dialog > * {
        flex: none;
      }
      @media ${SMALL} {
        h2 {
          --scale: 3;
        }
      }
    `,
  ];

  @property({ attribute: false }) membership!: Membership;
  @property({ attribute: false }) member!: PlayerInfo | WatcherInfo;
  @query('dialog') private dialog!: HTMLDialogElement;
  @query('rt-profile-form') private profile!: ProfileForm | null;
  /** Closing, unlike removal, gives the focus back to the member's tile. */
  private readonly close = (): void => this.dialog.close();

  override render(): TemplateResult {
    const { membership, member } = this;
    const isOwn = member.id === membership.playerId;
    const player = membership.room.players.find((each) => each === member);
    const actions = isOwn ? ownActions(membership) : hostActions(member);
    const done = (): void => (this.profile ? this.profile.submit() : this.close());
    // Done has the first focus: in the name's field it would bring up a phone's keyboard.
    return modal(
      member.displayName,
      html`<h2 class="row">${face(member)}${nameOf(member)}</h2>
        ${isOwn ? html`<rt-profile-form .membership=${membership} .member=${member} @done=${this.close}></rt-profile-form>` : ''}
        ${player && isHost(membership) ? this.renderSeatChoices(player) : ''}
        <div class="actions row" ?hidden=${actions.length === 0} @intent=${this.close}>
          ${actions.map(actionButton)}
        </div>
        <button class="main" data-action="done" autofocus @click=${done}>Done</button>`,
    );
  }

  private renderSeatChoices({ id, handicap, botLevel }: PlayerInfo): TemplateResult {
    const percents = [...new Set([...HANDICAPS, handicap])].map((percent): Option<number> => [
      percent,
      `Takes ${percent}% of penalty rows`,
    ]);
    const setLevel = (level: number): void =>
      raise(this, command({ event: 'room:configure', botLevels: { [id]: level } }));
    const setHandicap = (percent: number): void =>
      raise(this, command({ event: 'room:configure', handicaps: { [id]: percent } }));
    return html`${botLevel === null ? '' : choice('Level', BOT_LEVELS, botLevel, setLevel)}
    ${choice('Handicap', percents, handicap, setHandicap)}`;
  }
}

function ownActions(membership: Membership): Action[] {
  const intent = command({ event: 'room:seat', wanted: false });
  return ownPlayer(membership) ? [{ name: 'give-up-seat', label: 'Give up my seat', intent }] : [];
}

function hostActions(member: PlayerInfo | WatcherInfo): Action[] {
  const { id: playerId, isConnected } = member;
  const remove = {
    name: 'remove',
    label: 'Remove',
    intent: command({ event: 'room:remove', playerId }),
  };
  if (!isConnected || ('isBot' in member && member.isBot)) return [remove];
  return [
    { name: 'make-host', label: 'Make host', intent: command({ event: 'room:host', playerId }) },
    remove,
  ];
}
