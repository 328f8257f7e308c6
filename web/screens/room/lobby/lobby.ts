import { html, LitElement, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { setupFor } from '../../../../rules/round/settings.ts';
import { findMember, isHost, ongoingMatchOf, ownPlayer } from '../../../app/store/roles.ts';
import type { Membership } from '../../../app/store/state.ts';
import { pixels } from '../../../ui/pixel-text.ts';
import { kit } from '../../../ui/styles.ts';
import { describeCustom, MODE_WORDS, RULESET_WORDS } from '../../../ui/wording.ts';
import '../../round/key-help.ts';
import '../../sofa/sofa-panel.ts';
import '../invite.ts';
import '../next-round.ts';
import { roomParts } from '../parts.ts';
import { explainPlan } from '../plan-words.ts';
import '../reactions/reaction-bar.ts';
import { lobbyButton } from '../result/ways-on.ts';
import { renderSkillQuestion } from '../skill-question.ts';
import './line-up.ts';
import { lobbyStyles } from './lobby-styles.ts';
import { namePlan } from './presets.ts';

/** A room between rounds. To a watcher it is the TV's screen, with a QR code for the whole sofa. */
@customElement('rt-lobby')
export class Lobby extends LitElement {
  static override styles = [kit, lobbyStyles];

  @property({ attribute: false }) membership!: Membership;
  /** The member whose dialog is open. */
  @state() private pickedId: string | null = null;
  private readonly parts = roomParts(this);

  override willUpdate(): void {
    const { membership, pickedId } = this;
    const canChange = pickedId === membership.playerId || isHost(membership);
    if (!canChange || !findMember(membership.room, pickedId)) this.pickedId = null;
  }

  override render(): TemplateResult {
    const { membership } = this;
    const { room } = membership;
    const host = html`<section class="host panel">
      <rt-host-controls .room=${room}></rt-host-controls>
    </section>`;
    return html`<div class="panels">
        ${this.renderPeople()} ${room.closed ? '' : this.renderInvite()}
        ${isHost(membership) && !room.closed ? this.parts.show('host controls', host) : ''}
        ${ownPlayer(membership) ? html`<rt-key-help .mode=${room.mode} .setup=${setupFor(room, { autoEdge: room.autoEdge })}></rt-key-help>` : ''}
      </div>
      <footer class="panel row wrap">
        <rt-reaction-bar></rt-reaction-bar>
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
        .extras=${lobbyButton('Back')}
      ></rt-match-controls>`,
    );
  }

  private renderPeople(): TemplateResult {
    const { membership } = this;
    const { room } = membership;
    const { mode, ruleset, custom, wasVoided } = room;
    const canChoose = isHost(membership) && !room.closed && !ongoingMatchOf(room);
    const title = room.match || room.together ? namePlan(room) : MODE_WORDS[mode].name;
    return html`<section class="people panel column">
      <div class="row">
        <h1 class="grow">${pixels(title)}</h1>
        <button
          class="slim"
          data-action="profile"
          @click=${() => (this.pickedId = membership.playerId)}
        >
          Name and face
        </button>
      </div>
      ${canChoose ? this.parts.show('presets', html`<rt-preset-picker .membership=${membership}></rt-preset-picker>`) : ''}
      <p class="plan">
        ${explainPlan(room)}
        <small><b>${RULESET_WORDS[ruleset].name}:</b> ${RULESET_WORDS[ruleset].line}</small>
        ${custom ? html`<small><b>Custom:</b> ${describeCustom(custom)}.</small>` : ''}
      </p>
      ${renderSkillQuestion(membership)}
      ${wasVoided ? html`<p class="void" role="status">The server stopped during the last round, so that round does not count.</p>` : ''}
      <rt-line-up
        .membership=${membership}
        @pick=${({ detail }: CustomEvent<string>) => (this.pickedId = detail)}
      ></rt-line-up>
      <rt-sofa-panel .membership=${membership}></rt-sofa-panel>
    </section>`;
  }

  private renderInvite(): TemplateResult {
    const { room, request } = this.membership;
    const isSeated = ownPlayer(this.membership) !== undefined;
    if (room.locked) {
      return html`<section class="invite panel column">
        <h2>${pixels('Locked')}</h2>
        <p class="muted">The host has locked this room, so nobody new can join.</p>
      </section>`;
    }
    return html`<section class="invite panel column">
      <h2>${pixels(isSeated ? 'Invite' : 'Scan to play')}</h2>
      <rt-invite .roomId=${request.roomId} ?large=${!isSeated} ?bare=${!isSeated}></rt-invite>
      ${isSeated ? html`<a class="muted" href="/-/watch/${request.roomId}" target="_blank"><small>Open the TV screen</small></a>` : ''}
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
