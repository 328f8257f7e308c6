import { msg, str } from '@lit/localize';
import { html, LitElement, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import type { Cell } from '../../../rules/field/piece.ts';
import { pieceIn, type TenGame, type TenMove } from '../../../rules/ten/game.ts';
import {
  cellsAt,
  fitsAnywhere,
  placementOf,
  VACANT,
  pointsFor,
  type Placement,
  type Spot,
} from '../../../rules/ten/grid.ts';
import type { TenPiece } from '../../../rules/ten/pieces.ts';
import { ARROW_STEPS } from '../../input/arrow-steps.ts';
import { focusedElement, isSpokenFor, openDialog } from '../../ui/focus.ts';
import { isStill, Size, whileConnected } from '../../ui/controllers.ts';
import { picture } from '../../ui/picture.ts';
import { pixels } from '../../ui/pixel-text.ts';
import { kit } from '../../ui/styles.ts';
import { cellStyle } from '../../ui/stage/layout.ts';
import { raise } from '../../app/store/intent.ts';
import { moveHand, pickUp, type Hand } from './hand.ts';
import { animateMove } from './ten-effects.ts';
import { COLOURS, tenStyles } from './ten-styles.ts';

/** A dragged piece floats this many cells above a finger, which would hide it. */
const FINGER_LIFT = 1.2;
/** A press that moves less than this, in cells, picks a piece without dragging it. */
const DRAG_FROM = 0.3;

/** The longest piece then fits its slot. */
const SLOT_SCALE = 0.56;

/** What a pointer does with the piece in hand. Both places are in pixels. */
type Drag =
  | { readonly state: 'pressed'; readonly x: number; readonly y: number }
  /** The piece's top left corner. */
  | { readonly state: 'lifted'; readonly left: number; readonly top: number };

const has = (cells: readonly Cell[] | undefined, x: number, y: number): boolean =>
  cells?.some((cell) => cell[0] === x && cell[1] === y) ?? false;

/** The grid and the three slots. If it is `playable`, it fires `move`. */
@customElement('rt-ten-board')
export class TenBoard extends LitElement {
  static override styles = [kit, tenStyles];

  @property({ attribute: false }) game!: TenGame;
  @property({ type: Boolean }) playable = false;
  @state() private hand: Hand | null = null;
  @state() private drag: Drag | null = null;
  @query('.grid', true) private grid!: HTMLElement;
  @query('.slot:enabled') private firstSlot!: HTMLElement | null;
  private cell = 1;
  private readonly size = new Size(this);

  constructor() {
    super();
    whileConnected(this, (signal) => {
      addEventListener('keydown', (event) => this.onKeyDown(event), { signal, capture: true });
      addEventListener('pad-key', (event) => this.onPadKey(event), { signal });
      addEventListener('pointermove', (event) => this.onPointerMove(event), { signal });
      addEventListener('pointerup', () => this.release(), { signal });
      addEventListener('pointercancel', () => (this.drag = this.hand = null), { signal });
    });
  }

  /** The server may put another game, or another piece, in place of what was picked up. */
  override willUpdate(): void {
    const { hand, game } = this;
    if (hand && pieceIn(game, hand.slot) !== hand.piece) this.drag = this.hand = null;
  }

  override render(): TemplateResult {
    const { game, hand, drag, size } = this;
    const wide = Math.min(size.width / 17.8, size.height / 10.4);
    const tall = Math.min(size.width / 10.5, size.height / 16.2);
    this.cell = Math.floor(Math.max(wide, tall));
    return html`<div
      class="table ${tall > wide ? 'upright' : ''}"
      .style=${`${cellStyle(this.cell)};--slot-cell:${Math.floor(this.cell * SLOT_SCALE)}px`}
    >
      <div class="score"><small>${msg('Score')}</small>${pixels(game.score)}</div>
      <div class="grid" @pointerdown=${this.onGridPress}>${this.renderCells()}</div>
      <div class="tray">${game.slots.map((_, slot) => this.renderSlot(slot))}</div>
      ${hand && drag?.state === 'lifted' ? html`<div class="lifted" .style=${`left:${drag.left}px;top:${drag.top}px`}>${drawPiece(hand.piece)}</div>` : ''}
    </div>`;
  }

  override updated(changed: PropertyValues<this>): void {
    const { last, step } = this.game;
    // A jump in a replay, or a game that is taken up again, shows no move.
    if (last && changed.get('game')?.step === step - 1) this.celebrate(last);
  }

  /** With the piece in hand where it would go, and all that it would clear. */
  private renderCells(): TemplateResult[] {
    const { game, hand } = this;
    const placement = hand && placementOf(game.grid, hand.piece, hand);
    const isBarred = hand && !placement && this.drag?.state !== 'lifted';
    const barred = isBarred ? cellsAt(hand.piece, hand) : undefined;
    return (placement?.filled ?? game.grid).flatMap((row, y) =>
      row.map((colour, x) => {
        const look = colour === VACANT ? 'vacant' : `cell ${COLOURS[colour]}`;
        const hint = has(placement?.placed, x, y) ? 'hint' : has(barred, x, y) ? 'barred' : '';
        return html`<i
          class="${look} ${hint} ${has(placement?.cleared, x, y) ? 'doomed' : ''}"
        ></i>`;
      }),
    );
  }

  private renderSlot(slot: number): TemplateResult {
    const piece = pieceIn(this.game, slot);
    const isHeld = this.hand?.slot === slot;
    return html`<button
      class="slot ${piece && !fitsAnywhere(this.game.grid, piece) ? 'stuck' : ''}"
      aria-label=${piece ? msg(str`Piece ${slot + 1}, ${piece.width} by ${piece.height}`) : msg(str`Piece ${slot + 1}, used`)}
      aria-pressed=${isHeld}
      ?disabled=${!piece || !this.playable}
      @pointerdown=${({ clientX: x, clientY: y }: PointerEvent) => this.pick(slot) && (this.drag = { state: 'pressed', x, y })}
      @click=${({ detail }: MouseEvent) => detail === 0 && this.pick(slot)}
    >
      ${piece && !(isHeld && this.drag?.state === 'lifted') ? drawPiece(piece) : ''}
    </button>`;
  }

  private pick(slot: number): Hand | null {
    return (this.hand = this.playable ? pickUp(this.game, slot) : null);
  }

  private onPointerMove({ clientX, clientY, pointerType }: PointerEvent): void {
    const { hand, drag, cell } = this;
    if (!hand || !drag) return;
    const isStillPress =
      drag.state === 'pressed' && Math.hypot(clientX - drag.x, clientY - drag.y) < DRAG_FROM * cell;
    if (isStillPress) return;
    const { width, height } = hand.piece;
    const left = clientX - (width / 2) * cell;
    const top = clientY - (pointerType === 'touch' ? height + FINGER_LIFT : height / 2) * cell;
    this.drag = { state: 'lifted', left, top };
    this.hand = { ...hand, ...this.spotAt(left, top) };
  }

  private release(): void {
    if (this.drag?.state === 'lifted') {
      this.place();
      this.hand = null;
    }
    this.drag = null;
  }

  /** A piece that was picked with a tap goes where the next tap is. */
  private onGridPress({ clientX, clientY }: PointerEvent): void {
    const { hand, cell } = this;
    if (!hand) return;
    const { width, height } = hand.piece;
    const { x, y } = this.spotAt(clientX - (width / 2) * cell, clientY - (height / 2) * cell);
    this.hand = moveHand(hand, x, y);
    this.place();
  }

  /** For a piece whose top left corner is at these pixels. It may lie off the grid. */
  private spotAt(left: number, top: number): Spot {
    const grid = this.grid.getBoundingClientRect();
    return {
      x: Math.round((left - grid.left) / this.cell),
      y: Math.round((top - grid.top) / this.cell),
    };
  }

  private onKeyDown(event: KeyboardEvent): void {
    if (!this.playable || isSpokenFor(event) || openDialog()) return;
    const digit = /^(?:Digit|Numpad)([1-3])$/.exec(event.code)?.[1];
    if (digit) this.pick(Number(digit) - 1);
    else if (!this.hand && event.key.startsWith('Arrow')) this.firstSlot?.click();
    else if (!this.steer(event.key)) return;
    event.preventDefault();
  }

  /** With no piece in hand a pad moves the focus, and picks a slot as it presses any button. */
  private onPadKey(event: CustomEvent<string>): void {
    if (!this.playable || openDialog()) return;
    const key = event.detail;
    if (this.steer(key)) return event.preventDefault();
    // A slot loses the focus with its piece, and the pad would start again at the link to the menu.
    if (key === 'Escape' || focusedElement()?.matches('a, button:enabled')) return;
    this.firstSlot?.focus({ focusVisible: true } as FocusOptions);
    if (key === 'Enter') this.firstSlot?.click();
    event.preventDefault();
  }

  /** Moves, places or puts back the piece in hand. Says whether the key did any of that. */
  private steer(key: string): boolean {
    const { hand } = this;
    if (!hand) return false;
    const step = ARROW_STEPS[key];
    if (step) this.hand = moveHand(hand, hand.x + step[0], hand.y + step[1]);
    else if (key === 'Enter' || key === ' ') this.place();
    else if (key === 'Escape') this.hand = null;
    else return false;
    return true;
  }

  private place(): void {
    const { hand, game } = this;
    if (!hand || !placementOf(game.grid, hand.piece, hand))
      return raise(this, { type: 'sound', name: 'refuse' });
    const { slot, x, y } = hand;
    this.hand = null;
    this.dispatchEvent(new CustomEvent<TenMove>('move', { detail: { slot, x, y } }));
  }

  private celebrate(placement: Placement): void {
    const { lines } = placement;
    raise(this, { type: 'sound', name: lines === 0 ? 'place' : lines > 1 ? 'quad' : 'clear' });
    if (!isStill()) animateMove(this.grid, this.cell, placement, pointsFor(placement));
  }
}

function drawPiece({ cells, width, height, colour }: TenPiece): TemplateResult {
  const rowAt = (y: number): string =>
    Array.from({ length: width }, (_, x) => (has(cells, x, y) ? COLOURS[colour] : '.')).join('');
  return picture(Array.from({ length: height }, (_, y) => rowAt(y)).join(' '));
}
