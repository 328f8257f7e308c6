import { msg, str } from '@lit/localize';
import { html, LitElement, render, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import type { Cell } from '../../../rules/field/piece.ts';
import { pieceIn, type TenGame, type TenMove } from '../../../rules/ten/game.ts';
import {
  cellsAt,
  fitsAnywhere,
  GRID_SIZE,
  placementOf,
  VACANT,
  type Placement,
} from '../../../rules/ten/grid.ts';
import type { TenPiece } from '../../../rules/ten/pieces.ts';
import { focusedElement, isSpokenFor, openDialog } from '../../ui/focus.ts';
import { isStill, Size, whileConnected } from '../../ui/controllers.ts';
import { picture } from '../../ui/picture.ts';
import { pixels } from '../../ui/pixel-text.ts';
import { kit } from '../../ui/styles.ts';
import { flicker } from '../../ui/stage/effects.ts';
import { cellStyle } from '../../ui/stage/layout.ts';
import { raise } from '../../app/store/intent.ts';
import { moveHand, pickUp, type Hand } from './hand.ts';
import { COLOURS, tenStyles } from './ten-styles.ts';

/** A dragged piece floats this many cells above a finger, which would hide it. */
const FINGER_LIFT = 1.2;
/** A press that moves less than this, in cells, picks a piece without dragging it. */
const DRAG_FROM = 0.3;

/** The longest piece then fits its slot. */
const SLOT_SCALE = 0.56;

const has = (cells: readonly Cell[] | undefined, x: number, y: number): boolean =>
  cells?.some((cell) => cell[0] === x && cell[1] === y) ?? false;

/** The grid and the three slots. If it is `playable`, it fires `move`. */
@customElement('rt-ten-board')
export class TenBoard extends LitElement {
  static override styles = [kit, tenStyles];

  @property({ attribute: false }) game!: TenGame;
  @property({ type: Boolean }) playable = false;
  @state() private hand: Hand | null = null;
  /** The top left corner of a dragged piece, in pixels. */
  @state() private lifted: { readonly left: number; readonly top: number } | null = null;
  @query('.grid', true) private grid!: HTMLElement;
  @query('.slot:enabled') private firstSlot!: HTMLElement | null;
  private pressedAt: { readonly x: number; readonly y: number } | null = null;
  private cell = 1;
  private readonly size = new Size(this);

  constructor() {
    super();
    whileConnected(this, (signal) => {
      addEventListener('keydown', (event) => this.onKeyDown(event), { signal, capture: true });
      addEventListener('pad-key', (event) => this.onPadKey(event), { signal });
      addEventListener('pointermove', (event) => this.drag(event), { signal });
      addEventListener('pointerup', () => this.release(), { signal });
      addEventListener('pointercancel', () => (this.pressedAt = this.lifted = this.hand = null), {
        signal,
      });
    });
  }

  override render(): TemplateResult {
    const { game, hand, lifted, size } = this;
    const wide = Math.min(size.width / 17.8, size.height / 10.4);
    const tall = Math.min(size.width / 10.5, size.height / 16.2);
    this.cell = Math.floor(Math.max(wide, tall));
    const piece = hand && pieceIn(game, hand.slot);
    return html`<div
      class="table ${tall > wide ? 'upright' : ''}"
      .style=${`${cellStyle(this.cell)};--slot-cell:${Math.floor(this.cell * SLOT_SCALE)}px`}
    >
      <div class="score"><small>${msg('Score')}</small>${pixels(game.score)}</div>
      <div class="grid" @pointerdown=${this.onGridPress}>${this.renderCells()}</div>
      <div class="tray">${game.slots.map((_, slot) => this.renderSlot(slot))}</div>
      ${piece && lifted ? html`<div class="lifted" .style=${`left:${lifted.left}px;top:${lifted.top}px`}>${drawPiece(piece)}</div>` : ''}
    </div>`;
  }

  override updated(changed: PropertyValues<this>): void {
    const { last, step, score } = this.game;
    const before = changed.get('game');
    if (last && before?.step === step - 1) this.celebrate(last, score - before.score);
  }

  /** With the piece in hand where it would go, and all that it would clear. */
  private renderCells(): TemplateResult[] {
    const { game, hand } = this;
    const piece = hand && pieceIn(game, hand.slot);
    const placement = piece ? placementOf(game.grid, piece, hand) : null;
    const barred = piece && !placement && !this.lifted ? cellsAt(piece, hand) : undefined;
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
      @pointerdown=${({ clientX: x, clientY: y }: PointerEvent) => this.pick(slot) && (this.pressedAt = { x, y })}
      @click=${({ detail }: MouseEvent) => detail === 0 && this.pick(slot)}
    >
      ${piece && !(isHeld && this.lifted) ? drawPiece(piece) : ''}
    </button>`;
  }

  private pick(slot: number): Hand | null {
    return (this.hand = this.playable ? pickUp(this.game, slot) : null);
  }

  private drag({ clientX, clientY, pointerType }: PointerEvent): void {
    const { hand, pressedAt, cell } = this;
    const piece = hand && pieceIn(this.game, hand.slot);
    if (!piece || !pressedAt) return;
    if (!this.lifted && Math.hypot(clientX - pressedAt.x, clientY - pressedAt.y) < DRAG_FROM * cell)
      return;
    const above = pointerType === 'touch' ? piece.height + FINGER_LIFT : piece.height / 2;
    const lifted = (this.lifted = {
      left: clientX - (piece.width / 2) * cell,
      top: clientY - above * cell,
    });
    const { left, top } = this.grid.getBoundingClientRect();
    this.hand = {
      ...hand,
      x: Math.round((lifted.left - left) / cell),
      y: Math.round((lifted.top - top) / cell),
    };
  }

  private release(): void {
    if (this.lifted) {
      this.place();
      this.hand = null;
    }
    this.pressedAt = this.lifted = null;
  }

  /** A piece that was picked with a tap goes where the next tap is. */
  private onGridPress({ clientX, clientY }: PointerEvent): void {
    const { hand, cell } = this;
    const piece = hand && pieceIn(this.game, hand.slot);
    if (!piece) return;
    const { left, top } = this.grid.getBoundingClientRect();
    const x = Math.round((clientX - left) / cell - piece.width / 2);
    this.hand = moveHand(
      piece,
      { ...hand, x, y: Math.round((clientY - top) / cell - piece.height / 2) },
      '',
    );
    this.place();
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
    const { hand, game } = this;
    const piece = hand && pieceIn(game, hand.slot);
    if (!piece) return false;
    if (key.startsWith('Arrow')) this.hand = moveHand(piece, hand, key);
    else if (key === 'Enter' || key === ' ') this.place();
    else if (key === 'Escape') this.hand = null;
    else return false;
    return true;
  }

  private place(): void {
    const { hand, game } = this;
    const piece = hand && pieceIn(game, hand.slot);
    if (!piece || !placementOf(game.grid, piece, hand))
      return raise(this, { type: 'sound', name: 'refuse' });
    this.hand = null;
    this.dispatchEvent(new CustomEvent<TenMove>('move', { detail: hand }));
  }

  private celebrate({ filled, placed, cleared, lines }: Placement, points: number): void {
    raise(this, { type: 'sound', name: lines === 0 ? 'place' : lines > 1 ? 'quad' : 'clear' });
    if (isStill()) return;
    for (const [x, y] of placed) {
      this.grid.children[y * GRID_SIZE + x]?.animate(
        [{ transform: 'scale(1.2)' }, { transform: 'none' }],
        160,
      );
    }
    for (const [x, y] of cleared) {
      const look = `gone cell ${COLOURS[filled[y]?.[x] ?? 0]}`;
      const where = `left:${x * this.cell}px;top:${y * this.cell}px`;
      flicker(
        this.grid,
        look,
        where,
        [{ transform: 'scale(1.1) rotate(0)' }, { transform: 'scale(0) rotate(90deg)' }],
        300 + 18 * (x + y),
      );
    }
    if (lines === 0) return;
    const rise = [
      { opacity: 1 },
      { opacity: 1, offset: 0.7 },
      { opacity: 0, transform: 'translateY(-10%)' },
    ];
    render(pixels(`+${points}`), flicker(this.grid, 'gain', 'inset:0', rise, 900));
  }
}

function drawPiece({ cells, width, height, colour }: TenPiece): TemplateResult {
  const rowAt = (y: number): string =>
    Array.from({ length: width }, (_, x) => (has(cells, x, y) ? COLOURS[colour] : '.')).join('');
  return picture(Array.from({ length: height }, (_, y) => rowAt(y)).join(' '));
}
