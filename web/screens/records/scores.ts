import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { GOALS } from '../../../rules/round/goal.ts';
import { SOLO_LEADERBOARDS, TEN_LEADERBOARD } from '../../../rules/round/leaderboard.ts';
import type {
  DuelRow,
  Paged,
  RecentMatch,
  RecentRound,
  ScoreRow,
} from '../../../signalling/protocol/api.ts';
import { dropDown, link, pageHeader, tabs, type Option } from '../../ui/controls.ts';
import { nameOf } from '../../ui/person.ts';
import { icon, pixels } from '../../ui/pixel-text.ts';
import { describeFailure } from '../../ui/refusal-words.ts';
import { kit, NARROW, SMALL, titledPage } from '../../ui/styles.ts';
import { clockText, GOAL_WORDS, MODE_WORDS, RULESET_WORDS } from '../../ui/wording.ts';
import { avatar, avatarStyles } from './avatar.ts';
import { matchListStyles, renderMatch } from './match-list.ts';
import { loadRoute, type Answer } from '../../app/store/api.ts';
import { raise } from '../../app/store/intent.ts';

const LISTS: readonly Option<string>[] = [
  ...SOLO_LEADERBOARDS.map(({ name, goal, ruleset }): Option<string> => [
    name,
    (goal === 'endless' ? RULESET_WORDS[ruleset] : GOAL_WORDS[goal]).name,
  ]),
  [TEN_LEADERBOARD, MODE_WORDS.ten.name],
  ['duels', 'Duels'],
  ['matches', 'Matches'],
  ['rounds', 'Recent'],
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
        justify-content: center;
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
      }
    `,
  ];

  /** As the address names it, so it may be no list at all. */
  @property({ attribute: false }) list: string | null = null;
  @state() private page = 1;
  private readonly rows = loadRoute<Paged<Row>>(this, () => {
    const { shownList, page } = this;
    const isLeaderboard = !['duels', 'matches', 'rounds'].includes(shownList);
    return isLeaderboard ? `scores?board=${shownList}&page=${page}` : `${shownList}?page=${page}`;
  });

  private get shownList(): string {
    return LISTS.find(([name]) => name === this.list)?.[0] ?? 'classic';
  }

  override render(): TemplateResult {
    const { page } = this;
    const answer = this.rows.render({ complete: (loaded) => loaded });
    const choose = (list: string): void => {
      [this.list, this.page] = [list, 1];
      raise(this, { type: 'replace-address', path: `/-/scores?board=${list}` });
    };
    return html`${pageHeader('Scores', dropDown('List', LISTS, this.shownList, choose))}
      <nav class="tabs row">${tabs(LISTS, this.shownList, choose)}</nav>
      <section class="panel column grow" tabindex="0" aria-label="Results">
        ${answer ? this.renderRows(answer) : ''}
      </section>
      <footer class="row">
        <button class="slim" ?disabled=${page === 1} @click=${() => this.page--}>Previous</button>
        <small>Page ${page}</small>
        <button
          class="slim"
          ?disabled=${!(answer?.ok && answer.value.hasMore)}
          @click=${() => this.page++}
        >
          Next
        </button>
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
    const leaderboard = SOLO_LEADERBOARDS.find(({ name }) => name === this.shownList);
    const isByTime = leaderboard && GOALS[leaderboard.goal].rankedBy === 'time';
    const figures =
      'wins' in row
        ? html`${pixels(row.wins, 'result')}<small>won</small>${pixels(row.losses)}<small
              >lost</small
            >`
        : html`<small class="detail"
              >${leaderboard ? `${row.lines} lines · ` : ''}${new Date(row.date).toLocaleDateString()}</small
            >
            ${pixels(isByTime ? clockText(row.timeMs, true) : row.score, 'result')}
            ${replayLink(row.replayId, row.displayName)}`;
    return html`<li class="row ${row.rank === 1 ? 'first' : ''}">
      ${pixels(row.rank, 'rank')}${avatar(row.displayName)}<b class="grow names">${nameOf(row)}</b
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
  const against = players.length > 2 ? `${players.length - 1} others` : second && nameOf(second);
  const when = new Date(date).toLocaleString([], { dateStyle: 'short', timeStyle: 'short' });
  return html`<li class="row">
    ${avatar(name)}
    <span class="grow names"
      ><b>${first && nameOf(first)}</b>
      ${against ? html`${winner ? 'beat' : players.length > 2 ? 'played' : 'drew with'} ${against}` : `scored ${first?.score}`}</span
    >
    <small title=${when}>
      ${(goal === 'endless' ? MODE_WORDS[mode] : GOAL_WORDS[goal]).name}
      <span class="detail">· ${RULESET_WORDS[ruleset].name} · ${clockText(timeMs)}</span>
    </small>
    ${replayLink(replayId, name)}
  </li>`;
}

function replayLink(replayId: string | null, name: string): TemplateResult | '' {
  const content = html`${icon('▶')}<span class="reader-only">Replay of ${name}</span>`;
  return replayId ? link(`/-/replay/${replayId}`, content, 'button slim') : '';
}
