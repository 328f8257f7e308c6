import { msg, str } from '@lit/localize';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { framesToMs } from '../../../rules/frame.ts';
import type { ReplaySeat, RoundReplay } from '../../../rules/replay/format.ts';
import { historyOf, type SeatHistory } from '../../../rules/replay/history.ts';
import type { Track } from '../../../rules/replay/playback.ts';
import { colourOf, face, nameOf } from '../../ui/person.ts';
import { kit, NARROW } from '../../ui/styles.ts';
import { clockText } from '../../ui/wording.ts';

export interface PlayedRound {
  readonly replay: RoundReplay;
  readonly tracks: readonly Track[];
}

/** A quad's. In a round with no larger attack, a single row still looks small. */
const LEAST_ATTACK_SCALE = 4;
/** With more seats than this, each has one line of text. */
const ROOMY_SEATS = 4;

/** A lane for each seat, the best placed first: its stack above a line, and its attacks below. */
@customElement('rt-round-graph')
export class RoundGraph extends LitElement {
  static override styles = [
    kit,
    css`
      :host {
        --names: 14rem;
        display: flex;
        flex-direction: column;
        gap: 0.25rem;
        min-height: 0;
        text-align: left;
      }
      ol {
        display: grid;
        flex: 1;
        grid-auto-rows: minmax(auto, 1fr);
        gap: 3px;
        overflow-y: auto;
      }
      li,
      .axis {
        display: grid;
        grid-template-columns: var(--names) minmax(0, 1fr);
      }
      .who {
        --scale: max(1, var(--unit) - 1);
        gap: 0.3rem;
        padding-right: 0.3rem;
        font-size: 0.9rem;
        line-height: 1.15;
        overflow-wrap: anywhere;
      }
      .who small {
        display: block;
      }
      .crowded .who small {
        display: none;
      }
      .plot {
        position: relative;
        display: grid;
        grid: minmax(0, 1fr) / repeat(var(--slices), minmax(0, 1fr));
        min-height: 1.5rem;
        background:
          linear-gradient(var(--line) 0 0) 0 70% / 100% 1px no-repeat,
          var(--well);
      }
      .plot i {
        position: relative;
      }
      .plot i::before,
      .plot i::after {
        content: '';
        position: absolute;
      }
      .plot i::before {
        inset: calc(70% * (1 - var(--stack))) 0 30%;
        background: var(--colour);
        box-shadow: 0 -1px var(--text);
      }
      .plot i::after {
        inset: calc(70% + 1px) 15% calc(29% * (1 - var(--attack)));
        background: var(--text);
      }
      .playing .plot::after {
        content: '';
        position: absolute;
        inset: 0 auto 0 calc((100% - 2px) * var(--position));
        width: 2px;
        background: var(--accent);
      }
      .times {
        grid-column: 2;
        justify-content: space-between;
      }
      .legend {
        gap: 0 1rem;
      }
      @media ${NARROW} {
        :host {
          --names: 7.5rem;
        }
        ol:not(.crowded) li {
          grid-template: auto 1fr / minmax(0, 1fr);
        }
        ol:not(.crowded) + .axis .times {
          grid-column: 1 / -1;
        }
        ol:not(.crowded) .who small {
          display: inline;
        }
        .crowded .who {
          font-size: 0.75rem;
          line-height: 1;
        }
      }
    `,
  ];

  @property({ attribute: false }) round!: PlayedRound;
  /** The frame that a replay is at. */
  @property({ attribute: false }) frame: number | null = null;

  override render(): TemplateResult {
    const { round, frame } = this;
    const frames = Math.max(1, ...round.tracks.map((track) => track.frames));
    const label = msg('Stacks and attacks over time');
    const time = (share: number): TemplateResult =>
      html`<small>${clockText(framesToMs(frames * share))}</small>`;
    return html`<ol
        class="${round.tracks.length > ROOMY_SEATS ? 'crowded' : ''} ${frame === null ? '' : 'playing'}"
        tabindex="0"
        aria-label=${label}
        .style=${`--position:${((frame ?? 0) / frames).toFixed(3)}`}
      >
        ${guard([round, label], () => renderLanes(round))}
      </ol>
      <div class="axis"><p class="times row">${[0, 0.5, 1].map(time)}</p></div>
      <p class="legend row wrap">
        <small>▲ ${msg('Stack, up to the board’s top')}</small><small>▼ ${msg('Attacks')}</small>
      </p>`;
  }
}

function renderLanes({ replay, tracks }: PlayedRound): TemplateResult[] {
  const { seats, sliceCount } = historyOf(tracks);
  const attacks = seats.flatMap(({ slices }) => slices.map(({ attack }) => attack));
  const attackScale = Math.max(LEAST_ATTACK_SCALE, ...attacks);
  const renderLane = (seat: ReplaySeat, { rows, slices }: SeatHistory): TemplateResult => {
    const peak = Math.max(...slices.map(({ stack }) => stack));
    const sent = slices.reduce((sum, { attack }) => sum + attack, 0);
    const summary = msg(str`Peak ${peak} of ${rows} rows · attack ${sent}`);
    const bars = slices.map(
      ({ stack, attack }) =>
        html`<i .style=${`--stack:${stack / rows};--attack:${attack / attackScale}`}></i>`,
    );
    return html`<li>
      <span class="who row"
        >${face(seat)}<span
          ><b>${nameOf(seat)}</b> <small aria-hidden="true">${summary}</small></span
        ></span
      >
      <span
        class="plot"
        role="img"
        aria-label=${summary}
        .style=${`--slices:${sliceCount};--colour:${colourOf(seat)}`}
        >${bars}</span
      >
    </li>`;
  };
  return replay.seats
    .flatMap((seat, index) => (seats[index] ? { seat, history: seats[index] } : []))
    .toSorted((a, b) => a.seat.place - b.seat.place)
    .map(({ seat, history }) => renderLane(seat, history));
}
