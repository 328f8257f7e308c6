import { msg, str } from '@lit/localize';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { EMPTY, GARBAGE } from '../../../rules/field/board.ts';
import { PIECE_TYPES, type Cell } from '../../../rules/field/piece.ts';
import type { RoundView } from '../../../signalling/netcode/round-view.ts';
import { ARROW_STEPS } from '../../input/arrow-steps.ts';
import { hasTouch } from '../../input/touch-screen.ts';
import { cellStyles } from '../../ui/board/cell-styles.ts';
import { Size, whileConnected } from '../../ui/controllers.ts';
import { focusedElement, isSpokenFor, openDialog } from '../../ui/focus.ts';
import { icon } from '../../ui/pixel-text.ts';
import { cellStyle } from '../../ui/stage/layout.ts';
import { seatsOf } from '../../ui/stage/seat.ts';
import '../../ui/stage/well.ts';
import { kit } from '../../ui/styles.ts';
import type { Brush } from './brush.ts';

const MARKS: readonly string[] = [GARBAGE, ...PIECE_TYPES, EMPTY];
/** The cells that the easel takes beyond its board: for the palette, the spawn rows and the hint. */
const MARGINS = { across: 3.5, down: 4 };

/** The board while it is painted. The cursor goes over its cells, and on into the palette. */
@customElement('rt-easel')
export class Easel extends LitElement {
  static override styles = [
    kit,
    cellStyles,
    css`
      :host {
        display: grid;
        place-content: center;
        contain: size;
        touch-action: none;
        user-select: none;
        -webkit-user-select: none;
      }
      .easel {
        display: grid;
        grid-template-columns: auto auto;
        gap: calc(var(--cell) / 2);
        justify-content: center;
        padding-top: calc(var(--cell) * 1.5);
      }
      .board {
        position: relative;
        cursor: crosshair;
      }
      .cursor {
        position: absolute;
        width: var(--cell);
        height: var(--cell);
        pointer-events: none;
      }
      .cursor {
        outline: var(--edge) solid var(--sprite-white);
      }
      .pointed {
        outline: var(--edge) solid var(--text);
      }
      .palette {
        display: grid;
        gap: 3px;
      }
      button {
        width: calc(var(--cell) * 2);
        min-height: 0;
        padding: 0;
      }
      button .cell {
        --scale: var(--by-11, 1);
        display: grid;
        place-content: center;
        color: var(--sprite-tile);
      }
      rt-text {
        margin-left: 2px;
      }
      small {
        grid-column: span 2;
        contain: inline-size;
        display: flex;
        justify-content: center;
        text-align: center;
      }
    `,
  ];

  @property({ attribute: false }) view!: RoundView;
  @property({ attribute: false }) brush!: Brush;
  /** Null until a key or a pad is used. One column past the board's last is the palette. */
  @state() private cursor: Cell | null = null;
  private readonly size = new Size(this);

  constructor() {
    super();
    whileConnected(this, (signal) => {
      const onKey = (key: string, event: Event): void => {
        if (!openDialog() && this.press(key)) event.preventDefault();
      };
      const onKeyDown = (event: KeyboardEvent): void => {
        const isForControl = !(event.key in ARROW_STEPS) && focusedElement()?.matches('a, button');
        if (!isSpokenFor(event) && !isForControl) onKey(event.key, event);
      };
      addEventListener('keydown', onKeyDown, { signal, capture: true });
      addEventListener('pad-key', (event) => onKey(event.detail, event), { signal });
    });
  }

  private get board(): { readonly width: number; readonly height: number } {
    return this.view.own?.setup.ruleset ?? { width: 0, height: 0 };
  }

  override render(): TemplateResult {
    const { size, board, cursor } = this;
    const across = size.width / (board.width + MARGINS.across);
    const cell = Math.floor(Math.min(across, size.height / (board.height + MARGINS.down)));
    const isInPalette = cursor?.[0] === board.width;
    return html`<div class="easel" .style=${cellStyle(Math.max(1, cell))}>
      <div class="board" @pointerdown=${(event: PointerEvent) => this.brush.follow(event)}>
        <rt-well .seat=${seatsOf(this.view, [])[0]}></rt-well>
        ${cursor && !isInPalette ? html`<i class="cursor" .style=${`left:${cursor[0] * cell}px;top:${cursor[1] * cell}px`}></i>` : ''}
      </div>
      <div class="palette" role="group" aria-label=${msg('Colour')}>
        ${MARKS.map((mark) => this.renderMark(mark, isInPalette))}
      </div>
      <small
        >${hasTouch() ? msg('Drag to paint. Paint again to erase.') : msg('Drag, or use the arrows and Space.')}</small
      >
    </div>`;
  }

  private renderMark(mark: string, isInPalette: boolean): TemplateResult {
    const isChosen = mark === this.brush.mark;
    return html`<button
      class=${isChosen && isInPalette ? 'pointed' : ''}
      aria-label=${nameMark(mark)}
      aria-pressed=${isChosen}
      @click=${() => this.choose(mark)}
    >
      ${mark === EMPTY ? icon('×') : html`<i class="cell ${mark}">${mark === GARBAGE ? '' : icon(mark)}</i>`}
    </button>`;
  }

  private choose(mark: string): void {
    this.brush.mark = mark;
    this.requestUpdate();
  }

  /** Says whether the key is the easel's. */
  private press(key: string): boolean {
    const step = ARROW_STEPS[key];
    if (!step && key !== ' ' && key !== 'Enter') return false;
    const { width, height } = this.board;
    const [x, y] = this.cursor ?? [0, height - 1];
    const [dx, dy] = step ?? [0, 0];
    // Or Space would go on pressing the button that led here.
    if (step) (focusedElement() as HTMLElement | null)?.blur();
    if (x === width && dy !== 0) {
      this.choose(MARKS.at((MARKS.indexOf(this.brush.mark) + dy) % MARKS.length) ?? GARBAGE);
    } else this.cursor = [wrap(x + dx, width + 1), wrap(y + dy, height)];
    if (!step) this.brush.dab([x, y]);
    return true;
  }
}

function nameMark(mark: string): string {
  if (mark === EMPTY) return msg('Erase');
  return mark === GARBAGE ? msg('Grey') : msg(str`Colour of ${mark}`);
}

function wrap(index: number, count: number): number {
  return (index + count) % count;
}
