import { msg } from '@lit/localize';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Setup } from '../../rules/field/setup.ts';
import { whileConnected } from '../ui/controllers.ts';
import { icon } from '../ui/pixel-text.ts';
import { kit } from '../ui/styles.ts';
import type { Control } from './bindings.ts';
import { controlName } from './control-names.ts';
import { Gesture, type Point } from './gestures.ts';
import type { ControlSettings } from './local-player.ts';
import { GESTURE, type Receiver } from './receiver.ts';

/** On a board of tiny cells, a piece would outrun the finger. */
const SHORTEST_STEP_PX = 20;

/** Gestures over the round, or buttons around it, and the paddle's strip. It joins its parent's grid. */
@customElement('rt-touch')
export class TouchControls extends LitElement {
  static override styles = [
    kit,
    css`
      :host {
        --scale: 3;
        --key: min(14vw, 4.6rem);
        display: contents;
        user-select: none;
      }
      button {
        width: var(--key);
        height: var(--key);
        padding: 0 0 0 3px;
        touch-action: none;
      }
      button:active {
        background: var(--line);
      }
      .pad {
        display: grid;
        gap: 4px;
        place-content: end center;
        padding: 6px;
      }
      .steer {
        grid-area: buttons;
        grid-template-areas: '. hardDrop .' 'left softDrop right';
        justify-self: start;
      }
      .turn {
        grid-area: buttons;
        grid-template-areas: 'hold turnHalf' 'turnLeft turnRight';
        justify-self: end;
      }
      .turn button {
        width: calc(var(--key) * 1.35);
      }
      .small rt-text {
        --scale: 2;
      }
      .paddle {
        grid-area: buttons;
        display: flex;
        gap: 4px;
        padding: 6px;
        color: var(--accent);
      }
      .paddle button {
        flex: 1;
        color: inherit;
      }
      .paddle.above {
        margin-bottom: calc(var(--key) * 2 + 14px);
      }
      @media (orientation: landscape) {
        :host {
          --key: min(6.2vw, 4.6rem);
        }
        .steer {
          grid-area: steer;
        }
        .turn {
          grid-area: turn;
        }
        .paddle,
        .paddle.above {
          grid-area: paddle;
          flex-direction: column;
          margin: 0;
        }
      }
    `,
  ];

  @property({ attribute: false }) receiver!: Receiver;
  @property({ attribute: false }) setup!: Setup;
  @property({ attribute: false }) touchStyle!: ControlSettings['touchStyle'];
  /** The fingers that hold a button. */
  private readonly holding = new Set<number>();
  private readonly gestures = new Map<number, Gesture>();

  constructor() {
    super();
    whileConnected(this, (signal) => {
      addEventListener('pointerdown', (event) => this.begin(event), { signal });
      addEventListener('pointermove', (event) => this.follow(event, 'move'), { signal });
      addEventListener('pointerup', (event) => this.follow(event, 'lift'), { signal });
      for (const type of ['pointerup', 'pointercancel'] as const) {
        addEventListener(type, (event) => this.end(event.pointerId, event.timeStamp), { signal });
      }
      addEventListener(
        'contextmenu',
        (event) => this.receiver.isPlaying && event.preventDefault(),
        { signal },
      );
      // The controls go at a top-out, and would never hear of the fingers that lift afterwards.
      signal.addEventListener('abort', () => {
        for (const pointerId of this.holding) this.end(pointerId, performance.now());
      });
    });
  }

  override render(): TemplateResult {
    const { hold, kicks } = this.setup.ruleset;
    const hasButtons = this.touchStyle === 'buttons';
    const buttons = html`<div class="pad steer">
        ${this.key('left', '◀')}${this.key('softDrop', '▼')}${this.key('right', '▶')}${this.key('hardDrop', '⤓')}
      </div>
      <div class="pad turn">
        ${hold ? this.key('hold', msg('Hold', { id: 'hold-box', desc: 'Over the piece that is kept for later' })) : ''}${kicks ? this.key('turnHalf', '180') : ''}
        ${this.key('turnLeft', '↺')}${this.key('turnRight', '↻')}
      </div>`;
    const paddle = html`<div class="paddle ${hasButtons ? 'above' : ''}">
      ${this.key('paddleUp', '▲')}${this.key('paddleDown', '▼')}
    </div>`;
    return html`${this.setup.paddle ? paddle : ''}${hasButtons ? buttons : ''}`;
  }

  private key(control: Control, face: string): TemplateResult {
    const press = ({ pointerId, timeStamp }: PointerEvent): void => {
      this.holding.add(pointerId);
      this.receiver.press(`finger ${pointerId}`, control, timeStamp);
    };
    return html`<button
      class=${face.length > 1 ? 'small' : ''}
      aria-label=${controlName(control)}
      .style=${`grid-area:${control}`}
      @pointerdown=${press}
    >
      ${icon(face)}
    </button>`;
  }

  private begin(event: PointerEvent): void {
    const isOnControl = event
      .composedPath()
      .some((node) => node instanceof Element && node.matches('button, a'));
    if (isOnControl || this.touchStyle !== 'gestures' || !this.receiver.isPlaying) return;
    const tap = event.clientX < innerWidth / 3 ? 'turnLeft' : 'turnRight';
    this.gestures.set(event.pointerId, new Gesture(this.pointOf(event), tap));
  }

  private follow(event: PointerEvent, how: 'move' | 'lift'): void {
    for (const control of this.gestures.get(event.pointerId)?.[how](this.pointOf(event)) ?? []) {
      this.receiver.press(GESTURE, control, event.timeStamp);
      this.receiver.release(GESTURE, event.timeStamp);
    }
  }

  private end(pointerId: number, at: number): void {
    this.gestures.delete(pointerId);
    if (this.holding.delete(pointerId)) this.receiver.release(`finger ${pointerId}`, at);
  }

  private pointOf({ clientX, clientY, timeStamp }: PointerEvent): Point {
    const stage = this.parentNode?.querySelector<Element & { cell: number }>('rt-stage, .stage');
    const step = Math.max(SHORTEST_STEP_PX, stage?.cell ?? 0);
    return { x: clientX / step, y: clientY / step, at: timeStamp };
  }
}
