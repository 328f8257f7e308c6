import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { PIECE_TYPES } from '../../../../rules/field/piece.ts';

const BLOCKS = 36;
/** Steps of this size never fall into a pattern that the eye finds. */
const GOLDEN = 0.618;

/** One shower of blocks over its parent. Every second block is of `--colour`. */
@customElement('rt-confetti')
export class Confetti extends LitElement {
  static override styles = css`
    :host {
      position: absolute;
      inset: 0;
      pointer-events: none;
      contain: strict;
    }
    i {
      position: absolute;
      top: -2rem;
      width: 0.9rem;
      height: 0.9rem;
      box-shadow:
        inset 0.12rem 0.12rem #fff6,
        inset -0.12rem -0.12rem #0004;
      animation: fall cubic-bezier(0.4, 0.1, 0.8, 0.7);
    }
    @keyframes fall {
      to {
        transform: translate(var(--drift), 110vh) rotate(var(--spin));
      }
    }
    @media (prefers-reduced-motion) {
      :host {
        display: none;
      }
    }
  `;

  override render(): TemplateResult[] {
    return Array.from({ length: BLOCKS }, (_, index) => {
      const [across, lag] = [(index * GOLDEN) % 1, (index * index * GOLDEN) % 1];
      const colour = index % 2 ? '--colour' : `--piece-${PIECE_TYPES[index % PIECE_TYPES.length]}`;
      const style = `left:${across * 100}%;background:var(${colour});--drift:${lag * 8 - 4}rem;
        --spin:${lag * 1200 - 600}deg;animation-duration:${1.8 + lag}s;animation-delay:${index / 24}s`;
      return html`<i .style=${style}></i>`;
    });
  }
}
