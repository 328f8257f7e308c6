import { msg } from '@lit/localize';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { framesToMs, msToFrames } from '../../../rules/frame.ts';
import { everyFrame, LONGEST_STEP_MS } from '../../app/store/frames.ts';
import { focusedElement } from '../../ui/focus.ts';
import { whileConnected } from '../../ui/controllers.ts';
import type { Option } from '../../ui/controls.ts';
import { fieldStyles, range } from '../../ui/fields.ts';
import { formatNumber } from '../../ui/intl.ts';
import { picker } from '../../ui/picker.ts';
import { icon } from '../../ui/pixel-text.ts';
import { kit, NARROW, SMALL } from '../../ui/styles.ts';
import { clockText } from '../../ui/wording.ts';
import '../graph/round-graph.ts';
import './practise-button.ts';
import type { Recording } from './recording.ts';

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];
const STEPS: Readonly<Record<string, 1 | -1>> = { ArrowLeft: -1, ArrowRight: 1 };

/** Plays a recording. Space pauses, and the arrow keys step by piece. */
@customElement('rt-viewer')
export class Viewer extends LitElement {
  static override styles = [
    kit,
    fieldStyles,
    css`
      :host {
        display: grid;
        grid-template: minmax(0, 1fr) auto auto / minmax(0, 1fr);
      }
      rt-round-graph {
        height: min(45vh, 4rem + var(--seats) * 5rem);
        padding: 0.4rem 0.6rem 0.2rem;
        background: var(--panel);
        box-shadow: 0 -1px var(--line);
      }
      footer {
        flex-wrap: wrap;
        padding: 0.4rem 0.6rem;
        background: var(--panel);
        box-shadow: 0 -1px var(--line);
        font-variant-numeric: tabular-nums;
      }
      footer.row {
        --picker-height: 2.4rem;
        --picker-arrow: 1.7rem;
        gap: 0.3rem 0.4rem;
      }
      .timeline {
        flex: 1 1 10rem;
        margin: 0 0.3rem;
      }
      .timeline input {
        flex: 1;
        width: 0;
      }
      .main {
        min-width: 5rem;
      }
      rt-picker {
        width: 7.5rem;
      }
      /* A phone has no room for both, so there the graph covers the boards. */
      @media ${SMALL} {
        rt-round,
        rt-round-graph {
          grid-area: 1 / 1;
        }
        rt-round-graph {
          z-index: 3;
          height: auto;
        }
      }
      @media ${NARROW} {
        footer.row {
          justify-content: center;
        }
        footer button {
          padding: 0 0.6rem;
        }
        .timeline {
          flex-basis: 100%;
          order: -1;
        }
      }
    `,
  ];

  @property({ attribute: false }) recording!: Recording;
  @state() private frame = 0;
  @state() private isPlaying = true;
  @state() private speed = 1;
  @state() private showsGraph = false;
  private epoch = 0;

  constructor() {
    super();
    whileConnected(this, (signal) => {
      let last = performance.now();
      everyFrame((now) => {
        if (this.isPlaying) this.advance(Math.max(0, Math.min(LONGEST_STEP_MS, now - last)));
        last = now;
      }, signal);
      addEventListener('keydown', (event) => this.onKeyDown(event), { signal });
      addEventListener('pad-key', (event) => this.onPadKey(event), { signal });
    });
  }

  override willUpdate(): void {
    this.recording.seek(this.frame, this.epoch);
  }

  override render(): TemplateResult {
    const { recording, frame, showsGraph } = this;
    const { round } = recording;
    const speeds = SPEEDS.map((speed): Option<number> => [
      speed,
      `${formatNumber(speed, speed < 1 ? 2 : 0)}×`,
    ]);
    return html`${recording.draw()}
      ${round && showsGraph ? html`<rt-round-graph .round=${round} .frame=${frame} .style=${`--seats:${round.tracks.length}`}></rt-round-graph>` : ''}
      <footer class="row">
        <button class="main" data-action=${this.isPlaying ? 'pause' : 'play'} @click=${this.toggle}>
          ${this.isPlaying ? msg('Pause') : msg('Play', { id: 'play-replay' })}
        </button>
        <button
          data-action="previous-piece"
          aria-label=${msg('Previous piece')}
          @click=${() => this.step(-1)}
        >
          ${icon('⏮')}
        </button>
        <button
          data-action="next-piece"
          aria-label=${msg('Next piece')}
          @click=${() => this.step(1)}
        >
          ${icon('⏭')}
        </button>
        <div class="timeline row">
          ${range(msg('Position'), [0, recording.frames], Math.floor(frame), (to) => this.jump(to))}
          <small
            >${clockText(framesToMs(frame))} / ${clockText(framesToMs(recording.frames))}</small
          >
        </div>
        ${picker(msg('Speed'), speeds, this.speed, (speed) => (this.speed = speed))}
        ${
          round
            ? html`<button
                  aria-pressed=${showsGraph}
                  @click=${() => (this.showsGraph = !showsGraph)}
                >
                  ${msg('Graph')}
                </button>
                <rt-practise-button .round=${round} .frame=${frame}></rt-practise-button>`
            : ''
        }
      </footer>`;
  }

  private advance(ms: number): void {
    this.frame = Math.min(this.recording.frames, this.frame + msToFrames(ms) * this.speed);
    this.isPlaying = this.frame < this.recording.frames;
  }

  private toggle(): void {
    if (this.frame === this.recording.frames) this.jump(0);
    this.isPlaying = !this.isPlaying;
  }

  private step(by: 1 | -1): void {
    this.isPlaying = false;
    this.jump(this.recording.stepFrom(Math.floor(this.frame), by));
  }

  private jump(frame: number): void {
    this.epoch++;
    this.frame = Math.max(0, Math.min(this.recording.frames, frame));
  }

  /** A frame at a time, as the range itself would go, is too slow to get anywhere. */
  private onPadKey(event: CustomEvent<string>): void {
    const by = STEPS[event.detail];
    if (!by || !focusedElement()?.matches('[type=range]')) return;
    event.preventDefault();
    this.step(by);
  }

  private onKeyDown(event: KeyboardEvent): void {
    const { key, altKey, metaKey } = event;
    if (altKey || metaKey) return;
    const by = STEPS[key];
    if (by) this.step(by);
    else if (key === ' ' && !focusedElement()?.matches('button')) this.toggle();
    else return;
    event.preventDefault();
  }
}
