import { msg, str } from '@lit/localize';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { isStill, Size } from '../../controllers.ts';
import { drawSoon } from '../../frame-queue.ts';
import { pixels } from '../../pixel-text.ts';
import { widthOf } from '../scales.ts';
import type { Seat } from '../seat.ts';
import { callOutsFor, type CallOut } from './call-out-words.ts';
import { News } from './news.ts';

const SHOWN_MS = 1400;
/** How many letters of each size fill the box's width. */
const LETTERS_ACROSS = { large: 3.5, medium: 6.5, small: 8 };
/** In the font's pixels. */
const PLATE = { across: 1, down: 12 };

/**
 * A seat's back-to-back chain, and words for what it has just done, as large as its box allows.
 * With the class `rising` they stack from the bottom.
 */
@customElement('rt-call-outs')
export class CallOuts extends LitElement {
  static override styles = css`
    :host {
      display: flex;
      flex-direction: column;
      contain: size layout;
      pointer-events: none;
    }
    :host(.rising) {
      flex-direction: column-reverse;
    }
    #effects {
      transform-origin: var(--origin, 50%) 50%;
    }
    /* They rise over figures, which must not show between them. */
    :host(.rising) #effects {
      background: var(--sprite-tile);
    }
    .plate {
      display: flex;
      flex-direction: column;
      gap: calc(var(--scale) * 2px);
      align-items: center;
      margin: 1px 0 2px;
      padding: calc(var(--scale) * 2px) 0;
      color: var(--sprite-tile);
      background: var(--paint);
      box-shadow: inset 0 calc(var(--scale) * -0.5px) #0004;
    }
    .small,
    .chain {
      color: var(--paint);
      background: var(--sprite-tile);
    }
    .chain {
      box-shadow: inset 0 0 0 var(--rim) var(--paint);
    }
    .large {
      margin: 6px 0;
      padding: calc(var(--scale) * 3px) 0;
      transform: skewY(-4deg);
    }
  `;

  @property({ attribute: false }) seat!: Seat;
  @query('#effects', true) private shout!: HTMLElement;
  private readonly size = new Size(this);
  private readonly news = new News();
  private shown: readonly CallOut[] = [];
  private isFresh = false;
  private fading?: Animation;
  private linesDrawn = 0;

  /** The frame that tells of a clear has the figures to draw. */
  protected override async scheduleUpdate(): Promise<void> {
    // An element that is defined late has no seat before its first update.
    if (this.hasUpdated && this.seat.field.lines > this.linesDrawn)
      await new Promise<void>(drawSoon);
    await super.scheduleUpdate();
  }

  override willUpdate(): void {
    const { seat } = this;
    this.linesDrawn = seat.field.lines;
    const events = [...seat.events, ...seat.credits].sort((a, b) => a.id - b.id);
    const news = this.news.read({ events }, `${seat.epoch} ${seat.id}`);
    const fresh = news ? callOutsFor(seat, news.events) : [];
    this.isFresh = fresh.length > 0;
    if (this.isFresh || !news) this.shown = fresh;
  }

  override render(): TemplateResult {
    const { difficultClears, ending } = this.seat.field;
    const count = difficultClears - 1;
    const chain: CallOut | false = count > 0 &&
      !ending && {
        text: msg(str`B2B ×${count}`, { desc: 'Back to back: a chain of difficult clears' }),
        importance: 'medium',
        colour: 'var(--sprite-yellow)',
      };
    return html`${chain ? this.renderPlate(chain, 'chain') : ''}
      <div id="effects">${this.shown.map((each) => this.renderPlate(each, each.importance))}</div>`;
  }

  override updated(): void {
    if (!this.isFresh || !this.isConnected) return;
    const [from, peak] = isStill() ? ['none', 'none'] : ['scale(0.6)', 'scale(1.08)'];
    const frames = [
      { opacity: 1, transform: from },
      { opacity: 1, transform: peak, offset: 0.06 },
      { opacity: 1, transform: 'none', offset: 0.12 },
      { opacity: 1, transform: 'none', offset: 0.88 },
      { opacity: 0, transform: 'none' },
    ];
    this.fading?.cancel();
    this.fading = this.shout.animate(frames, SHOWN_MS);
    this.fading.onfinish = (): void => {
      this.shown = [];
      this.requestUpdate();
    };
  }

  /**
   * A large or a long call-out has a line for each word. One that still cannot fit is left out,
   * since it would lie over a board.
   */
  private renderPlate(
    { text, importance, colour }: CallOut,
    className: string,
  ): TemplateResult | '' {
    const { width, height } = this.size;
    const lines = importance === 'large' || widthOf(text) > width ? text.split(/ (?!!)/) : [text];
    if (lines.some((line) => widthOf(line) > width)) return '';
    const across = Math.max(LETTERS_ACROSS[importance] * widthOf('M'), ...lines.map(widthOf));
    const down = PLATE.down * (lines.length + Math.max(1, this.shown.length - 1));
    const scale = Math.max(1, Math.floor(Math.min(width / (across + PLATE.across), height / down)));
    return html`<div class="plate ${className}" .style=${`--scale:${scale};--paint:${colour}`}>
      ${lines.map((line) => pixels(line))}
    </div>`;
  }
}
