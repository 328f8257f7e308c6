import { msg, str } from '@lit/localize';
import { css, html, LitElement, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { Run, RunHistory } from '../../../signalling/protocol/api.ts';
import { icon, pixels } from '../../ui/pixel-text.ts';
import { kit } from '../../ui/styles.ts';
import { isByTime, resultText, runDetails } from './leaderboard-words.ts';
import { replayLink } from './list-parts.ts';
import { plural } from '../../ui/intl.ts';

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
      .summary > rt-text {
        --scale: calc(var(--unit) + 1);
        color: var(--gold);
      }
      .chart {
        display: flex;
        flex: 1;
        min-height: 3.5rem;
        padding: 1.2rem 0.3rem 0;
        background: var(--back);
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
        background: repeating-linear-gradient(0deg, #0004 0 var(--edge), #0000 0 1rem) var(--accent);
      }
      .run rt-text {
        position: absolute;
        bottom: calc(100% + 3px);
        left: 50%;
        transform: translateX(-50%);
      }
      .best i {
        background-color: var(--gold);
      }
      .picked {
        background: var(--line);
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
    const { board: leaderboard, rank, count, best, runs } = this.history;
    const figureOf = (run: Run): number => (isByTime(leaderboard) ? run.timeMs : run.score);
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
        ? msg(str`Last ${runs.length} of ${count} runs, oldest first`)
        : plural(count, {
            one: msg(str`${count} run`),
            other: msg(str`${count} runs, oldest first`),
          });
    const results = runs.map((run) => resultText(leaderboard, run)).join(', ');
    return html`<p class="summary row">
        <small>${msg('Best')}</small>${pixels(resultText(leaderboard, best))}
        <small class="grow">${msg(str`Rank ${rank}`)}</small
        >${replayLink(best.replayId, msg('Replay of the best run'))}
      </p>
      <div class="chart" role="img" aria-label=${msg(str`In the order played: ${results}`)}>
        ${runs.map(bar)}
      </div>
      <p class="axis row">
        <small>${shown}</small>
        <small>${isByTime(leaderboard) ? msg('Shorter is better') : msg('Taller is better')}</small>
      </p>
      ${this.renderPicked()}`;
  }

  private renderPicked(): TemplateResult | '' {
    const { picked } = this;
    const { board: leaderboard, count, runs } = this.history;
    const run = runs[picked];
    if (!run) return '';
    const number = count - runs.length + picked + 1;
    // They wrap round, since a button that disabled itself would lose the focus.
    const step = (by: number) => (): void => {
      this.picked = (picked + by + runs.length) % runs.length;
    };
    return html`<div class="told row">
      <button class="slim" aria-label=${msg('Earlier')} @click=${step(-1)}>${icon('⏮')}</button>
      <button class="slim" aria-label=${msg('Later')} @click=${step(1)}>${icon('⏭')}</button>
      <p class="grow" role="status">
        ${msg(str`Run ${number}:`)} <b>${resultText(leaderboard, run)}</b>
        <small>${runDetails(leaderboard, run)}</small>
      </p>
      ${replayLink(run.replayId, msg(str`Replay of run ${number}`))}
    </div>`;
  }
}
