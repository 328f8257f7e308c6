import { msg } from '@lit/localize';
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
import { loadRoute, type Answer } from '../../app/store/api.ts';
import { raise } from '../../app/store/intent.ts';
import { Selection } from '../../app/store/store.ts';
import { pageHeader, tabs, type Option } from '../../ui/controls.ts';
import { link } from '../../ui/link.ts';
import { picker } from '../../ui/picker.ts';
import { pixels } from '../../ui/pixel-text.ts';
import { describeFailure } from '../../ui/refusal-words.ts';
import { kit, NARROW, SMALL, titledPage } from '../../ui/styles.ts';
import { firstListFor } from './first-list.ts';
import { describeLeaderboard } from './leaderboard-words.ts';
import { emptyList, listStyles, pager } from './list-parts.ts';
import { matchListStyles, renderMatch } from './match-list.ts';
import { rankingStyles, renderRanking } from './ranking.ts';
import { renderRound } from './round-list.ts';

function lists(): Option<string>[] {
  return [
    ...LEADERBOARD_NAMES.map((name): Option<string> => [
      name,
      describeLeaderboard(name).name,
      describeLeaderboard(name).line,
    ]),
    ['duels', msg('Duels'), msg('Wins and losses against other people.')],
    ['matches', msg('Matches'), msg('The latest champions.')],
    ['rounds', msg('Recent'), msg('The latest rounds, to watch again.')],
  ];
}

type Period = 'all' | 'week';
type Row = ScoreRow | DuelRow | RecentMatch | RecentRound;

/** The leaderboards, the duel records, and the recent matches and rounds. */
@customElement('rt-scores')
export class Scores extends LitElement {
  static override styles = [
    kit,
    titledPage,
    listStyles,
    rankingStyles,
    matchListStyles,
    css`
      .body {
        display: grid;
        grid: minmax(0, 1fr) / auto minmax(0, 1fr);
        gap: var(--gap);
        min-height: 0;
      }
      nav.column {
        gap: 0.25rem;
        min-width: 9rem;
      }
      nav .slim {
        flex: 0 1 2.7rem;
        justify-content: flex-start;
        padding: 0 0.8rem;
        font-size: 1rem;
      }
      rt-picker {
        display: none;
      }
      .panel {
        gap: 0.5rem;
        overflow-y: auto;
      }
      .rows {
        columns: 2;
        column-gap: 1rem;
      }
      .rows > li {
        border-bottom: 0.2rem solid var(--panel);
        break-inside: avoid;
      }
      .round small {
        display: block;
      }
      .matches {
        columns: auto;
      }
      footer {
        flex-wrap: wrap;
        justify-content: space-between;
      }
      .periods {
        gap: 0.3rem;
      }
      @media ${SMALL} {
        .body {
          grid: auto minmax(0, 1fr) / minmax(0, 1fr);
        }
        nav.column,
        .about {
          display: none;
        }
        rt-picker {
          --picker-lines: none;
          display: grid;
        }
      }
      @media ${NARROW} {
        .rows {
          columns: auto;
        }
        footer > *,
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
  private readonly saved = new Selection(this, ({ saved }) => saved);
  private readonly rows = loadRoute<Paged<Row>>(this, () => {
    const { shownList, period, page } = this;
    const isLeaderboard = LEADERBOARD_NAMES.includes(shownList);
    const query = `page=${page}${this.hasWeeks ? `&period=${period}` : ''}`;
    return isLeaderboard ? `scores?board=${shownList}&${query}` : `${shownList}?${query}`;
  });

  private get shownList(): string {
    const names = lists().map(([name]) => name);
    return names.find((name) => name === this.list) ?? firstListFor(this.saved.value, names);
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
    const options = lists();
    const [, title = '', line] = options.find(([name]) => name === this.shownList) ?? [];
    const periods: Option<Period>[] = [
      ['all', msg('All time')],
      ['week', msg('This week')],
    ];
    return html`${pageHeader(msg('Scores'))}
      <div class="body grow">
        <nav class="column">${tabs(options, this.shownList, choose)}</nav>
        ${picker(msg('List'), options, this.shownList, choose)}
        <section class="panel column" tabindex="0" aria-label=${msg('Results')}>
          <div class="about row">
            <h2>${pixels(title)}</h2>
            <small>${line}</small>
          </div>
          ${answer ? this.renderRows(answer) : ''}
        </section>
      </div>
      <footer class="row">
        <span class="periods row"
          >${this.hasWeeks ? tabs(periods, this.period, choosePeriod) : ''}</span
        >
        ${this.isWeekly ? html`<small>${msg('Since Monday, 00:00 UTC')}</small>` : ''}
        ${pager(page, answer?.ok === true && answer.value.hasMore, (to) => (this.page = to))}
      </footer>`;
  }

  private renderRows(answer: Answer<Paged<Row>>): TemplateResult {
    if (!answer.ok) {
      return html`<p class="empty error" role="alert">
        ${msg('No scores.')} ${describeFailure(answer)}
        <button class="slim" data-action="try-again" @click=${() => this.rows.run()}>
          ${msg('Try again')}
        </button>
      </p>`;
    }
    const { results, page } = answer.value;
    const { shownList } = this;
    if (results.length === 0) {
      const play = link(shownList === 'ten' ? '/-/ten' : '/', msg('Play'), 'button main');
      return emptyList(msg('Nothing here yet. Play a round and be the first.'), play);
    }
    const ranked = results.filter((row) => 'rank' in row);
    if (ranked.length > 0) return renderRanking(shownList, ranked, page);
    return html`<ol class="rows ${shownList}">
      ${results.map((row) => ('match' in row ? renderMatch(row) : 'mode' in row ? renderRound(row) : ''))}
    </ol>`;
  }
}
