import { msg } from '@lit/localize';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { MODE_NAMES } from '../../../rules/round/mode.ts';
import { picture, pictureStyles } from '../../ui/picture.ts';
import { pixels } from '../../ui/pixel-text.ts';
import { kit, NARROW, SHORT, SMALL } from '../../ui/styles.ts';
import { MODE_WORDS } from '../../ui/wording.ts';
import { coloursOf, MODE_PICTURES, type CardName } from './mode-pictures.ts';

const CARDS: readonly CardName[] = [...MODE_NAMES, 'ten'];

/** The modes as a row of cabinets, of which the chosen one is lit. It fires `pick` with a mode. */
@customElement('rt-mode-tabs')
export class ModeTabs extends LitElement {
  static override styles = [
    kit,
    pictureStyles,
    css`
      [role='group'] {
        display: grid;
        grid: auto / auto-flow minmax(0, 1fr);
        gap: var(--gap);
      }
      button {
        --cell: calc(var(--edge) * 7);
        position: relative;
        flex-direction: column;
        gap: 0.5rem;
        justify-content: start;
        margin-bottom: var(--gap);
        padding: 0.4rem 0.4rem 0.6rem;
        line-height: 1.15;
        white-space: normal;
        background: var(--panel);
        box-shadow:
          inset 0 calc(var(--edge) * -2) var(--lamp),
          0 0 0 1px var(--line);
      }
      .art {
        position: relative;
        display: grid;
        justify-content: center;
        align-self: stretch;
        padding-top: var(--cell);
        overflow: hidden;
        background: var(--sprite-tile);
        --text: var(--sprite-white);
      }
      .picture {
        grid-area: 1 / 1;
      }
      rt-text {
        --scale: calc(var(--unit) + 1);
        justify-content: center;
        color: var(--accent);
      }
      small {
        margin: auto 0;
        font-weight: 400;
      }
      /* The chosen cabinet reaches down to its controls. */
      button[aria-pressed='true'] {
        margin-bottom: 0;
        padding-bottom: calc(0.6rem + var(--gap));
        color: var(--sprite-tile);
        background: var(--lamp);
        box-shadow: 0 0 2.5rem -0.6rem var(--lamp);
      }
      [aria-pressed='true'] rt-text,
      [aria-pressed='true'] small {
        color: inherit;
      }
      [aria-pressed='true'] .picture + .picture {
        animation: fall 2s steps(4) infinite;
      }
      [aria-pressed='true'][data-action='mode-pontrix'] .picture + .picture {
        animation: rally 1s steps(8) infinite alternate;
      }
      @keyframes fall {
        from {
          transform: translateY(calc(var(--cell) * -3));
        }
        to {
          transform: translateY(var(--cell));
        }
      }
      @keyframes rally {
        from {
          transform: translateX(calc(var(--cell) * -5));
        }
        to {
          transform: translateX(calc(var(--cell) * 3));
        }
      }
      @media (max-width: 1200px), ${SHORT} {
        button {
          --cell: 10px;
        }
        rt-text {
          --scale: 2;
        }
      }
      @media ${SMALL} {
        button {
          --cell: 8px;
        }
        small {
          display: none;
        }
      }
      @media ${NARROW}, (max-height: 460px) {
        [role='group'] {
          --gap: 0.3rem;
        }
        button {
          --cell: 4px;
          gap: 0.2rem;
          padding: 0.15rem 0.15rem 0.6rem;
        }
        rt-text {
          display: none;
        }
        button b {
          display: block;
        }
      }
      b {
        display: none;
        margin: auto 0;
        font-size: 0.82rem;
      }
    `,
  ];

  @property() chosen: CardName = 'solo';

  override render(): TemplateResult {
    return html`<div role="group" data-columns=${CARDS.length} aria-label=${msg('Mode')}>
      ${CARDS.map((mode) => this.renderTab(mode))}
    </div>`;
  }

  private renderTab(mode: CardName): TemplateResult {
    const { name, line } = MODE_WORDS[mode];
    const { still, moving } = MODE_PICTURES[mode];
    return html`<button
      data-action="mode-${mode}"
      aria-label=${name}
      aria-pressed=${mode === this.chosen}
      .style=${coloursOf(mode)}
      @click=${() => this.dispatchEvent(new CustomEvent('pick', { detail: mode }))}
    >
      <span class="art">${picture(still)}${picture(moving)}</span>
      ${pixels(name, 'wraps')}<b>${name}</b>
      <small>${mode === 'ten' ? msg('A puzzle, at your own pace.') : line}</small>
    </button>`;
  }
}
