import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { EMPTY, visibleRows, type Board } from '../../../../rules/field/board.ts';
import type { Clear, Lock } from '../../../../rules/field/events.ts';
import type { FieldView } from '../../../../rules/field/field.ts';
import { cellsOf } from '../../../../rules/field/piece.ts';
import type { RoundEvent } from '../../../../signalling/netcode/event-log.ts';
import { isStill, whileConnected } from '../../controllers.ts';
import { drawFirst, drawSoon } from '../../frame-queue.ts';
import { effectStyles, flicker } from '../effects.ts';
import type { Seat } from '../seat.ts';
import type { Well } from '../well.ts';
import { isEventfulSeat, isTopOut, isWatched, News } from './news.ts';
import { Ration } from './ration.ts';

/** Each is a layer of its own, so a clear has only so many however large it is. */
const SHARDS = { perRow: 6, own: 16, rival: 8, perFrame: 4 };
const SHARD_MS = 520;
/** More than three flashes a second can bring on a seizure. */
const FLASH_GAP_MS = 340;

/** Of the boards that nobody steers by, three shatter their rows at a time. A fourth only flashes. */
const watchedShatters = new Ration(3, SHARD_MS);

/** The wells on screen, in whatever layout, for the bolts to fly between. */
export const wells = new Set<Well>();

const cells = (count: number): string => `calc(${count} * var(--cell))`;

function box(x: number, y: number, width: number, height: number): string {
  return `left:${cells(x)};top:${cells(y)};width:${cells(width)};height:${cells(height)};`;
}

/** Trails, shattered rows and recoil. It lies over the stack, and under the piece and its ghost. */
@customElement('rt-well-effects')
export class WellEffects extends LitElement {
  static override styles = [
    effectStyles,
    css`
      .flash {
        background: var(--sprite-white);
      }
      .trail {
        background: linear-gradient(#0000, currentColor);
      }
      .shard {
        background: currentColor;
        box-shadow:
          inset 0 var(--rim) #fff9,
          0 0 0 1px #0008;
      }
    `,
  ];

  @property({ attribute: false }) well!: Well;
  @property({ attribute: false, hasChanged: isEventfulSeat }) seat!: Seat;
  @query('#effects', true) private layer!: HTMLElement;
  private readonly news = new News<Seat>();
  private readonly flashes = new Ration(1, FLASH_GAP_MS);
  private recoil?: Animation;

  constructor() {
    super();
    whileConnected(this, (signal) => {
      this.requestUpdate();
      signal.addEventListener('abort', () => wells.delete(this.well));
    });
  }

  override render(): TemplateResult {
    return html`<div id="effects"></div>`;
  }

  override updated(): void {
    const { seat } = this;
    if (this.isConnected) wells.add(this.well);
    const news = this.news.read(seat, `${seat.epoch} ${seat.id}`);
    if (!news) return;
    const effects = news.events.flatMap(
      ({ event }) => this.effectOf(event, news.before.field) ?? [],
    );
    if (effects.length > 0 && !isStill())
      effects.forEach((effect) => this.inTurn(seat.isOwn ? drawFirst : drawSoon, effect));
  }

  /** By its turn the well may have gone, or the tab have been in the background. */
  private inTurn(enqueue: typeof drawSoon, effect: () => void): void {
    enqueue(() => this.isConnected && isWatched() && effect());
  }

  private effectOf(event: RoundEvent['event'], before: FieldView): (() => void) | null {
    const { well } = this;
    if (event.kind === 'clear' && event.rows.length > 0) {
      return () => this.clear(event, before.board);
    }
    if (event.kind === 'penalty') return () => this.shake(event.rows);
    if (isTopOut(event)) return () => this.shake(Infinity);
    const leavesTrail = event.kind === 'lock' && event.dropped && well.isSteered;
    return leavesTrail ? () => this.trail(event) : null;
  }

  private trail({ piece, dropped }: Lock): void {
    const blocks = cellsOf(piece);
    const xs = blocks.map(([x]) => x);
    const [left, end] = [Math.min(...xs), Math.min(...blocks.map(([, y]) => y)) + 1];
    const top = Math.max(0, end - 1 - (dropped ?? 0));
    const style = `${box(left, top, Math.max(...xs) - left + 1, end - top)}color:var(--piece-${piece.type})`;
    flicker(this.layer, 'trail', style, [{ opacity: 0.3 }, { opacity: 0 }], 220);
  }

  private clear(clear: Clear, board: Board): void {
    const { well } = this;
    const { rows } = clear;
    if (this.flashes.tryBegin()) {
      const fade = [{ opacity: 0.9 }, { opacity: 0, transform: 'scale(1.1, 0.1)' }];
      for (const y of rows) flicker(this.layer, 'flash', box(0, y, board.width, 1), fade, 260);
    }
    if (well.small || !(well.isSteered || watchedShatters.tryBegin())) return;
    this.move([0, 0.35 * rows.length, -0.1 * rows.length, 0].map((down) => [0, down]));
    this.shatter(clear, board);
  }

  private shatter({ rows, type }: Clear, board: Board): void {
    const { width } = board;
    const count = Math.min(SHARDS.perRow * rows.length, SHARDS[this.seat.isOwn ? 'own' : 'rival']);
    const marks = visibleRows(board);
    const throwShard = (index: number): void => {
      const across = (index + 0.5) / count;
      const [x, y] = [Math.floor(across * width), rows[index % rows.length] ?? 0];
      // The row was last seen before the piece filled its gaps.
      const mark = marks[y]?.[x] ?? EMPTY;
      const style = `${box(x + 0.15, y + 0.15, 0.7, 0.7)}color:var(--piece-${mark === EMPTY ? type : mark})`;
      flicker(this.layer, 'shard', style, flightOf(across * 2 - 1, rows.length), {
        duration: SHARD_MS + 40 * rows.length,
      });
    };
    // Each batch is spread over the whole width.
    const batches = Math.ceil(count / SHARDS.perFrame);
    for (let batch = 0; batch < batches; batch++) {
      this.inTurn(drawFirst, () => {
        for (let index = batch; index < count; index += batches) throwShard(index);
      });
    }
  }

  private shake(rows: number): void {
    const force = 1 + Math.min(rows, 8) / 3;
    this.move(
      [0, 1, -0.8, 0.5, -0.25, 0].map((share) => [share * force, (-Math.abs(share) * force) / 3]),
    );
  }

  /** In percent of the well's size. */
  private move(path: readonly (readonly number[])[]): void {
    this.recoil?.cancel();
    const frames = path.map(([x, y]) => ({ transform: `translate(${x}%, ${y}%)` }));
    this.recoil = this.well.animate(frames, 260);
  }
}

/** A throw towards the nearer wall, which is at a `side` of −1 or 1. */
function flightOf(side: number, rows: number): Keyframe[] {
  const scatter = Math.random();
  const reach = side * (300 + 300 * scatter + 60 * rows);
  const height = 150 + (150 + 90 * rows) * Math.random();
  return [0, 0.15, 0.35, 0.65, 1].map((time) => {
    const gone = 1 - (1 - time) ** 2;
    const [x, y] = [reach * gone, height * (3.2 * time * time - 3.6 * time)];
    return {
      offset: time,
      opacity: time < 1 ? 1 : 0,
      transform: `translate(${x}%, ${y}%) rotate(${(scatter - 0.5) * 720 * time}deg) scale(${1.2 - 0.8 * time})`,
    };
  });
}
