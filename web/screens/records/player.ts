import { msg, str } from '@lit/localize';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { DuelRow, Paged, Progress } from '../../../signalling/protocol/api.ts';
import { loadRoute } from '../../app/store/api.ts';
import { raise } from '../../app/store/intent.ts';
import type { Option } from '../../ui/controls.ts';
import { link } from '../../ui/link.ts';
import { nameOf } from '../../ui/person.ts';
import { icon, pixels } from '../../ui/pixel-text.ts';
import { playerLink, playerPath } from '../../ui/player-link.ts';
import { describeFailure } from '../../ui/refusal-words.ts';
import { kit, NARROW, SMALL, titledPage } from '../../ui/styles.ts';
import { avatar } from './avatar.ts';
import { describeLeaderboard } from './leaderboard-words.ts';
import { emptyList, listStyles, pager, winsAndLosses } from './list-parts.ts';
import './run-chart.ts';
import { withParts } from '../../ui/intl.ts';
import { picker } from '../../ui/picker.ts';

/** One name's page: its runs on each leaderboard, and its duels against each rival. */
@customElement('rt-player')
export class PlayerScreen extends LitElement {
  static override styles = [
    kit,
    titledPage,
    listStyles,
    css`
      h1.grow {
        color: var(--text);
        font-size: 2rem;
        font-weight: 800;
        line-height: 1.1;
        overflow-wrap: anywhere;
      }
      .panels {
        display: grid;
        grid: minmax(0, 1fr) / minmax(0, 3fr) minmax(0, 2fr);
        gap: var(--gap);
        min-height: 0;
        max-height: 40rem;
      }
      .runs {
        --accent: var(--pontrix);
      }
      header rt-avatar {
        --scale: calc(var(--unit) + 1);
      }
      rt-picker {
        --picker-height: 2.4rem;
        width: min(65%, 15rem);
      }
      .heading {
        min-height: 2.4rem;
      }
      ol {
        gap: 0.25rem;
        overflow-y: auto;
      }
      li.row {
        position: relative;
        flex: none;
        min-height: 2.55rem;
        padding-bottom: 3px;
      }
      .share {
        position: absolute;
        inset: auto 0 0;
        height: 3px;
        background: linear-gradient(90deg, var(--good) var(--won), var(--red) 0);
      }
      @media ${SMALL} {
        h1.grow {
          font-size: 1.3rem;
        }
        .panels {
          max-height: none;
        }
      }
      @media ${NARROW}, (orientation: portrait) {
        .panels {
          grid: minmax(0, 3fr) minmax(0, 2fr) / minmax(0, 1fr);
        }
      }
    `,
  ];

  /** Both as the address gives them, so they may name nothing. Another name takes another element. */
  @property({ attribute: false }) name = '';
  @property({ attribute: false }) board: string | null = null;
  @state() private page = 1;
  private readonly progress = loadRoute<Progress>(this, () => `progress?${this.query}`);
  private readonly rivals = loadRoute<Paged<DuelRow>>(
    this,
    () => `rivals?${this.query}&page=${this.page}`,
  );

  private get query(): string {
    return `name=${encodeURIComponent(this.name)}`;
  }

  override render(): TemplateResult {
    const answer = this.progress.value;
    const title = answer?.ok ? nameOf(answer.value) : msg('Player');
    return html`<header class="row">
        ${link('/-/scores', html`${icon('◀')} ${msg('Scores')}`)}
        ${answer?.ok ? avatar(answer.value.displayName) : ''}
        <h1 class="grow">${title}</h1>
      </header>
      ${answer?.ok ? html`<div class="panels grow">${this.renderRuns(answer.value)}${this.renderDuels(answer.value)}</div>` : ''}
      ${answer?.ok === false ? html`<p class="panel error" role="alert">${msg('No records.')} ${describeFailure(answer)}</p>` : ''}`;
  }

  private renderRuns({ displayName, boards }: Progress): TemplateResult {
    const [mostPlayed] = boards.toSorted((a, b) => b.count - a.count);
    const shown = boards.find(({ board }) => board === this.board) ?? mostPlayed;
    const options = boards.map(({ board }): Option<string> => [
      board,
      describeLeaderboard(board).name,
    ]);
    const choose = (board: string): void =>
      raise(this, { type: 'replace-address', path: playerPath(displayName, board) });
    return html`<section class="runs panel column">
      <div class="heading row">
        <h2 class="grow">${pixels(msg('Runs'))}</h2>
        ${shown ? picker(msg('Leaderboard'), options, shown.board, choose) : ''}
      </div>
      ${shown ? html`<rt-run-chart class="grow" .history=${shown}></rt-run-chart>` : emptyList(msg('No ranked runs yet.'))}
    </section>`;
  }

  private renderDuels(progress: Progress): TemplateResult {
    return html`<section class="panel column">
      <div class="heading row">
        <h2 class="grow">${pixels(msg('Duels'))}</h2>
        ${winsAndLosses(progress)}
      </div>
      ${this.renderRivals()}
    </section>`;
  }

  private renderRivals(): TemplateResult | '' {
    const answer = this.rivals.value;
    if (!answer) return '';
    if (!answer.ok) return html`<p class="empty error" role="alert">${describeFailure(answer)}</p>`;
    const { results, page, hasMore } = answer.value;
    if (results.length === 0) return emptyList(msg('No duels against people yet.'));
    return html`<ol class="column grow" tabindex="0" aria-label=${msg('Against each rival')}>
        ${results.map(renderRival)}
      </ol>
      ${pager(page, hasMore, (to) => (this.page = to))}`;
  }
}

function renderRival(rival: DuelRow): TemplateResult {
  const won = (100 * rival.wins) / (rival.wins + rival.losses);
  return html`<li class="row">
    ${avatar(rival.displayName)}<span class="grow names"
      >${withParts((name) => msg(str`vs ${name}`), playerLink(rival))}</span
    >
    ${winsAndLosses(rival)}<i class="share" .style=${`--won:${won}%`}></i>
  </li>`;
}
