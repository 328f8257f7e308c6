import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { isInDanger } from '../../../../rules/field/danger.ts';
import { isPlayedHere, type RoundView } from '../../../../signalling/netcode/round-view.ts';
import { isStill } from '../../controllers.ts';
import { isEventfulView, isTopOut, News } from './news.ts';

const BUZZ_MS = { least: 30, perRow: 15, most: 150 };
const FALL_BUZZ_MS = [120, 60, 240];

/** The room around the boards: it turns red with danger, and a phone shakes when it is hit. */
@customElement('rt-ambience')
export class Ambience extends LitElement {
  static override styles = css`
    /* It comes and goes slowly, so that a stack at the brink cannot make it flash, and in steps,
       since each has the whole screen put together again. */
    .alarm {
      position: absolute;
      inset: 0;
      z-index: -1;
      background: radial-gradient(farthest-corner at 50% 60%, #ff1f2d14 25%, #ff1f2d52);
      opacity: 0;
      transition: opacity 0.6s steps(6);
      pointer-events: none;
    }
    .on {
      opacity: 1;
    }
  `;

  @property({ attribute: false, hasChanged: isEventfulView }) view!: RoundView;
  /** The id of the seat whose player holds this screen in their hands. */
  @property({ attribute: false }) heldBy: string | null = null;
  private readonly news = new News<RoundView>();

  override render(): TemplateResult {
    return html`<div class="alarm ${isAlarming(this.view) ? 'on' : ''}"></div>`;
  }

  override updated(): void {
    const { view } = this;
    const news = this.news.read(view, view.number);
    const seat = view.seats.findIndex(({ id }) => id === this.heldBy);
    if (!news) return;
    for (const { event } of news.events.filter((entry) => entry.seat === seat)) {
      if (event.kind === 'penalty') {
        buzz(Math.min(BUZZ_MS.most, BUZZ_MS.least + event.rows * BUZZ_MS.perRow));
      } else if (isTopOut(event)) {
        buzz(FALL_BUZZ_MS);
      }
    }
  }
}

/** A player's room minds their own stack. A watcher's would always be red, until only two are left. */
function isAlarming(view: RoundView): boolean {
  const living = view.seats.flatMap(({ field }, seat) => (field.ending ? [] : { field, seat }));
  const own = living.filter(({ seat }) => isPlayedHere(view, seat));
  const minded = own.length > 0 || living.length > 2 ? own : living;
  return view.clock.state === 'running' && minded.some(({ field }) => isInDanger(field));
}

/** Safari has no vibration. */
function buzz(pattern: VibratePattern): void {
  if (!isStill()) navigator.vibrate?.(pattern);
}
