import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { colourOf, face, type Look } from '../../../ui/person.ts';
import { picture, pictureStyles } from '../../../ui/picture.ts';
import { pixels } from '../../../ui/pixel-text.ts';
import { badgeStyles, teamBadge, teamLook } from '../../../ui/sides.ts';
import { kit, NARROW } from '../../../ui/styles.ts';

const MOST_FACES = 5;
/** The width of a letter of the pixel font, in its own pixels. */
const LETTER = 6;
/** For the title on the smallest card of each kind: in pixels, or if wide in `--unit`s. */
const ROOM = { wide: 268, narrow: 280, narrowBeside: 220 };
export const CROWN = 'O.O.O OOOOO';

export interface Verdict {
  readonly title: string;
  readonly winners: readonly Look[];
  readonly team: number | null;
}

export function colourOfVerdict({ winners: [first], team }: Verdict): string {
  if (team !== null) return teamLook(team).colour;
  return first ? colourOf(first) : 'var(--player-none)';
}

/**
 * Who has won, in their colour and under a crown. If `compact`, it is one line high. With the class
 * `crowded` it leaves room for many places.
 */
@customElement('rt-verdict')
export class VerdictBanner extends LitElement {
  static override styles = [
    kit,
    badgeStyles,
    pictureStyles,
    css`
      :host {
        --face: calc(var(--unit) * 4);
        --largest: calc(var(--unit) * 3);
        display: block;
        flex: none;
        align-self: stretch;
      }
      .banner {
        position: relative;
        display: flex;
        flex-direction: column;
        gap: 0.8rem;
        align-items: center;
        justify-content: center;
        padding: 0.8rem 0.5rem 1rem;
        color: var(--accent);
      }
      .won {
        color: var(--sprite-tile);
        background: var(--colour);
      }
      .rays {
        position: absolute;
        inset: 0;
        overflow: hidden;
      }
      .rays i {
        position: absolute;
        top: 38%;
        left: 50%;
        width: 120%;
        padding-top: 120%;
        margin: -60%;
        background: repeating-conic-gradient(#fff4 0 10deg, #0000 0 20deg);
        animation: turn 6s ease-out;
      }
      @keyframes turn {
        from {
          transform: rotate(-80deg);
        }
      }
      .winners {
        position: relative;
        display: grid;
        flex: none;
        justify-items: center;
        animation: land 0.5s cubic-bezier(0.3, 1.6, 0.6, 1);
      }
      @keyframes land {
        from {
          transform: scale(0.2);
        }
      }
      .picture {
        --cell: calc(var(--face) * 2px);
        filter: drop-shadow(0 0 1px var(--sprite-tile)) drop-shadow(0 0 1px var(--sprite-tile));
      }
      .faces {
        --scale: var(--face);
        display: flex;
        gap: 0.3rem;
      }
      .several {
        --scale: calc(var(--unit) * 2);
      }
      h1 {
        --scale: clamp(2, var(--wide) * var(--unit) + var(--half), var(--largest));
        position: relative;
        gap: 0.6rem;
        align-items: center;
        min-width: 0;
        color: inherit;
        text-align: center;
      }
      h1 rt-text {
        justify-content: center;
      }
      .badge {
        font-size: 1.6rem;
      }
      :host([compact]) {
        --face: calc(var(--unit) * 2);
        --largest: calc(var(--unit) * 2);
      }
      :host([compact]) .banner {
        flex-direction: row;
        padding: 0.5rem;
      }
      :host([compact]) .banner:not(.won) {
        padding-top: 1.2rem;
      }
      :host([compact]) .several {
        --scale: var(--unit);
      }
      :host([compact]) .picture {
        display: none;
      }
      @media ${NARROW} {
        :host {
          --face: 5;
          --largest: 4;
        }
        h1 {
          --scale: clamp(2, var(--narrow), var(--largest));
        }
        .banner {
          gap: 0.6rem;
          padding-block: 0.6rem;
        }
      }
      /* Sixteen places must fit below it on a small TV, which cannot scroll. */
      @media (min-width: 941px) and (min-height: 501px) and (max-height: 560px) {
        :host(.crowded) {
          --face: 6;
        }
        :host(.crowded) .banner {
          flex-direction: row;
          padding-block: 0.5rem;
        }
        :host(.crowded[compact]) {
          --face: 3;
        }
        :host(.crowded[compact]) .banner {
          padding-block: 0.2rem;
        }
      }
      @media (max-height: 500px) {
        :host {
          --face: 5;
          --largest: 5;
        }
        .banner {
          flex-direction: row;
          padding: 0.4rem;
        }
      }
      @media (max-height: 420px) {
        :host,
        :host([compact]) {
          --face: 3;
          --largest: 3;
        }
        .picture {
          display: none;
        }
        .several {
          --scale: 2;
        }
      }
    `,
  ];

  @property({ attribute: false }) verdict!: Verdict;
  @property({ type: Boolean }) compact = false;

  override render(): TemplateResult {
    const { verdict, compact } = this;
    const { title, winners, team } = verdict;
    const longestWord = Math.max(...title.split(' ').map(({ length }) => length));
    const letters = compact ? title.length : Math.max(longestWord, title.length / 2);
    const fit = (room: number): number => Math.floor(room / (letters * LETTER));
    const scales = `--wide:${fit(ROOM.wide)};--half:${fit(ROOM.wide * 2) % 2};--narrow:${fit(compact ? ROOM.narrowBeside : ROOM.narrow)}`;
    const honours = html`<div class="rays"><i></i></div>
      <div class="winners">
        ${picture(CROWN)}
        <span class="faces ${winners.length > 1 ? 'several' : ''}"
          >${winners.slice(0, MOST_FACES).map(face)}</span
        >
      </div>`;
    return html`<div
      class="banner ${winners.length > 0 ? 'won' : ''}"
      .style=${`--colour:${colourOfVerdict(verdict)};${scales}`}
    >
      ${winners.length > 0 ? honours : ''}
      <h1>${teamBadge(team)}${pixels(title, 'wraps')}</h1>
    </div>`;
  }
}
