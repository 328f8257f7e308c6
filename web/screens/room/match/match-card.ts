import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { MatchState } from '../../../../signalling/protocol/match.ts';
import { ownPlayer, soleViewerOf } from '../../../app/store/roles.ts';
import type { Membership } from '../../../app/store/state.ts';
import { tabs, type Option } from '../../../ui/controls.ts';
import { nameOf } from '../../../ui/person.ts';
import { pixels } from '../../../ui/pixel-text.ts';
import { badgeStyles } from '../../../ui/sides.ts';
import { kit, NARROW, SHORT, SMALL } from '../../../ui/styles.ts';
import '../invite.ts';
import { namePlan } from '../lobby/presets.ts';
import '../next-round.ts';
import '../reactions/reaction-bar.ts';
import { explainEnding, renderWinners } from '../result/ending-words.ts';
import { graphButton, lobbyButton, replayLink } from '../result/ways-on.ts';
import '../result/standings.ts';
import { paragraph } from '../room-words.ts';
import { renderSkillQuestion } from '../skill-question.ts';
import './bracket.ts';
import './match-controls.ts';
import './match-table.ts';
import './podium.ts';
import { contestantOf } from './table.ts';

type Tab = 'podium' | 'match' | 'round';

/** A match between two rounds or at its end. It fires `lobby` to go there. */
@customElement('rt-match-card')
export class MatchCard extends LitElement {
  static override styles = [
    kit,
    badgeStyles,
    css`
      :host {
        display: flex;
        gap: var(--gap);
        justify-content: center;
        width: 100%;
        max-height: 100%;
      }
      .match {
        flex: 0 1 56rem;
        gap: 0.5rem;
        padding-top: 1.2rem;
        text-align: center;
      }
      header.row {
        flex-wrap: wrap;
        gap: 0.4rem var(--gap);
      }
      .news {
        flex: 1 1 16rem;
        text-align: left;
      }
      h1.row {
        --scale: calc(var(--unit) + 1);
        flex-wrap: wrap;
        gap: 0.1rem 0.5rem;
        font-size: 1.6rem;
        font-weight: 800;
        line-height: 1.1;
        overflow-wrap: anywhere;
      }
      h1 bdi {
        color: var(--text);
      }
      nav.row {
        gap: 0.3rem;
      }
      .body {
        padding: var(--edge);
        overflow-y: auto;
      }
      .invite {
        flex: none;
        align-self: center;
        align-items: center;
        width: min-content;
      }
      @media ${SMALL} {
        .match {
          gap: 0.4rem;
          padding: 0.8rem 0.6rem 0.5rem;
        }
        h1.row {
          --scale: 2;
          font-size: 1.3rem;
        }
        rt-invite {
          flex-direction: column;
        }
      }
      @media ${SHORT} {
        footer {
          display: none !important;
        }
        rt-invite {
          font-size: 0.8rem;
        }
      }
      @media ${NARROW}, (orientation: portrait) {
        .invite {
          display: none;
        }
      }
    `,
  ];

  @property({ attribute: false }) membership!: Membership;
  @property({ attribute: false }) match!: MatchState;
  /** Until one is pressed, the first is shown. */
  @state() private pressed: Tab | null = null;

  override render(): TemplateResult {
    const { membership, match } = this;
    const { room, request } = membership;
    const isOver = match.stage === 'finished';
    const options = this.listTabs();
    const [tab = 'match'] = options.find(([each]) => each === this.pressed) ?? options[0] ?? [];
    const extras = room.closed ? '' : lobbyButton();
    const invite = html`<section class="invite panel column">
      <rt-invite .roomId=${request.roomId} bare></rt-invite>
    </section>`;
    // A bracket takes no newcomers, and needs the width.
    const isOpen = !room.closed && !room.locked && (isOver || match.kind !== 'bracket');
    return html`<section class="match panel column">
        <header class="row">
          <div class="news">${isOver ? this.renderChampions() : this.renderLastRound()}</div>
          <nav class="row" aria-label="Show" ?hidden=${options.length === 1}>
            ${tabs(options, tab, (pressed) => (this.pressed = pressed))}
          </nav>
        </header>
        <div class="body" tabindex="0" role="group" aria-label="Match">${this.renderTab(tab)}</div>
        ${renderSkillQuestion(membership)}
        ${
          isOver
            ? html`<rt-next-round .membership=${membership} .extras=${extras}></rt-next-round>`
            : html`<rt-match-controls
                .membership=${membership}
                .extras=${extras}
              ></rt-match-controls>`
        }
        <footer class="row wrap" ?hidden=${room.closed}><rt-reaction-bar></rt-reaction-bar></footer>
      </section>
      ${isOpen && !ownPlayer(membership) ? invite : ''}`;
  }

  private listTabs(): Option<Tab>[] {
    const { kind, stage } = this.match;
    const isOver = stage === 'finished';
    const isLine = kind === 'winnerStays' && !isOver;
    const podium: Option<Tab>[] = isOver ? [['podium', 'Podium']] : [];
    const round: Option<Tab>[] = this.membership.room.result ? [['round', 'Last round']] : [];
    const name = kind === 'bracket' ? 'Bracket' : isLine ? 'The line' : 'Standings';
    return [...podium, ['match', name], ...round];
  }

  private renderTab(tab: Tab): TemplateResult {
    const { membership, match } = this;
    const { room } = membership;
    const playerId = soleViewerOf(membership);
    if (tab === 'podium') return html`<rt-podium .match=${match}></rt-podium>`;
    if (tab === 'round' && room.result) {
      return html`<rt-standings .result=${room.result} .playerId=${playerId}></rt-standings>
        ${replayLink(room.result, 'slim')} ${graphButton(room.result, 'slim')}`;
    }
    return match.kind === 'bracket'
      ? html`<rt-bracket .match=${match} .playerId=${playerId}></rt-bracket>`
      : html`<rt-match-table .membership=${membership} .match=${match}></rt-match-table>`;
  }

  private renderLastRound(): TemplateResult {
    const { room } = this.membership;
    const playerId = soleViewerOf(this.membership);
    if (!room.result) {
      return html`<h1 class="row">${pixels(namePlan(room))}</h1>
        ${room.wasVoided ? html`<small role="status">The server stopped during the last round, so it is played again.</small>` : ''}`;
    }
    return html`<h1 class="row">${renderWinners(room.result, playerId, room.bossPlayerId)}</h1>
      <small>${paragraph(explainEnding(room.result, playerId))}</small>`;
  }

  private renderChampions(): TemplateResult {
    const { match, membership } = this;
    const { championIds } = match;
    const champion = contestantOf(match, championIds[0] ?? null);
    const title = championIds.some((id) => id === soleViewerOf(membership))
      ? pixels(championIds.length > 1 ? 'You are a champion' : 'You are champion')
      : champion && championIds.length === 1
        ? html`${nameOf(champion)} ${pixels('is champion')}`
        : pixels(champion ? `${championIds.length} champions` : 'No champion');
    return html`<h1 class="row">${title}</h1>
      <small
        >${namePlan(membership.room)}, after ${match.round}
        ${match.round === 1 ? 'round' : 'rounds'}.</small
      >`;
  }
}
