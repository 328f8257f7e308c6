import { msg, str } from '@lit/localize';
import { css, html, type TemplateResult } from 'lit';
import type { DuelRow, ScoreRow } from '../../../signalling/protocol/api.ts';
import { pixels } from '../../ui/pixel-text.ts';
import { playerLink } from '../../ui/player-link.ts';
import { NARROW, SHORT } from '../../ui/styles.ts';
import { avatar } from './avatar.ts';
import { resultText, runDetails } from './leaderboard-words.ts';
import { replayLink, winsAndLosses } from './list-parts.ts';

type Row = ScoreRow | DuelRow;

/** The blocks of each step of the podium: gold, silver and bronze. */
const STEPS = ['O', 'G', 'L'];
const BLOCKS_ACROSS = 8;

export const rankingStyles = css`
  .podium {
    --cell: calc(var(--unit) * 12px);
    display: flex;
    flex: none;
    gap: var(--edge);
    align-items: flex-end;
    justify-content: center;
  }
  .podium li {
    display: grid;
    width: calc(var(--cell) * ${BLOCKS_ACROSS});
    justify-items: center;
    text-align: center;
  }
  .podium li:nth-child(2) {
    order: -1;
  }
  .podium rt-avatar {
    --scale: calc(var(--unit) * 2);
    order: -3;
  }
  .podium .names {
    order: -2;
    margin: 0.15rem 0;
    line-height: 1.15;
  }
  .blocks {
    display: flex;
    order: -1;
  }
  .figures,
  .step-rank {
    display: flex;
    gap: 0.2rem 0.4rem;
    align-items: center;
    justify-content: center;
    width: 100%;
    background: var(--back);
  }
  .step-rank {
    --scale: calc(var(--unit) + 1);
    height: calc(2.2rem + var(--rise) * 0.9rem);
  }
  .figures {
    flex-wrap: wrap;
    align-content: center;
    height: 3.3rem;
  }
  .figures .detail {
    flex: 100%;
    order: 1;
  }
  .podium li:first-child rt-text {
    color: var(--gold);
  }
  .vacant .blocks {
    opacity: 0.25;
  }
  .rank {
    flex: none;
    min-width: 1.7rem;
    color: var(--muted);
  }
  @media ${NARROW} {
    .podium {
      --cell: 12px;
    }
    .figures {
      height: 3.8rem;
    }
    .podium .names {
      font-size: 0.9rem;
    }
    .podium .tally {
      white-space: normal;
    }
    .detail {
      display: none;
    }
  }
  @media ${SHORT} {
    .podium rt-avatar {
      --scale: var(--unit);
    }
  }
`;

/** A page of a leaderboard, or of the duels. The first has its top three on a podium. */
export function renderRanking(list: string, rows: readonly Row[], page: number): TemplateResult {
  const rest = page === 1 ? rows.slice(STEPS.length) : rows;
  const steps = STEPS.map((_, index) => renderStep(list, rows[index], index));
  return html`${
      page === 1
        ? html`<ol class="podium">
            ${steps}
          </ol>`
        : ''
    }
    <ol class="rows">
      ${rest.map(
        (row) =>
          html`<li class="row">
            ${pixels(row.rank, 'rank')}${avatar(row.displayName)}
            <span class="grow names">${nameIn(list, row)}</span>${figuresOf(list, row)}
          </li>`,
      )}
    </ol>`;
}

function renderStep(list: string, row: Row | undefined, index: number): TemplateResult {
  const blocks = Array.from(
    { length: BLOCKS_ACROSS },
    () => html`<i class="cell ${STEPS[index]}"></i>`,
  );
  return html`<li
    class=${row ? '' : 'vacant'}
    aria-hidden=${!row}
    .style=${`--rise:${STEPS.length - 1 - index}`}
  >
    <span class="blocks">${blocks}</span>
    <span class="step-rank">${pixels(row?.rank ?? '-')}</span>
    ${row && html`${avatar(row.displayName)}<span class="names">${nameIn(list, row)}</span>`}
    <span class="figures">${row && figuresOf(list, row)}</span>
  </li>`;
}

function nameIn(list: string, row: Row): TemplateResult {
  return playerLink(row, 'wins' in row ? undefined : list);
}

function figuresOf(list: string, row: Row): TemplateResult {
  if ('wins' in row) return winsAndLosses(row);
  return html`<small class="detail">${runDetails(list, row)}</small>
    ${pixels(resultText(list, row))}
    ${replayLink(row.replayId, msg(str`Replay of ${row.displayName}`))}`;
}
