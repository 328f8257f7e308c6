import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import type { Option } from './controls.ts';
import { icon } from './pixel-text.ts';

const HELD_PACE_MS = 150;
const STEPS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1, ' ': 1 };

/** One choice among a few, between two arrows, with a line that explains it. It fires `change`. */
@customElement('rt-picker')
export class Picker extends LitElement {
  static override styles = css`
    :host {
      display: grid;
      gap: 0.2rem;
      align-content: start;
      min-width: 0;
    }
    [role='slider'] {
      display: flex;
      min-height: var(--picker-height, 2.8rem);
      background: var(--well);
      box-shadow: inset 0 0 0 1px var(--line);
      cursor: pointer;
      -webkit-user-select: none;
      user-select: none;
    }
    :focus-visible {
      outline: var(--edge) solid var(--text);
      outline-offset: 1px;
    }
    .arrow {
      --scale: var(--unit);
      display: grid;
      flex: none;
      place-items: center;
      width: var(--picker-arrow, 2.4rem);
      color: var(--accent);
      background: var(--raised);
      box-shadow:
        inset 0 var(--edge) #fff2,
        inset 0 calc(-1 * var(--edge)) #0004;
    }
    .arrow:hover,
    .arrow:active {
      color: var(--on-accent);
      background: var(--accent);
    }
    [aria-disabled='true'] .arrow {
      visibility: hidden;
    }
    .shown {
      display: grid;
      flex: 1;
      grid-template-rows: 1fr auto;
      min-width: 0;
      padding: 0 0.3rem;
      text-align: center;
    }
    .words {
      align-self: center;
      padding: 0.15rem 0;
      line-height: 1.1;
    }
    .words > * {
      display: block;
    }
    small {
      font-size: 0.75rem;
      color: var(--muted);
    }
    b {
      overflow-wrap: break-word;
    }
    .pips {
      display: flex;
      gap: 2px;
      justify-content: center;
      margin-bottom: 3px;
    }
    .pips i {
      flex: 0 1 0.9rem;
      height: var(--edge);
      background: var(--line);
    }
    .pips .lit {
      background: var(--accent);
    }
    .lines {
      display: var(--picker-lines, grid);
      font-size: 0.82rem;
      line-height: 1.2;
      color: var(--muted);
      text-align: center;
    }
    .lines > * {
      grid-area: 1 / 1;
    }
    /* The other lines keep room for the longest, so that no arrow moves under a finger. */
    .lines i::after {
      content: attr(data-line);
      font-style: normal;
      visibility: hidden;
    }
  `;

  @property() label = '';
  @property({ attribute: false }) options: readonly Option<unknown>[] = [];
  @property({ attribute: false }) index = 0;
  private steppedAt = 0;

  override render(): TemplateResult {
    const { options, index } = this;
    const [, name, line] = options[index] ?? [];
    const hasLines = options.some((option) => option[2]);
    const lines = html`<div class="lines">
      <span id="line">${line}</span
      >${options.map((option) => html`<i data-line=${option[2] ?? ''}></i>`)}
    </div>`;
    return html`<div
        role="slider"
        tabindex="0"
        aria-label=${this.label}
        aria-disabled=${options.length < 2}
        aria-valuemin="0"
        aria-valuemax=${options.length - 1}
        aria-valuenow=${index}
        aria-valuetext=${name ?? ''}
        aria-describedby=${hasLines ? 'line' : nothing}
        @click=${() => this.step(1)}
        @keydown=${this.onKeyDown}
      >
        <span class="arrow back" @click=${this.stepBack}>${icon('◀')}</span>
        <span class="shown">
          <span class="words"><small>${this.label}</small><b>${name}</b></span>
          <span class="pips">
            ${options.map((_, each) => html`<i class=${each === index ? 'lit' : ''}></i>`)}
          </span>
        </span>
        <span class="arrow">${icon('▶')}</span>
      </div>
      ${hasLines ? lines : ''}`;
  }

  /** It moves before its owner agrees, so that quick presses add up while a room is answering. */
  private step(by: number): void {
    const count = this.options.length;
    if (count < 2) return;
    this.index = (this.index + by + count) % count;
    this.dispatchEvent(new Event('change'));
  }

  private stepBack(event: Event): void {
    event.stopPropagation();
    this.step(-1);
  }

  private onKeyDown(event: KeyboardEvent): void {
    const by = STEPS[event.key];
    if (!by || event.altKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    // A held key goes slowly enough to be read, and stops at the end.
    const isTooSoon = event.timeStamp - this.steppedAt < HELD_PACE_MS;
    if (event.repeat && (isTooSoon || !this.options[this.index + by])) return;
    this.steppedAt = event.timeStamp;
    this.step(by);
  }
}

export function explainedOptions<Key extends string>(
  keys: readonly Key[],
  words: Readonly<Record<Key, { readonly name: string; readonly line: string }>>,
): Option<Key>[] {
  return keys.map((key) => [key, words[key].name, words[key].line]);
}

export function picker<Value>(
  label: string,
  options: readonly Option<Value>[],
  chosen: Value,
  choose: (value: Value) => void,
): TemplateResult {
  const onChange = ({ target }: Event): void => {
    const option = options[(target as Picker).index];
    if (option) choose(option[0]);
  };
  const index = options.findIndex(([value]) => value === chosen);
  return html`<rt-picker
    .label=${label}
    .options=${options}
    .index=${live(Math.max(0, index))}
    @change=${onChange}
  ></rt-picker>`;
}
