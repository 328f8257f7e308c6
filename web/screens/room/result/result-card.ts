import { msg, str } from '@lit/localize';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { RoundResult, Standing } from '../../../../signalling/protocol/result.ts';
import { bossOf, isBroadcast, ownPlayer, soleViewerOf } from '../../../app/store/roles.ts';
import type { Membership } from '../../../app/store/state.ts';
import { Selection } from '../../../app/store/store.ts';
import { link } from '../../../ui/link.ts';
import { pixels } from '../../../ui/pixel-text.ts';
import { kit, NARROW, SHORT, SMALL } from '../../../ui/styles.ts';
import { clockText, RULE_WORDS, nameRules } from '../../../ui/wording.ts';
import type { Techniques } from '../../round/round-screen.ts';
import '../invite.ts';
import '../next-round.ts';
import '../reactions/reaction-bar.ts';
import { renderSkillQuestion } from '../skill-question.ts';
import './own-result.ts';
import { describeRanking } from './ranking-words.ts';
import { replayButtons } from './replay-buttons.ts';
import './result-summary.ts';
import { lobbyButton } from '../lobby-button.ts';

/** A room's result, and the way to its next round. It fires `lobby` to go back there. */
@customElement('rt-result')
export class ResultCard extends LitElement {
  static override styles = [
    kit,
    css`
      :host {
        display: flex;
        gap: var(--gap);
        max-width: 100%;
        max-height: 100%;
      }
      .result {
        width: 44rem;
        --bleed: 0 -1rem;
        padding-top: 0;
        align-items: center;
        text-align: center;
      }
      rt-next-round {
        --line-width: 100%;
        align-self: stretch;
      }
      .extras {
        row-gap: 0.3rem;
      }
      .details.row {
        gap: 0.3rem;
      }
      .invite {
        align-self: center;
      }
      @media ${SMALL} {
        .result {
          --bleed: 0 -0.8rem;
          padding-top: 0;
        }
      }
      @media ${NARROW}, (orientation: portrait) {
        :host {
          flex-direction: column;
        }
        .result {
          width: min(100vw - 1rem, 44rem);
        }
        .invite {
          flex: none;
          align-self: stretch;
        }
      }
      @media ${SHORT} {
        .result {
          gap: 0.3rem;
        }
        rt-next-round {
          --line-width: 12rem;
        }
        rt-invite {
          flex-direction: column;
        }
      }
    `,
  ];

  @property({ attribute: false }) membership!: Membership;
  @property({ attribute: false }) result!: RoundResult;
  @property({ attribute: false }) techniques: Techniques = new Map();
  @state() private showsFigures = false;
  private readonly isNewBest = new Selection(this, ({ isNewBest }) => isNewBest);

  private get own(): Standing | undefined {
    return this.result.standings.find(({ playerId }) => playerId === this.membership.playerId);
  }

  override render(): TemplateResult {
    const { membership, result, own } = this;
    const { room, rules, request } = membership;
    const { solitary } = rules.mode;
    // A lone player's figures are one line, and all that there is to tell.
    const isBrief = !solitary && !this.showsFigures;
    const ranking = own ? describeRanking(own) : '';
    const boss = bossOf(room);
    const invite = html`<section class="invite panel">
      <rt-invite .roomId=${request.roomId} place="result"></rt-invite>
    </section>`;
    return html`<section class="result panel column">
        <rt-result-summary
          .result=${result}
          .playerId=${soleViewerOf(membership)}
          .players=${room.players}
          .bossId=${room.bossPlayerId}
          ?brief=${isBrief}
          .headline=${solitary ? this.renderHeadline() : ''}
        ></rt-result-summary>
        ${isBrief ? '' : html`<rt-own-result .result=${result} .techniques=${this.techniques}></rt-own-result>`}
        ${ranking && html`<p>${ranking}</p>`}
        ${boss ? html`<p>${msg(str`Next: the boss at level ${boss.botLevel}.`)}</p>` : ''}
        <div class="details row">
          ${solitary ? '' : this.renderFiguresButton()}${replayButtons(result)}
        </div>
        ${renderSkillQuestion(membership)}
        <rt-next-round .membership=${membership} .extras=${this.renderWayBack()}></rt-next-round>
        <div class="extras row wrap">
          ${solitary || room.closed ? '' : html`<rt-reaction-bar></rt-reaction-bar>`}
          <small>${this.remarks().join(' · ')}</small>
        </div>
      </section>
      ${ownPlayer(membership) || isBroadcast(membership) || room.closed || room.locked ? '' : invite}`;
  }

  private renderHeadline(): TemplateResult {
    const { own, result } = this;
    const isTime = this.membership.rules.goal.rankedBy === 'time' && result.reason === 'goal';
    return html`${pixels(isTime ? clockText(own?.timeMs ?? 0, true) : (own?.score ?? 0), 'headline')}
    ${this.isNewBest.value ? pixels(msg('New best!'), 'good') : ''}`;
  }

  private renderFiguresButton(): TemplateResult {
    return html`<button
      class="slim"
      data-action="figures"
      aria-pressed=${this.showsFigures}
      @click=${() => (this.showsFigures = !this.showsFigures)}
    >
      ${msg('Figures')}
    </button>`;
  }

  private renderWayBack(): TemplateResult | '' {
    const { room, rules } = this.membership;
    if (room.closed) return '';
    return rules.mode.solitary ? link('/', msg('Menu')) : lobbyButton();
  }

  private remarks(): string[] {
    const { result } = this;
    const { ruleset, custom, rule, closed } = this.membership.room;
    const { solitary } = this.membership.rules.mode;
    return [
      solitary || closed
        ? ''
        : msg(str`Next round: ${nameRules({ ruleset, custom })}, ${RULE_WORDS[rule].name}`),
      result.replayId
        ? ''
        : msg('This round has no replay yet: the server could not save it at once.'),
    ].filter(Boolean);
  }
}
