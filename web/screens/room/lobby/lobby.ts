import { msg } from '@lit/localize';
import { html, LitElement, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { setupFor } from '../../../../rules/round/settings.ts';
import { findMember, isHost, ongoingMatchOf, ownPlayer } from '../../../app/store/roles.ts';
import type { Membership } from '../../../app/store/state.ts';
import { pixels } from '../../../ui/pixel-text.ts';
import { kit } from '../../../ui/styles.ts';
import { describeCustom, MODE_WORDS, nameRules, RULESET_WORDS } from '../../../ui/wording.ts';
import { LessonOffer, offerStyles } from '../../lesson/offer.ts';
import '../../round/key-help.ts';
import '../../sofa/sofa-panel.ts';
import '../invite.ts';
import '../next-round.ts';
import { roomParts } from '../parts.ts';
import { explainPlan } from '../plan-words.ts';
import '../reactions/reaction-bar.ts';
import { lobbyButton } from '../lobby-button.ts';
import { renderSkillQuestion } from '../skill-question.ts';
import './line-up.ts';
import { lobbyStyles } from './lobby-styles.ts';
import { namePlan } from './presets.ts';

/** A room between rounds. To a watcher it is the TV's screen, with a QR code for the whole sofa. */
@customElement('rt-lobby')
export class Lobby extends LitElement {
  static override styles = [kit, offerStyles, lobbyStyles];

  @property({ attribute: false }) membership!: Membership;
  /** The member whose dialog is open. */
  @state() private pickedId: string | null = null;
  private readonly parts = roomParts(this);
  private readonly lesson = new LessonOffer(this);

  override willUpdate(): void {
    const { membership, pickedId } = this;
    const canChange = pickedId === membership.playerId || isHost(membership);
    if (!canChange || !findMember(membership.room, pickedId)) this.pickedId = null;
  }

  override render(): TemplateResult {
    const { membership } = this;
    const hasLesson = this.lesson.isOpen && ownPlayer(membership);
    return html`${hasLesson ? this.lesson.renderLesson() : this.renderPanels()}
      <footer class="panel row wrap">
        <rt-reaction-bar ?hidden=${hasLesson}></rt-reaction-bar>
        ${this.renderNextRound()}
      </footer>
      ${this.renderDialog()}`;
  }

  private renderNextRound(): unknown {
    const { membership } = this;
    if (!ongoingMatchOf(membership.room)) {
      return html`<rt-next-round .membership=${membership}></rt-next-round>`;
    }
    return this.parts.show(
      'match controls',
      html`<rt-match-controls
        .membership=${membership}
        .extras=${lobbyButton(msg('Back'))}
      ></rt-match-controls>`,
    );
  }

  private renderPanels(): TemplateResult {
    const { membership } = this;
    const { closed } = membership.room;
    const controls = html`<rt-host-controls .membership=${membership}></rt-host-controls>`;
    return html`<div
      class="panels"
      @pick=${({ detail }: CustomEvent<string>) => (this.pickedId = detail)}
    >
      ${closed ? '' : this.renderInvite()} ${this.renderPeople()}
      ${isHost(membership) && !closed ? html`<section class="host panel">${this.parts.show('host controls', controls)}</section>` : ''}
    </div>`;
  }

  private renderPeople(): TemplateResult {
    const { membership } = this;
    const { room } = membership;
    const { mode, ruleset, custom, wasVoided, watchers } = room;
    const title = room.match || room.together ? namePlan(room) : MODE_WORDS[mode].name;
    const isSeated = ownPlayer(membership) !== undefined;
    return html`<section class="people panel column ${isHost(membership) ? 'hosting' : ''}">
      <div class="heading row">
        <h1>${pixels(title, 'wraps')}</h1>
        ${isSeated ? this.lesson.renderButton('slim') : ''}
        <button
          class="slim"
          data-action="profile"
          @click=${() => (this.pickedId = membership.playerId)}
        >
          ${msg('Name and face')}
        </button>
      </div>
      <p class="plan">
        ${explainPlan(room)}
        <small
          ><b>${nameRules(room)}</b> ·
          ${custom ? describeCustom(custom) : RULESET_WORDS[ruleset].line}</small
        >
      </p>
      ${renderSkillQuestion(membership)}
      ${wasVoided ? html`<p class="void" role="status">${msg('The server stopped during the last round, so that round does not count.')}</p>` : ''}
      <rt-line-up .membership=${membership}></rt-line-up>
      ${watchers.length > 0 ? this.parts.show('gallery', html`<rt-gallery .membership=${membership}></rt-gallery>`) : ''}
      <div class="help column">
        <rt-sofa-panel .membership=${membership}></rt-sofa-panel>
        ${isSeated ? html`<rt-key-help .mode=${membership.rules.mode} .setup=${setupFor(room, { autoEdge: room.autoEdge })}></rt-key-help>` : ''}
      </div>
    </section>`;
  }

  private renderInvite(): TemplateResult {
    const { room, request } = this.membership;
    const isSeated = ownPlayer(this.membership) !== undefined;
    if (room.locked) {
      return html`<section class="invite panel column">
        <h2>${pixels(msg('Locked'))}</h2>
        <p class="muted">${msg('The host has locked this room, so nobody new can join.')}</p>
      </section>`;
    }
    return html`<section class="invite open panel column">
      <h2>${pixels(msg('Scan to play'), 'wraps')}</h2>
      <rt-invite
        .roomId=${request.roomId}
        place=${isSeated ? 'lobby' : 'watched lobby'}
      ></rt-invite>
    </section>`;
  }

  private renderDialog(): unknown {
    const member = findMember(this.membership.room, this.pickedId);
    if (!member) return '';
    const dialog = html`<rt-member-dialog
      .membership=${this.membership}
      .member=${member}
      @dismiss=${() => (this.pickedId = null)}
    ></rt-member-dialog>`;
    return this.parts.show('member dialog', dialog);
  }
}
