import { msg, str } from '@lit/localize';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { RoomState } from '../../../../signalling/protocol/events.ts';
import type { MatchState } from '../../../../signalling/protocol/match.ts';
import { findMember } from '../../../app/store/roles.ts';
import { Size } from '../../../ui/controllers.ts';
import { plural } from '../../../ui/intl.ts';
import { colourOf, face, nameOf } from '../../../ui/person.ts';
import { picture, pictureStyles } from '../../../ui/picture.ts';
import { pixels } from '../../../ui/pixel-text.ts';
import { ordinal } from '../../../ui/sides.ts';
import { cellStyle } from '../../../ui/stage/layout.ts';
import { kit } from '../../../ui/styles.ts';
import { CROWN } from '../result/verdict.ts';
import { countWins } from '../room-words.ts';
import { tableOf, type Entry } from './table.ts';

/** The steps, highest first. Each is made of whole pieces. */
const STEPS = [
  ['IIIILOOJ', 'ZZLLLOOJ', 'JZZLLLJJ', 'JJJLIIII'],
  ['ZZLLJJSS', 'JZZLJSSL', 'JJJLJLLL'],
  ['LLLJJJOO', 'LIIIIJOO'],
] as const;
/** In cells: three steps, and the highest with its champion. */
const PODIUM = { width: 24.6, height: 10.5 };
/** More than these on one step are drawn small, and their names are left to the awards. */
const ROOMY_STEP = 2;

/** The best three places of a finished match, on steps of blocks that fall into place. */
@customElement('rt-podium')
export class Podium extends LitElement {
  static override styles = [
    kit,
    pictureStyles,
    css`
      :host {
        display: grid;
        place-content: end center;
        contain: size;
      }
      .steps {
        display: flex;
        gap: calc(var(--cell) * 0.3);
        align-items: flex-end;
      }
      /* The lowest step is built first, and the champion lands last. */
      .step {
        --built: calc((2 - var(--step)) * 0.35s);
        position: relative;
        display: grid;
        justify-items: center;
        width: calc(var(--cell) * 8);
      }
      .step:nth-child(2) {
        order: -1;
      }
      .step:first-child::before {
        content: '';
        position: absolute;
        inset: 0 0 calc(var(--cell) * 4);
        background: linear-gradient(#0000, var(--colour));
        opacity: 0.35;
        clip-path: polygon(32% 0, 68% 0, 100% 100%, 0 100%);
        animation: light 0.6s 1.3s backwards;
      }
      @keyframes light {
        from {
          opacity: 0;
        }
      }
      @keyframes drop {
        from {
          opacity: 0;
          transform: translateY(calc(var(--cell) * -4));
        }
      }
      .people {
        position: relative;
        display: flex;
        flex-wrap: wrap;
        gap: 0 0.3rem;
        align-items: flex-end;
        justify-content: center;
        width: 100%;
        animation: drop 0.3s calc(var(--built) + 0.5s) ease-in backwards;
      }
      .person {
        --scale: var(--face);
        display: grid;
        flex: 1;
        gap: calc(var(--cell) / 8);
        justify-items: center;
        font-size: max(11px, var(--cell) * 0.8);
        line-height: 1.05;
        overflow-wrap: anywhere;
      }
      .pair .person {
        font-size: max(10px, var(--cell) * 0.55);
      }
      .crowd .person {
        --scale: var(--dot);
        flex: none;
      }
      .person > .picture {
        --cell: calc(var(--face) * 2px);
        margin-bottom: calc(var(--face) * -0.4px);
      }
      .points {
        display: block;
        font-size: max(10px, 0.7em);
        color: var(--gold);
      }
      .points.muted {
        color: var(--muted);
      }
      .blocks {
        display: grid;
        place-items: center;
      }
      .blocks > * {
        grid-area: 1 / 1;
      }
      .course {
        animation: drop 0.2s calc(var(--built) + var(--course) * 0.1s) ease-in backwards;
      }
      .plaque {
        --scale: var(--numeral);
        position: relative;
        display: flex;
        padding: calc(var(--numeral) * 2px) calc(var(--numeral) * 1px) calc(var(--numeral) * 2px)
          calc(var(--numeral) * 2px);
        background: var(--panel);
        box-shadow: 0 0 0 calc(var(--cell) / 10) var(--shadow);
        animation: light 0.3s calc(var(--built) + 0.5s) backwards;
      }
      @media (prefers-reduced-motion) {
        .step:first-child::before {
          animation: none;
        }
      }
    `,
  ];

  @property({ attribute: false }) match!: MatchState;
  @property({ attribute: false }) room!: RoomState;
  private readonly size = new Size(this);

  override render(): TemplateResult {
    const { width, height } = this.size;
    const cell = Math.max(4, Math.floor(Math.min(width / PODIUM.width, height / PODIUM.height)));
    const scale = (cells: number): number => Math.max(1, Math.floor(cell * cells));
    const table = tableOf(this.match);
    const steps = STEPS.map((rows, step) => {
      const entries = table.filter(({ place }) => place === step + 1);
      return this.renderStep(entries, rows);
    });
    const style = `${cellStyle(cell)}--face:${scale(0.27)};--numeral:${scale(0.12)};--dot:${scale(0.12)}`;
    return html`<ol class="steps" aria-label=${msg('Podium')} .style=${style}>
      ${steps}
    </ol>`;
  }

  private renderStep(entries: readonly Entry[], rows: readonly string[]): TemplateResult | '' {
    const [first] = entries;
    if (!first) return '';
    const isCrowd = entries.length > ROOMY_STEP;
    const points = html`<span class="points">${this.countPoints(first)}</span>`;
    const people = entries.map(
      (entry) =>
        html`<b class="person"
          ><span class=${isCrowd ? 'reader-only' : ''}
            >${nameOf(entry)}${points}${this.renderAbsence(entry)}</span
          >${entry.place === 1 && !isCrowd ? picture(CROWN) : ''}${face(entry)}</b
        >`,
    );
    const courses = rows.map(
      (row, index) =>
        html`<div class="course" .style=${`--course:${rows.length - index}`}>${picture(row)}</div>`,
    );
    return html`<li class="step" .style=${`--step:${first.place - 1};--colour:${colourOf(first)}`}>
      <div class="people ${isCrowd ? 'crowd' : entries.length > 1 ? 'pair' : ''}">${people}</div>
      <div class="blocks">
        <div>${courses}</div>
        <span class="plaque">${pixels(ordinal(first.place))}</span>
      </div>
    </li>`;
  }

  /** It explains how someone with more points can stand below the champion. */
  private renderAbsence({ id }: Entry): TemplateResult | '' {
    if (findMember(this.room, id)) return '';
    return html`<span class="points muted"
      >${msg('left', { desc: 'After a player’s name: they have left the room' })}</span
    >`;
  }

  private countPoints({ points }: Entry): string {
    const { kind } = this.match;
    if (kind !== 'cup') return kind === 'bracket' ? '' : countWins(points);
    return plural(points, { one: msg(str`${points} point`), other: msg(str`${points} points`) });
  }
}
