import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { LEADERBOARD_NAMES } from '../../../rules/round/leaderboard.ts';
import type {
  DuelRow,
  Paged,
  RecentMatch,
  RecentRound,
  ScoreRow,
} from '../../../signalling/protocol/api.ts';
import { dropDown, pageHeader, tabs, type Option } from '../../ui/controls.ts';
import { pixels } from '../../ui/pixel-text.ts';
import { playerLink } from '../../ui/player-link.ts';
import { describeFailure } from '../../ui/refusal-words.ts';
import { kit, NARROW, SMALL, titledPage } from '../../ui/styles.ts';
import { clockText, GOAL_WORDS, MODE_WORDS, RULESET_WORDS } from '../../ui/wording.ts';
import { avatar, avatarStyles } from './avatar.ts';
import { resultText, runDetails, titleOf } from './leaderboard-words.ts';
import { pager, replayLink, winsAndLosses } from './list-parts.ts';
import { matchListStyles, renderMatch } from './match-list.ts';
import { loadRoute, type Answer } from '../../app/store/api.ts';
import { raise } from '../../app/store/intent.ts';

const LISTS: readonly Option<string>[] = [
  ...LEADERBOARD_NAMES.map((name): Option<string> => [name, titleOf(name)]),
  ['duels', 'Duels'],
  ['matches', 'Matches'],
  ['rounds', 'Recent'],
];

type Period = 'all' | 'week';

const PERIODS: readonly Option<Period>[] = [
  ['all', 'All time'],
  ['week', 'This week'],
];

type Row = ScoreRow | DuelRow | RecentMatch | RecentRound;

/** The leaderboards, the duel records, and the recent matches and rounds. */
@customElement('rt-scores')
export class Scores extends LitElement {
  static override styles = [
    kit,
    titledPage,
    avatarStyles,
    matchListStyles,
    css`
      .tabs {
        gap: 0.3rem;
      }
      .tabs button {
        flex: auto;
        min-height: 2.2rem;
      }
      select {
        display: none;
      }
      .panel {
        overflow-y: auto;
      }
      ol {
        display: grid;
        grid: repeat(10, auto) / auto-flow minmax(0, 1fr);
        gap: 0.25rem 1.5rem;
      }
      li.row {
        min-height: 2.55rem;
        padding: 0 0.4rem 0 0.7rem;
        background: var(--well);
      }
      .names {
        overflow-wrap: anywhere;
      }
      .rank {
        flex: none;
        min-width: 1.7rem;
        color: var(--muted);
      }
      .first .rank,
      .first .result {
        color: var(--gold);
      }
      .empty {
        margin: auto;
        text-align: center;
      }
      footer {
        flex-wrap: wrap;
        justify-content: center;
      }
      .periods {
        gap: 0.3rem;
        margin-right: auto;
      }
      @media ${SMALL} {
        .tabs {
          display: none;
        }
        select {
          display: block;
        }
        ol {
          grid: none / minmax(0, 1fr);
        }
      }
      @media ${NARROW} {
        .detail {
          display: none;
        }
        .periods,
        .periods button {
          flex: 1 100%;
        }
      }
    `,
  ];

  /** As the address names it, so it may be no list at all. */
  @property({ attribute: false }) list: string | null = null;
  @property({ attribute: false }) period: Period = 'all';
  @state() private page = 1;
  private readonly rows = loadRoute<Paged<Row>>(this, () => {
    const { shownList, period, page } = this;
    const isLeaderboard = LEADERBOARD_NAMES.includes(shownList);
    const query = `page=${page}${this.hasWeeks ? `&period=${period}` : ''}`;
    return isLeaderboard ? `scores?board=${shownList}&${query}` : `${shownList}?${query}`;
  });

  private get shownList(): string {
    return LISTS.find(([name]) => name === this.list)?.[0] ?? 'classic';
  }

  private get hasWeeks(): boolean {
    return this.shownList === 'duels' || LEADERBOARD_NAMES.includes(this.shownList);
  }

  private get isWeekly(): boolean {
    return this.hasWeeks && this.period === 'week';
  }

  private show(list: string, period: Period): void {
    [this.list, this.period, this.page] = [list, period, 1];
    const path = `/-/scores?board=${list}${period === 'week' ? '&period=week' : ''}`;
    raise(this, { type: 'replace-address', path });
  }

  override render(): TemplateResult {
    const { page } = this;
    const answer = this.rows.render({ complete: (loaded) => loaded });
    const choose = (list: string): void => this.show(list, this.period);
    const choosePeriod = (period: Period): void => this.show(this.shownList, period);
    return html`${pageHeader('Scores', dropDown('List', LISTS, this.shownList, choose))}
      <nav class="tabs row">${tabs(LISTS, this.shownList, choose)}</nav>
      <section class="panel column grow" tabindex="0" aria-label="Results">
        ${this.isWeekly ? html`<small>Since Monday, 00:00 UTC</small>` : ''}
        ${answer ? this.renderRows(answer) : ''}
      </section>
      <footer class="row">
        ${this.hasWeeks ? html`<span class="periods row">${tabs(PERIODS, this.period, choosePeriod)}</span>` : ''}
        ${pager(page, answer?.ok === true && answer.value.hasMore, (to) => (this.page = to))}
      </footer>`;
  }

  private renderRows(answer: Answer<Paged<Row>>): TemplateResult {
    if (!answer.ok) {
      return html`<p class="empty error" role="alert">
        No scores. ${describeFailure(answer)}
        <button class="slim" @click=${() => this.rows.run()}>Try again</button>
      </p>`;
    }
    const { results } = answer.value;
    if (results.length === 0)
      return html`<p class="empty muted">Nothing here yet. Play a round and be the first.</p>`;
    return html`<ol>
      ${results.map((row) => ('rank' in row ? this.renderRanked(row) : 'match' in row ? renderMatch(row) : renderRound(row)))}
    </ol>`;
  }

  private renderRanked(row: ScoreRow | DuelRow): TemplateResult {
    const list = this.shownList;
    const figures =
      'wins' in row
        ? winsAndLosses(row)
        : html`<small class="detail">${runDetails(list, row)}</small>
            ${pixels(resultText(list, row), 'result')} ${replayLink(row.replayId, row.displayName)}`;
    return html`<li class="row ${row.rank === 1 ? 'first' : ''}">
      ${pixels(row.rank, 'rank')}${avatar(row.displayName)}<b class="grow names"
        >${playerLink(row, 'wins' in row ? undefined : list)}</b
      >${figures}
    </li>`;
  }
}

function renderRound({
  mode,
  ruleset,
  goal,
  players,
  winner,
  timeMs,
  date,
  replayId,
}: RecentRound): TemplateResult {
  const [first, second] = players;
  const name = first?.displayName ?? '';
  const against =
    players.length > 2 ? `${players.length - 1} others` : second && playerLink(second);
  const when = new Date(date).toLocaleString([], { dateStyle: 'short', timeStyle: 'short' });
  return html`<li class="row">
    ${avatar(name)}
    <span class="grow names"
      ><b>${first && playerLink(first)}</b>
      ${against ? html`${winner ? 'beat' : players.length > 2 ? 'played' : 'drew with'} ${against}` : `scored ${first?.score}`}</span
    >
    <small title=${when}>
      ${(goal === 'endless' ? MODE_WORDS[mode] : GOAL_WORDS[goal]).name}
      <span class="detail">· ${RULESET_WORDS[ruleset].name} · ${clockText(timeMs)}</span>
    </small>
    ${replayLink(replayId, name)}
  </li>`;
}
