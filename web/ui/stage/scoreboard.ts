import { msg, str } from '@lit/localize';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { FRAMES_PER_SECOND } from '../../../rules/frame.ts';
import { withParts } from '../intl.ts';
import { face, nameOf } from '../person.ts';
import { pixels } from '../pixel-text.ts';
import { badgeStyles, teamBadge } from '../sides.ts';
import { kit, NARROW } from '../styles.ts';
import { RULE_WORDS } from '../wording.ts';
import type { Seat } from './seat.ts';
import { areAttacksDouble, clockOf } from './timing.ts';

const KNOCKOUT_NEWS_FRAMES = 6 * FRAMES_PER_SECOND;
const LEADERS_SHOWN = 3;

/** For those who watch many boards: who leads, the clock, and who has just knocked out whom. */
@customElement('rt-scoreboard')
export class Scoreboard extends LitElement {
  static override styles = [
    kit,
    badgeStyles,
    css`
      :host {
        display: grid;
        grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr);
        gap: 0 1.2rem;
        align-items: center;
        padding: 0 0.6rem;
        font-size: 1.1rem;
        font-weight: 700;
        white-space: nowrap;
      }
      ol.row {
        gap: 1rem;
        overflow: hidden;
      }
      .row {
        gap: 0.35rem;
      }
      .points,
      .double {
        color: var(--gold);
      }
      .clock {
        --scale: calc(var(--unit) * 2);
      }
      p {
        justify-content: end;
        overflow: hidden;
      }
      @media ${NARROW} {
        :host {
          grid-template-columns: minmax(0, 1fr) auto;
          font-size: 0.85rem;
        }
        .clock {
          --scale: 2;
        }
        ol.row {
          gap: 0.6rem;
        }
        .alone {
          grid-area: 1 / 1 / 2 / 3;
          justify-self: center;
        }
        ol {
          grid-area: 1 / 1;
        }
        ol bdi {
          display: none;
        }
        p {
          grid-column: span 2;
          justify-content: center;
        }
        rt-face {
          --scale: 1;
        }
      }
    `,
  ];

  @property({ attribute: false }) seats: readonly Seat[] = [];

  override render(): TemplateResult | '' {
    const { seats } = this;
    // A field's clock stops when it ends.
    const [latest] = seats.toSorted((a, b) => b.frame - a.frame);
    if (!latest) return '';
    const isDouble = areAttacksDouble(latest);
    const rule = isDouble ? msg('Attacks count double') : RULE_WORDS[latest.rule].name;
    const leaders = leadersAmong(seats);
    return html`<ol class="row" aria-label=${msg('Leaders')}>
        ${leaders.map(renderLeader)}
      </ol>
      ${pixels(clockOf(latest)[1], `clock ${isDouble ? 'double' : ''} ${leaders[0] ? '' : 'alone'}`)}
      <p class="row">
        ${renderKnockout(seats, latest.frame) || html`<span class=${isDouble ? 'double' : 'muted'}>${rule}</span>`}
      </p>`;
  }
}

/** One seat for each team, or the best few players. Last standing has no points to lead by. */
function leadersAmong(seats: readonly Seat[]): Seat[] {
  const sides = seats
    .toSorted((a, b) => a.place - b.place)
    .filter(({ referee }) => referee.counts)
    .filter(
      ({ setup: { team } }, index, all) =>
        team === null || index === all.findIndex(({ setup }) => setup.team === team),
    );
  return sides[0]?.setup.team === null ? sides.slice(0, LEADERS_SHOWN) : sides;
}

function renderLeader(seat: Seat): TemplateResult {
  const who = teamBadge(seat.setup.team, true) || html`${face(seat)}${nameOf(seat)}`;
  return html`<li class="row">${who}<span class="points">${seat.sidePoints}</span></li>`;
}

function renderKnockout(seats: readonly Seat[], frame: number): unknown {
  const fellAt = ({ field }: Seat): number => field.falls.at(-1)?.frame ?? -Infinity;
  const [victim] = seats
    .filter((seat) => seat.knockedOutBy && frame - fellAt(seat) < KNOCKOUT_NEWS_FRAMES)
    .sort((a, b) => fellAt(b) - fellAt(a));
  const by = victim?.knockedOutBy;
  if (!by) return '';
  return withParts(
    (winner, loser) => msg(str`${winner} knocked out ${loser}`),
    html`${face(by)}${nameOf(by)}`,
    html`${face(victim)}${nameOf(victim)}`,
  );
}
