import { consume } from '@lit/context';
import { msg } from '@lit/localize';
import { html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { LESSON_STEPS, type LessonStep } from '../../../rules/practice/lesson.ts';
import { SettingsController } from '../../app/settings/settings-controller.ts';
import { raise } from '../../app/store/intent.ts';
import { devicesContext, type Devices } from '../../input/devices.ts';
import { InputController } from '../../input/input-controller.ts';
import '../../input/touch-controls.ts';
import { hasTouch } from '../../input/touch-screen.ts';
import { whileConnected } from '../../ui/controllers.ts';
import { openDialog } from '../../ui/focus.ts';
import { pixels } from '../../ui/pixel-text.ts';
import { kit } from '../../ui/styles.ts';
import '../round/key-help.ts';
import './lesson-board.ts';
import { LessonRounds } from './lesson-rounds.ts';
import { lessonStyles } from './lesson-styles.ts';

function promptFor(step: LessonStep): string {
  return {
    move: msg('Move over the dots'),
    turn: msg('Turn it to fit'),
    drop: msg('Drop it!'),
    clear: msg('Now fill the row'),
  }[step];
}

/** Move, turn, drop and clear a line, on the device in hand. It fires `leave`. */
@customElement('rt-lesson')
export class Lesson extends LitElement {
  static override styles = [kit, lessonStyles];

  /** A button for what comes after the lesson. */
  @property({ attribute: false }) onward: unknown = '';
  @consume({ context: devicesContext }) private devices!: Devices;
  private readonly chosen = new SettingsController(this);
  private readonly rounds: LessonRounds = new LessonRounds({
    isRunning: () => this.rounds.progress.step !== 'done',
    pause: () => this.leave(),
    requestUpdate: () => this.requestUpdate(),
  });
  private inputs: readonly InputController[] = [];
  /** How many pieces had been placed when the last one missed. */
  private missedAt: number | null = null;

  constructor() {
    super();
    whileConnected(this, (signal) => {
      const { source } = this.rounds;
      this.rounds.start(signal);
      source.subscribe(() => this.requestUpdate(), signal);
      raise(this, { type: 'hear', source, signal });
      // Captured, so that Escape is taken before a room opens its menu with it.
      addEventListener('keydown', (event) => this.onKeyDown(event), { signal, capture: true });
    });
  }

  override willUpdate(): void {
    const { rounds } = this;
    if (!this.hasUpdated) {
      this.inputs = this.devices.players.map((player) => new InputController(this, player, rounds));
    }
    if (rounds.progress.step === 'done') raise(this, { type: 'learnt' });
    if (rounds.progress.step !== 'missed') return;
    rounds.undo();
    this.missedAt = rounds.exercise.field.pieces;
  }

  override render(): TemplateResult {
    const { progress, exercise } = this.rounds;
    const task = 'place' in progress ? progress : null;
    const reached = task ? LESSON_STEPS.indexOf(task.step) : LESSON_STEPS.length;
    const touch = html`<rt-touch
      .receiver=${this.inputs.find(({ player }) => player.uses('touch'))}
      .setup=${exercise.field.setup}
      .touchStyle=${this.chosen.value.touchStyle}
    ></rt-touch>`;
    return html`<section aria-label=${msg('Lesson')} data-step=${progress.step}>
        <div class="words column">
          <div class="steps row" aria-hidden="true">
            ${LESSON_STEPS.map((_, index) => pixels(index + 1, index <= reached ? 'reached' : ''))}
          </div>
          <div class="prompt column" role="status">
            ${task ? this.renderTask(task.step) : this.renderEnd()}
          </div>
        </div>
        <rt-lesson-board .field=${exercise.field} .place=${task?.place ?? null}></rt-lesson-board>
        <div class="ways row wrap">
          ${task ? '' : this.onward}
          <button data-action="leave-lesson" @click=${this.leave}>
            ${task ? msg('Skip') : msg('Done')}
          </button>
        </div>
      </section>
      ${task && hasTouch() ? touch : ''}`;
  }

  private renderTask(step: LessonStep): TemplateResult {
    const hasMissed = this.missedAt === this.rounds.exercise.field.pieces;
    return html`<h1>${pixels(promptFor(step), 'wraps')}</h1>
      <rt-key-help class="list" .only=${step === 'clear' ? ['move', 'drop'] : [step]}></rt-key-help>
      ${hasMissed ? html`<p>${msg('Nearly! Aim for the dots.')}</p>` : ''}`;
  }

  private renderEnd(): TemplateResult {
    return html`<h1>${pixels(msg('You can play!'), 'wraps')}</h1>
      <p>${msg('Full rows vanish. Don’t let the stack reach the top.')}</p>`;
  }

  private onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || openDialog()) return;
    event.preventDefault();
    this.leave();
  }

  private leave(): void {
    raise(this, { type: 'learnt' });
    this.dispatchEvent(new Event('leave'));
  }
}
