import { msg } from '@lit/localize';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { MAX_BOT_LEVEL } from '../../../../rules/bot/skill.ts';
import { EDGE } from '../../../../rules/round/edge.ts';
import { TEAM_COUNT } from '../../../../rules/round/teams.ts';
import type { PlayerInfo, WatcherInfo } from '../../../../signalling/protocol/events.ts';
import { command } from '../../../app/store/intent.ts';
import { isHost, ongoingMatchOf, ownPlayer } from '../../../app/store/roles.ts';
import type { Membership } from '../../../app/store/state.ts';
import { type Option } from '../../../ui/controls.ts';
import { modal, modalStyles } from '../../../ui/modal.ts';
import { face, nameOf } from '../../../ui/person.ts';
import { picker } from '../../../ui/picker.ts';
import { edgeText, teamLook } from '../../../ui/sides.ts';
import { kit, SMALL } from '../../../ui/styles.ts';
import { botLevels } from '../../../ui/wording.ts';
import { actionButton, type Action } from '../action-button.ts';
import { configurer } from './configure.ts';
import type { ProfileForm } from './profile-form.ts';
import './profile-form.ts';

function edgeOptions(): Option<number>[] {
  return [
    msg('Hardest'),
    msg('Harder'),
    msg('A little harder'),
    msg('Plain rules'),
    msg('A little help'),
    msg('More help, with hints'),
    msg('Most help, with hints'),
  ].map((words, index) => [EDGE.min + index, `${edgeText(EDGE.min + index)} · ${words}`]);
}

function teamOptions(): Option<number>[] {
  return Array.from({ length: TEAM_COUNT.max }, (_, team) => {
    const { shape, name } = teamLook(team);
    return [team, `${shape} ${name}`];
  });
}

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
        <button class="main" data-action="done" autofocus @click=${done}>${msg('Done')}</button>`,
    );
  }

  private renderSeatChoices({ id, edge, team, botLevel }: PlayerInfo): TemplateResult {
    const { room } = this.membership;
    const configure = configurer(this);
    // A boss goes on past the levels that can be picked.
    const hasLevel = botLevel !== null && botLevel <= MAX_BOT_LEVEL;
    const hasTeam = team !== null && !room.together && !ongoingMatchOf(room);
    return html`${hasLevel ? picker(msg('Level'), botLevels(), botLevel, (level) => configure({ botLevels: { [id]: level } })) : ''}
      ${hasTeam ? picker(msg('Team'), teamOptions(), team, (picked) => configure({ teams: { [id]: picked } })) : ''}
      ${picker(msg('Edge'), edgeOptions(), edge, (picked) => configure({ edges: { [id]: picked } }))}
      <small>
        ${msg('An edge makes the game calmer for a beginner, or harder for an ace.')}
        ${room.autoEdge ? msg('The room moves it after each round.') : ''}
      </small>`;
  }
}

function ownActions(membership: Membership): Action[] {
  const intent = command({ event: 'room:seat', wanted: false });
  return ownPlayer(membership)
    ? [{ name: 'give-up-seat', label: msg('Give up my seat'), intent }]
    : [];
}

function hostActions(member: PlayerInfo | WatcherInfo): Action[] {
  const { id: playerId, isConnected } = member;
  const remove = {
    name: 'remove',
    label: msg('Remove'),
    intent: command({ event: 'room:remove', playerId }),
  };
  if (!isConnected || ('isBot' in member && member.isBot)) return [remove];
  return [
    {
      name: 'make-host',
      label: msg('Make host'),
      intent: command({ event: 'room:host', playerId }),
    },
    remove,
  ];
}
