import { css, html, LitElement, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { Run, RunHistory } from '../../../signalling/protocol/api.ts';
import { icon, pixels } from '../../ui/pixel-text.ts';
import { kit } from '../../ui/styles.ts';
import { isByTime, resultText, runDetails } from './leaderboard-words.ts';
import { replayLink } from './list-parts.ts';

/** A name's latest runs on one leaderboard, as a bar each. One of them is picked, and told in full. */
@customElement('rt-run-chart')
export class RunChart extends LitElement {
  static override styles = [
    kit,
    css`
      :host {
        display: flex;
        flex-direction: column;
        gap: 0.4rem;
      }
      .summary {
        flex-wrap: wrap;
        row-gap: 0.2rem;
      }
      .summary rt-text {
        color: var(--gold);
      }
      .chart {
        display: flex;
        flex: 1;
        min-height: 3.5rem;
        padding: 1.2rem 0.3rem 0;
        background: var(--well);
        box-shadow: 0 1px var(--line);
      }
      .run {
        display: flex;
        flex: 0 1 3rem;
        flex-direction: column;
        align-items: center;
        justify-content: end;
        min-width: 0;
        color: var(--gold);
        cursor: pointer;
      }
      .run i {
        position: relative;
        width: calc(100% - max(1px, 12%));
        min-height: 2px;
        background: var(--accent);
      }
      .run rt-text {
        position: absolute;
        bottom: calc(100% + 3px);
        left: 50%;
        translate: -50%;
      }
      .best i {
        background: var(--gold);
      }
      .picked {
        background: var(--raised);
        box-shadow: 0 var(--edge) var(--text);
      }
      .axis {
        justify-content: space-between;
      }
      .told {
        gap: 0.4rem;
      }
    `,
  ];

  @property({ attribute: false }) history!: RunHistory;
  @state() private picked = 0;

  override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('history')) this.picked = this.history.runs.length - 1;
  }

  override render(): TemplateResult {
    const { board, rank, count, best, runs } = this.history;
    const figureOf = (run: Run): number => (isByTime(board) ? run.timeMs : run.score);
    const peak = Math.max(1, ...runs.map(figureOf));
    const bar = (run: Run, index: number): TemplateResult => {
      const isBest = run.date === best.date && figureOf(run) === figureOf(best);
      return html`<span
        class="run ${isBest ? 'best' : ''} ${index === this.picked ? 'picked' : ''}"
        @click=${() => (this.picked = index)}
        ><i .style=${`height:${(100 * figureOf(run)) / peak}%`}>${isBest ? icon('♛') : ''}</i></span
      >`;
    };
    const shown =
      runs.length < count
        ? `Last ${runs.length} of ${count} runs`
        : `${count} ${count === 1 ? 'run' : 'runs'}`;
    const results = runs.map((run) => resultText(board, run)).join(', ');
    return html`<p class="summary row">
        <small>Best</small>${pixels(resultText(board, best))}
        <small class="grow">Rank ${rank}</small>${replayLink(best.replayId, 'the best run')}
      </p>
      <div class="chart" role="img" aria-label="In the order played: ${results}">
        ${runs.map(bar)}
      </div>
      <p class="axis row">
        <small>${shown}, oldest first</small>
        <small>${isByTime(board) ? 'Shorter' : 'Taller'} is better</small>
      </p>
      ${this.renderPicked()}`;
  }

  private renderPicked(): TemplateResult | '' {
    const { picked } = this;
    const { board, count, runs } = this.history;
    const run = runs[picked];
    if (!run) return '';
    const title = `Run ${count - runs.length + picked + 1}`;
    // They wrap round, since a button that disabled itself would lose the focus.
    const step = (by: number) => (): void => {
      this.picked = (picked + by + runs.length) % runs.length;
    };
    return html`<div class="told row">
      <button class="slim" @click=${step(-1)}>Earlier</button>
      <button class="slim" @click=${step(1)}>Later</button>
      <p class="grow" role="status">
        ${title}: <b>${resultText(board, run)}</b> <small>${runDetails(board, run)}</small>
      </p>
      ${replayLink(run.replayId, title)}
    </div>`;
  }
}
