import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { LazyParts } from './lazy-parts.ts';
import { picture, pictureStyles } from './picture.ts';

const PIECES = ['.T. TTT', 'I I I I', '.SS SS.', 'OO OO', 'J.. JJJ', '.Z ZZ Z.', 'L. L. LL'];
const DROPS = 16;
const LOADERS = { floor: () => import('./floor.ts') };

/** The rain of pieces behind every screen, and the floor on which the menu stands. */
@customElement('rt-backdrop')
export class Backdrop extends LitElement {
  static override styles = [
    pictureStyles,
    css`
      :host {
        position: absolute;
        inset: 0;
        contain: strict;
        pointer-events: none;
      }
      .drop {
        position: absolute;
        top: -8rem;
        opacity: 0.16;
        animation: fall linear infinite;
      }
      /* Behind a round the rain is faint and still. Even a paused animation would cost a layer. */
      :host([calm]) .drop {
        top: var(--fallen);
        opacity: 0.04;
        animation-name: none;
      }
      @keyframes fall {
        to {
          transform: translateY(calc(100vh + 8rem));
        }
      }
      @media (prefers-reduced-motion) {
        .drop {
          animation-play-state: paused;
        }
      }
      /* Across a room, a phone shows whose it is. */
      :host::after {
        content: '';
        position: absolute;
        inset: 0;
        background: linear-gradient(#0000 30%, var(--phone-glow, #0000));
        opacity: 0.3;
      }
    `,
  ];

  @property({ type: Boolean }) floor = false;
  private readonly lazy = new LazyParts(this, LOADERS, () => '');

  override render(): TemplateResult {
    const drops = Array.from({ length: DROPS }, (_, index) => {
      // Multiples of an irrational number never fall into a pattern.
      const scatter = (step: number): number => (index * step) % 1;
      const seconds = 26 + 24 * scatter(0.73);
      const style = `--fallen:${100 * scatter(0.618)}%;left:${(100 * index) / DROPS}%;--cell:calc(var(--edge) * ${6 + (index % 3) * 3});animation-duration:${seconds}s;animation-delay:${-seconds * scatter(0.618)}s`;
      return html`<div class="drop" .style=${style}>
        ${picture(PIECES[index % PIECES.length] ?? '')}
      </div>`;
    });
    return html`${drops}${this.floor ? this.lazy.show('floor', html`<rt-floor></rt-floor>`) : ''}`;
  }
}
