import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { framesToMs, msToFrames } from '../../../rules/frame.ts';
import { focusedElement } from '../../ui/focus.ts';
import { whileConnected } from '../../ui/controllers.ts';
import { dropDown, valueOf, type Option } from '../../ui/controls.ts';
import { icon } from '../../ui/pixel-text.ts';
import { kit, NARROW, SMALL } from '../../ui/styles.ts';
import { clockText } from '../../ui/wording.ts';
import '../graph/round-graph.ts';
import './practise-button.ts';
import type { Recording } from './recording.ts';

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8].map((speed): Option<number> => [speed, `${speed}×`]);
/** After a hidden tab, the replay goes on from where it was. */
const LONGEST_STEP_MS = 100;

/** Plays a recording. Space pauses, and the arrow keys step by piece. */
@customElement('rt-viewer')
export class Viewer extends LitElement {
  static override styles = [
    kit,
    css`
      :host {
        display: grid;
        grid-template: minmax(0, 1fr) auto auto / minmax(0, 1fr);
      }
      rt-round-graph {
        height: min(45dvh, 4rem + var(--seats) * 5rem);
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
      .main {
        width: 5rem;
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
        input.grow {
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
      const onFrame = (now: number): void => {
        if (signal.aborted) return;
        requestAnimationFrame(onFrame);
        if (this.isPlaying) this.advance(Math.max(0, Math.min(LONGEST_STEP_MS, now - last)));
        last = now;
      };
      requestAnimationFrame(onFrame);
      addEventListener('keydown', (event) => this.onKeyDown(event), { signal });
    });
  }

  override willUpdate(): void {
    this.recording.seek(this.frame, this.epoch);
  }

  override render(): TemplateResult {
    const { recording, frame, showsGraph } = this;
    const { round } = recording;
    return html`${recording.draw()}
      ${round && showsGraph ? html`<rt-round-graph .round=${round} .frame=${frame} .style=${`--seats:${round.tracks.length}`}></rt-round-graph>` : ''}
      <footer class="row">
        <button class="main" @click=${this.toggle}>${this.isPlaying ? 'Pause' : 'Play'}</button>
        <button aria-label="Previous piece" @click=${() => this.step(-1)}>${icon('◀')}</button>
        <button aria-label="Next piece" @click=${() => this.step(1)}>${icon('▶')}</button>
        <input
          class="grow"
          type="range"
          aria-label="Position"
          max=${recording.frames}
          .value=${live(`${Math.floor(frame)}`)}
          @input=${(event: Event) => this.jump(Number(valueOf(event)))}
        />
        <small>${clockText(framesToMs(frame))} / ${clockText(framesToMs(recording.frames))}</small>
        ${dropDown('Speed', SPEEDS, this.speed, (speed) => (this.speed = speed))}
        ${round ? html`<button aria-pressed=${showsGraph} @click=${() => (this.showsGraph = !showsGraph)}>Graph</button>` : ''}
        ${recording.source ? html`<rt-practise-button .source=${recording.source}></rt-practise-button>` : ''}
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

  private onKeyDown(event: KeyboardEvent): void {
    const { key, altKey, metaKey } = event;
    if (altKey || metaKey) return;
    if (key === 'ArrowLeft' || key === 'ArrowRight') this.step(key === 'ArrowLeft' ? -1 : 1);
    else if (key === ' ' && !focusedElement()?.matches('button')) this.toggle();
    else return;
    event.preventDefault();
  }
}
