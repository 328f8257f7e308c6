// The sliders and tabs of the pages around the game.

import { css, html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { valueOf } from './controls.ts';

/** A browser drops a whole rule for another's pseudo-element, so each needs a rule of its own. */
const thumb = css`
  width: 0.9rem;
  height: 1.6rem;
  background: var(--text);
  border: 0;
  border-radius: 0;
  box-shadow: inset 0 calc(-2 * var(--edge)) #0005;
`;

export const fieldStyles = css`
  input[type='range'] {
    height: 1.8rem;
    appearance: none;
    background:
      repeating-linear-gradient(90deg, #0000 0 0.7rem, var(--panel) 0 calc(0.7rem + 2px)),
      linear-gradient(90deg, var(--accent) var(--filled), var(--line) 0) center / 100% 0.7rem
        no-repeat;
    cursor: pointer;
  }
  input::-webkit-slider-thumb {
    appearance: none;
    ${thumb}
  }
  input::-moz-range-thumb {
    ${thumb}
  }
  .slider {
    display: grid;
    grid-template-columns: 1fr auto;
    column-gap: 0.6rem;
    align-items: end;
  }
  .slider input {
    grid-column: span 2;
  }
  @media (forced-colors: active) {
    input[type='range'] {
      appearance: auto;
    }
  }
  .tabs {
    gap: 0.3rem;
  }
  .tabs button {
    flex: auto;
    min-height: 2.2rem;
  }
`;

export function range(
  label: string,
  [min, max]: readonly [number, number],
  value: number,
  set: (value: number) => void,
): TemplateResult {
  return html`<input
    type="range"
    aria-label=${label}
    min=${min}
    max=${max}
    .value=${live(`${value}`)}
    .style=${`--filled:${(100 * (value - min)) / (max - min || 1)}%`}
    @input=${(event: Event) => set(Number(valueOf(event)))}
  />`;
}

/** A range under its name and what its value means. */
export function slider(shown: string, ...given: Parameters<typeof range>): TemplateResult {
  return html`<label class="slider"
    ><span>${given[0]}</span><b>${shown}</b>${range(...given)}</label
  >`;
}
