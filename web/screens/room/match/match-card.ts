import { msg, str } from '@lit/localize';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { Contestant, MatchState } from '../../../../signalling/protocol/match.ts';
import { isBroadcast, ownPlayer, soleViewerOf } from '../../../app/store/roles.ts';
import type { Membership } from '../../../app/store/state.ts';
import { tabs, type Option } from '../../../ui/controls.ts';
import { plural } from '../../../ui/intl.ts';
import { kit, NARROW, SHORT, SMALL } from '../../../ui/styles.ts';
import { isolate } from '../../../ui/wording.ts';
import type { Techniques } from '../../round/round-screen.ts';
import '../invite.ts';
import { namePlan } from '../lobby/presets.ts';
import '../next-round.ts';
import '../reactions/reaction-bar.ts';
import { explainEnding, verdictOf } from '../result/ending-words.ts';
import '../result/own-result.ts';
import { replayButtons } from '../result/replay-buttons.ts';
import '../result/standings.ts';
import '../result/verdict.ts';
import type { Verdict } from '../result/verdict.ts';
import { lobbyButton } from '../lobby-button.ts';
import { paragraph } from '../room-words.ts';
import { renderSkillQuestion } from '../skill-question.ts';
import './awards.ts';
import './bracket.ts';
import './match-controls.ts';
import './match-table.ts';
import './podium.ts';
import { contestantOf } from './table.ts';

type Headline = readonly [verdict: Verdict, sentences: readonly string[]];
type Tab = 'podium' | 'match' | 'round';

/** A match between two rounds or at its end. It fires `lobby` to go there. */
@customElement('rt-match-card')
export class MatchCard extends LitElement {
  static override styles = [
    kit,
    css`
      :host {
        display: flex;
        gap: var(--gap);
        justify-content: center;
        align-items: center;
        width: 100%;
        height: 100%;
      }
      .match {
        flex: 0 1 56rem;
        max-height: 100%;
        gap: 0.5rem;
        padding-top: 0;
        text-align: center;
      }
      .ceremony {
        height: 44rem;
      }
      rt-verdict {
        margin: 0 -1rem;
      }
      header.row {
        flex: none;
        flex-wrap: wrap;
        gap: 0.4rem var(--gap);
        justify-content: center;
      }
      header p {
        flex: 1 1 14rem;
        text-align: left;
      }
      rt-podium {
        flex: 1;
        min-height: 10rem;
      }
      .body > * {
        flex-shrink: 0;
      }
      .body > rt-standings {
        flex-shrink: 1;
        min-height: 3rem;
      }
      nav.row {
        gap: 0.3rem;
      }
      .body.column {
        flex: 1 1 auto;
        gap: 0.4rem;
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
          padding: 0 0.6rem 0.5rem;
        }
        rt-verdict {
          margin: 0 -0.6rem;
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
  @property({ attribute: false }) techniques: Techniques = new Map();
  /** Until one is pressed, the first is shown. */
  @state() private pressed: Tab | null = null;

  override render(): TemplateResult {
    const { membership, match } = this;
    const { room, request } = membership;
    const isOver = match.stage === 'finished';
    const options = this.listTabs();
    const [tab = 'match'] = options.find(([each]) => each === this.pressed) ?? options[0] ?? [];
    const [verdict, news] = isOver ? this.headlineOfMatch() : this.headlineOfRound();
    const extras = room.closed ? '' : lobbyButton();
    const invite = html`<section class="invite panel column">
      <rt-invite .roomId=${request.roomId} place="result"></rt-invite>
    </section>`;
    // A bracket takes no newcomers, and needs the width.
    const isOpen = !room.closed && !room.locked && (isOver || match.kind !== 'bracket');
    return html`<section class="match panel column ${isOver ? 'ceremony' : ''}">
        <rt-verdict compact .verdict=${verdict}></rt-verdict>
        <header class="row">
          <p role=${room.wasVoided ? 'status' : nothing}>${paragraph(news)}</p>
          <nav class="row" aria-label=${msg('Show')} ?hidden=${options.length === 1}>
            ${tabs(options, tab, (pressed) => (this.pressed = pressed))}
          </nav>
        </header>
        <div class="body column" tabindex="0" role="group" aria-label=${msg('Match')}>
          ${this.renderTab(tab)}
        </div>
        ${isOver ? '' : renderSkillQuestion(membership)}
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
      ${isOpen && !ownPlayer(membership) && !isBroadcast(membership) ? invite : ''}`;
  }

  private listTabs(): Option<Tab>[] {
    const { kind, stage } = this.match;
    const isOver = stage === 'finished';
    const isLine = kind === 'winnerStays' && !isOver;
    const podium: Option<Tab>[] = isOver ? [['podium', msg('Podium')]] : [];
    const round: Option<Tab>[] = this.membership.room.result ? [['round', msg('Last round')]] : [];
    const name = kind === 'bracket' ? msg('Bracket') : isLine ? msg('The line') : msg('Standings');
    return [...podium, ['match', name], ...round];
  }

  private renderTab(tab: Tab): TemplateResult {
    const { membership, match } = this;
    const { room } = membership;
    const playerId = soleViewerOf(membership);
    if (tab === 'podium') {
      return html`<rt-podium .match=${match} .room=${room}></rt-podium
        ><rt-awards .match=${match} .playerId=${playerId}></rt-awards>`;
    }
    if (tab === 'round' && room.result) {
      return html`<rt-standings .result=${room.result} .playerId=${playerId}></rt-standings>
        <rt-own-result .result=${room.result} .techniques=${this.techniques}></rt-own-result>
        <div class="row wrap">${replayButtons(room.result)}</div>`;
    }
    return match.kind === 'bracket'
      ? html`<rt-bracket .match=${match} .playerId=${playerId}></rt-bracket>`
      : html`<rt-match-table .membership=${membership} .match=${match}></rt-match-table>`;
  }

  private headlineOfRound(): Headline {
    const { room } = this.membership;
    const playerId = soleViewerOf(this.membership);
    if (room.result) {
      return [
        verdictOf(room.result, playerId, room.bossPlayerId),
        explainEnding(room.result, playerId),
      ];
    }
    const voided = msg('The server stopped during the last round, so it is played again.');
    return [{ title: namePlan(room), winners: [], team: null }, room.wasVoided ? [voided] : []];
  }

  private headlineOfMatch(): Headline {
    const { match, membership } = this;
    const winners = match.championIds.flatMap((id) => contestantOf(match, id) ?? []);
    const [plan, count] = [namePlan(membership.room), match.round];
    const length = plural(count, {
      one: msg(str`${plan}, after ${count} round.`),
      other: msg(str`${plan}, after ${count} rounds.`),
    });
    return [
      { title: nameChampions(winners, soleViewerOf(membership)), winners, team: null },
      [length],
    ];
  }
}

function nameChampions(champions: readonly Contestant[], readerId: string | null): string {
  const [first, second] = champions;
  if (!first) return msg('No champion');
  if (champions.some(({ id }) => id === readerId)) {
    return second ? msg('You are a champion') : msg('You are champion');
  }
  return second
    ? msg(str`${champions.length} champions`)
    : msg(str`${isolate(first.displayName)} is champion`);
}
