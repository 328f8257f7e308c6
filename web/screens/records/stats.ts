import { msg, str } from '@lit/localize';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { Stats, StatsSample } from '../../../signalling/protocol/api.ts';
import { pageHeader } from '../../ui/controls.ts';
import { pixels } from '../../ui/pixel-text.ts';
import { describeFailure } from '../../ui/refusal-words.ts';
import { kit, NARROW, SHORT, SMALL, titledPage } from '../../ui/styles.ts';
import { pollRoute } from '../../app/store/api.ts';
import { formatNumber, plural } from '../../ui/intl.ts';

const REFRESH_MS = 3000;

/** What the server is doing now, and did in each minute of the last hour. */
@customElement('rt-stats')
export class StatsScreen extends LitElement {
  static override styles = [
    kit,
    titledPage,
    css`
      .tiles {
        display: grid;
        grid: auto-flow minmax(0, 1fr) / repeat(3, minmax(0, 1fr));
        gap: var(--gap);
        min-height: 0;
      }
      .panel {
        gap: 0.5rem;
      }
      .value {
        --scale: calc(var(--unit) * 2);
        color: var(--accent);
      }
      h2 {
        color: var(--text);
        font-weight: 600;
      }
      .chart {
        display: flex;
        flex: 1;
        align-items: end;
        justify-content: end;
        background: var(--back);
        box-shadow: 0 1px var(--line);
      }
      .chart i {
        width: calc(100% / 60);
        min-height: 1px;
        background: var(--accent);
      }
      @media ${SMALL} {
        .value {
          --scale: 2;
        }
      }
      @media ${NARROW} {
        .tiles {
          grid-template-columns: repeat(2, minmax(0, 1fr));
        }
      }
      @media ${SHORT} {
        .panel {
          gap: 0.2rem;
        }
      }
    `,
  ];

  private readonly stats = pollRoute<Stats>(this, 'stats', REFRESH_MS);

  override render(): TemplateResult {
    const answer = this.stats.value;
    return html`${pageHeader(msg('Stats'))}
    ${answer?.ok ? renderTiles(answer.value) : answer && html`<p class="panel error" role="alert">${msg('No figures.')} ${describeFailure(answer)}</p>`}`;
  }
}

function renderTiles(stats: Stats): TemplateResult {
  const { history, paths, responseMs, frameLatenessMs } = stats;
  const chart = (key: Exclude<keyof StatsSample, 'date'>): TemplateResult => {
    const peak = Math.max(...history.map((sample) => sample[key]));
    const label = msg(str`Last hour, peak ${formatNumber(peak, Number.isInteger(peak) ? 0 : 1)}`);
    return html`<div class="chart" role="img" aria-label=${label}>
        ${history.map((sample) => html`<i .style=${`height:${(90 * sample[key]) / (peak || 1)}%`}></i>`)}
      </div>
      <small aria-hidden="true">${label}</small>`;
  };
  const tile = (
    accent: string,
    title: string,
    value: string | number,
    more: unknown,
  ): TemplateResult =>
    html`<section class="panel column" .style=${`--accent:var(--${accent})`}>
      <h2>${title}</h2>
      ${pixels(value, 'value')}${more}
    </section>`;
  const minutes = Math.floor(stats.uptimeMs / 60_000);
  const [hours, days] = [Math.floor(minutes / 60), Math.floor(minutes / 1440)];
  const uptime = days < 2 ? msg(str`${hours}h ${minutes % 60}m`) : msg(str`${days} days`);
  const ms = (value: number): string => msg(str`${formatNumber(value, 1)} ms`);
  const { watchers, bots } = stats;
  const now = [
    msg(str`${paths.webrtc} on WebRTC`),
    msg(str`${paths.websocket} on WebSocket`),
    msg(str`${watchers} watching`),
    plural(bots, { one: msg(str`${bots} bot`), other: msg(str`${bots} bots`) }),
  ];
  return html`<div class="tiles grow">
    ${tile(
      'versus',
      msg('Uptime'),
      uptime,
      html`<ul class="muted">
        ${now.map((line) => html`<li>${line}</li>`)}
      </ul>`,
    )}
    ${tile('solo', msg('Players'), stats.players, chart('players'))}
    ${tile('party', msg('Rooms'), stats.rooms, chart('rooms'))}
    ${tile('ten', msg('Rounds played'), stats.roundsPlayed, chart('roundsPlayed'))}
    ${tile('pontrix', msg('Response, p99'), ms(responseMs.p99), chart('responseMs'))}
    ${tile('pontrix', msg('Frame lateness, p99'), ms(frameLatenessMs.p99), chart('frameLatenessMs'))}
  </div>`;
}
