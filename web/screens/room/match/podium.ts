import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { MatchState } from '../../../../signalling/protocol/match.ts';
import { face, nameOf } from '../../../ui/person.ts';
import { picture, pictureStyles } from '../../../ui/picture.ts';
import { icon, pixels } from '../../../ui/pixel-text.ts';
import { ordinal } from '../../../ui/sides.ts';
import { kit, NARROW, SHORT, SMALL } from '../../../ui/styles.ts';
import { tableOf, type Entry } from './table.ts';

/** The steps, highest first, as pictures of blocks. */
const STEPS = ['OOOOO OOOOO OOOOO OOOOO', 'IIIII IIIII IIIII', 'LLLLL LLLLL'];
/** More than these on one step are drawn small. */
const ROOMY_STEP = 2;

/** The best three places of a finished match on steps of blocks, and everyone else below. */
@customElement('rt-podium')
export class Podium extends LitElement {
  static override styles = [
    kit,
    pictureStyles,
    css`
      :host {
        --cell: round(2.1rem, 1px);
        --face: calc(var(--unit) * 3);
        display: grid;
        gap: var(--gap);
        justify-items: center;
      }
      .steps {
        display: flex;
        align-items: end;
      }
      .step {
        display: grid;
        gap: 0.3rem;
        justify-items: center;
        width: calc(var(--cell) * 5);
        animation: rise var(--slow) calc(var(--slow) * (2 - var(--step))) ease-out backwards;
      }
      .step:nth-child(2) {
        order: -1;
      }
      @keyframes rise {
        from {
          opacity: 0;
          translate: 0 1rem;
        }
      }
      .people {
        display: flex;
        flex-wrap: wrap;
        gap: 0.2rem 0.4rem;
        justify-content: center;
        width: 100%;
      }
      .person {
        --scale: var(--face);
        display: grid;
        justify-items: center;
        font-size: 1.15rem;
        line-height: 1.2;
        overflow-wrap: anywhere;
      }
      .shared .person {
        --scale: max(1, var(--unit) - 1);
        display: flex;
        gap: 0.2rem;
        align-items: center;
        font-size: 0.8rem;
      }
      .crown {
        --scale: calc(var(--unit) * 2);
        color: var(--gold);
      }
      .blocks {
        display: grid;
        place-items: center;
      }
      .blocks > * {
        grid-area: 1 / 1;
      }
      .plaque {
        display: grid;
        gap: 0.1rem;
        justify-items: center;
        padding: 0.35rem 0.5rem 0.1rem;
        line-height: 1.1;
        background: var(--panel);
      }
      .rest {
        gap: 0.2rem 1rem;
      }
      .rest li {
        --scale: max(1, var(--unit) - 1);
        gap: 0.3rem;
      }
      @media ${SMALL} {
        :host {
          --face: 4;
        }
        .person,
        .rest {
          font-size: 0.9rem;
        }
      }
      @media ${SHORT} {
        :host {
          --cell: 26px;
        }
      }
      @media ${NARROW} {
        :host {
          --cell: 21px;
        }
      }
    `,
  ];

  @property({ attribute: false }) match!: MatchState;

  override render(): TemplateResult {
    const table = tableOf(this.match);
    const steps = STEPS.map((_, step) => table.filter(({ place }) => place === step + 1)).filter(
      (entries) => entries.length > 0,
    );
    const rest = table.filter(({ place }) => place > STEPS.length);
    return html`<ol class="steps" aria-label="Podium">
        ${steps.map((entries, step) => this.renderStep(entries, step))}
      </ol>
      <ol class="rest row wrap" aria-label="Further places" ?hidden=${rest.length === 0}>
        ${rest.map(
          (entry) =>
            html`<li class="row">
              <small>${ordinal(entry.place)}</small>${face(entry)}${nameOf(entry)}
            </li>`,
        )}
      </ol>`;
  }

  private renderStep(entries: readonly Entry[], step: number): TemplateResult {
    const { points = 0 } = entries[0] ?? {};
    const { kind } = this.match;
    const unit = `${kind === 'cup' ? 'point' : 'win'}${points === 1 ? '' : 's'}`;
    return html`<li class="step" .style=${`--step:${step}`}>
      ${step === 0 ? html`<span class="crown">${icon('♛')}</span>` : ''}
      <div class="people ${entries.length > ROOMY_STEP ? 'shared' : ''}">
        ${entries.map((entry) => html`<b class="person">${face(entry)}${nameOf(entry)}</b>`)}
      </div>
      <div class="blocks">
        ${picture(STEPS[step] ?? '')}
        <span class="plaque">
          ${pixels(ordinal(step + 1))}${kind === 'bracket' ? '' : html`<small>${points} ${unit}</small>`}
        </span>
      </div>
    </li>`;
  }
}
