import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import type { RoundView, SeatView } from '../../../../signalling/netcode/round-view.ts';
import { isStill } from '../../controllers.ts';
import { colourOf } from '../../person.ts';
import type { PixelText } from '../../pixel-text.ts';
import { effectStyles, flicker, MOST_EFFECTS } from '../effects.ts';
import type { Well } from '../well.ts';
import { flightBetween, perchAt, type Point } from './flight.ts';
import { measure } from './measure.ts';
import { isEventfulView, News } from './news.ts';
import { wells } from './well-effects.ts';

const FLIGHT_MS = 520;
const TAIL = { blocks: 4, gapMs: 24 };
/** Each element in flight costs every frame, so among this many a bolt flies with no tail. */
const CROWD = 12;
/** A bolt of this many rows is as large as they get. */
const LARGEST = 8;

/**
 * Attacks on their way between any two wells on screen, and cancels at a meter. It lies under the
 * wells that someone is playing in, so that it never hides a landing place.
 */
@customElement('rt-bolts')
export class Bolts extends LitElement {
  static override styles = [
    effectStyles,
    css`
      #effects {
        overflow: hidden;
      }
      #effects > * {
        display: grid;
        place-content: center;
        width: var(--size);
        height: var(--size);
        margin: calc(var(--size) / -2);
        color: var(--sprite-tile);
        background: var(--paint);
        forced-color-adjust: none;
      }
      .bolt,
      .cancel {
        box-shadow:
          0 0 0 calc(var(--size) / 14) var(--sprite-white),
          0 0 0 calc(var(--size) / 8) var(--sprite-tile),
          0 0 calc(var(--size) * 0.7) calc(var(--size) / 5) var(--paint);
      }
      #effects .ring {
        background: none;
        box-shadow: inset 0 0 0 calc(var(--size) / 8) var(--paint);
      }
    `,
  ];

  @property({ attribute: false, hasChanged: isEventfulView }) view!: RoundView;
  @query('#effects', true) private layer!: HTMLElement;
  private readonly news = new News<RoundView>();

  override render(): TemplateResult {
    return html`<div id="effects" aria-hidden="true"></div>`;
  }

  override updated(): void {
    const { view } = this;
    const news = this.news.read(view, view.number);
    if (!news?.events.length || isStill()) return;
    // The last warning of an attack in several parts stands for all of them.
    const flights = new Map<string, () => Promise<void>>();
    for (const { seat: index, event } of news.events) {
      const seat = view.seats[index ?? -1];
      if (seat && event.kind === 'cancel') void this.cancel(seat, event.rows);
      if (!seat || event.kind !== 'warning') continue;
      const { sender, rows } = event;
      flights.set(`${sender} ${index}`, () => this.attack(view.seats[sender], seat, rows));
    }
    for (const fly of flights.values()) void fly();
  }

  private async attack(
    sender: SeatView | undefined,
    victim: SeatView,
    rows: number,
  ): Promise<void> {
    const [from, to] = [wellOf(sender), wellOf(victim)];
    if (!sender || !from || !to) return;
    await whenDrawn(to);
    const [source, target, meter] = await measure(this.layer, [from, to, to.meter]);
    if (!source || !target || !meter || !this.hasRoomFor(2)) return;
    const tail = this.layer.childElementCount < CROWD ? TAIL.blocks : 0;
    const size = Math.round((sizeFor(source, rows) + sizeFor(target, rows)) / 2);
    const paint = colourOf(sender);
    const end = perchAt(target, meter, size);
    const path = flightBetween(source, target, end, size);
    const along = (scale: number, opacity: number): Keyframe[] =>
      path.map((point, index) => ({
        transform: at(point, index === 0 ? scale / 3 : scale),
        opacity: index === 0 ? 0 : opacity,
      }));
    for (let block = tail; block > 0; block--) {
      const share = 1 - block / (TAIL.blocks + 2);
      flicker(this.layer, 'tail', styleOf(size, paint), along(0.8 * share, share), {
        duration: FLIGHT_MS,
        delay: block * TAIL.gapMs,
      });
    }
    const rest = { transform: at(end, 1), opacity: 1 };
    // It rests at the meter for half as long again, so that its size can be read.
    const frames = [
      ...along(1, 1).map((frame, index) => ({ ...frame, offset: index / (path.length - 1) / 1.6 })),
      { ...rest, offset: 0.9 },
      { transform: at(end, 0.3), opacity: 0 },
    ];
    const bolt = flicker(this.layer, 'bolt', styleOf(size, paint), frames, {
      duration: FLIGHT_MS * 1.6,
    });
    label(bolt, `${rows}`, size);
    this.ring(end, size, paint, FLIGHT_MS);
  }

  private async cancel(seat: SeatView, rows: number): Promise<void> {
    const well = wellOf(seat);
    if (!well) return;
    await whenDrawn(well);
    const [board, meter] = await measure(this.layer, [well, well.meter]);
    if (!board || !meter || !this.hasRoomFor(2)) return;
    const size = sizeFor(board, rows + 2);
    const start = perchAt(board, meter, size);
    const { y } = start;
    const frames = [
      { transform: at(start, 0.4), opacity: 1 },
      { transform: at({ ...start, y: y - size / 2 }, 1), opacity: 1, offset: 0.3 },
      { transform: at({ ...start, y: y - size * 0.8 }, 1), opacity: 1, offset: 0.85 },
      { transform: at({ ...start, y: y - size }, 1), opacity: 0 },
    ];
    const chip = flicker(this.layer, 'cancel', styleOf(size, 'var(--sprite-white)'), frames, 800);
    label(chip, `-${rows}`, size);
    this.ring(start, size, 'var(--sprite-blue)', 0);
  }

  private ring(centre: Point, size: number, paint: string, delay: number): void {
    const frames = [
      { transform: at(centre, 0), opacity: 1 },
      { transform: at(centre, 3), opacity: 0 },
    ];
    flicker(this.layer, 'ring', styleOf(size, paint), frames, {
      duration: 320,
      delay,
      easing: 'ease-out',
    });
  }

  /** In a storm it is the latest attacks that go unseen, rather than one vanishing in flight. */
  private hasRoomFor(count: number): boolean {
    return this.layer.childElementCount + count <= MOST_EFFECTS;
  }
}

function wellOf(seat: SeatView | undefined): Well | undefined {
  return [...wells].find((well) => well.seat.id === seat?.id);
}

/** A rival's well may wait a few frames to show the view that has set off a bolt, and so its meter. */
async function whenDrawn(well: Well): Promise<void> {
  await new Promise(requestAnimationFrame);
  await well.updateComplete;
}

/** From a twentieth of the well's height for one row, to twice that. It is always legible. */
function sizeFor({ height }: DOMRect, rows: number): number {
  return Math.round(Math.max(18, height / 20) * (1 + Math.min(rows, LARGEST) / LARGEST));
}

function styleOf(size: number, paint: string): string {
  return `--size:${size}px;--paint:${paint};`;
}

function at({ x, y }: Point, scale: number): string {
  return `translate(${Math.round(x)}px, ${Math.round(y)}px) scale(${scale})`;
}

function label(element: HTMLElement, text: string, size: number): void {
  const scale = Math.floor(size / Math.max(9.5, text.length * 6 + 1));
  element.style.setProperty('--scale', `${Math.max(1, scale)}`);
  (element.appendChild(document.createElement('rt-text')) as PixelText).text = text;
}
