import { msg } from '@lit/localize';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { playAction, type Action } from '../../../rules/field/action.ts';
import { refillQueue, openingField } from '../../../rules/field/dealer.ts';
import type { Field } from '../../../rules/field/field.ts';
import type { Seed } from '../../../rules/random.ts';
import { settingsFrom, setupFor } from '../../../rules/round/settings.ts';
import '../../ui/board/board.ts';
import { ActionTimer } from '../../input/action-timer.ts';
import { listenToKeys } from '../../input/keyboard.ts';
import type { Receiver } from '../../input/receiver.ts';
import { isPlayControl } from '../../input/repeat.ts';
import { every, whileConnected } from '../../ui/controllers.ts';
import { kit } from '../../ui/styles.ts';
import { SettingsController } from '../../app/settings/settings-controller.ts';

const SEED: Seed = [1, 2, 3, 4];
const MODERN = setupFor(settingsFrom('solo', { ruleset: 'modern' }));
const OPENING = openingField(
  { ...MODERN, ruleset: { ...MODERN.ruleset, height: 12, spawn: 'inside' } },
  SEED,
);

/** A board without gravity on which to try the handling. It takes keys while it has the focus. */
@customElement('rt-trial-board')
export class TrialBoard extends LitElement {
  static override styles = [
    kit,
    css`
      :host {
        --cell: calc(var(--unit) * 9px);
        display: grid;
        gap: 0.4rem;
        align-content: start;
        justify-items: center;
      }
      small {
        width: calc(var(--cell) * 10);
        text-align: center;
      }
      [role='application'] {
        outline: var(--edge) solid var(--line);
      }
      [role='application']:focus {
        outline-color: var(--accent);
      }
    `,
  ];

  @state() private field: Field = OPENING;
  private readonly chosen = new SettingsController(this);
  private readonly timer = new ActionTimer(
    { fieldAt: () => this.field, act: (action) => this.act(action) },
    () => this.chosen.value,
  );

  constructor() {
    super();
    const { timer } = this;
    const receiver: Receiver = {
      isPlaying: true,
      press: (source, control, at) => isPlayControl(control) && timer.press(source, control, at),
      release: (source, at) => timer.release(source, at),
      releaseAll: () => timer.releaseAll(),
    };
    whileConnected(this, (signal) =>
      listenToKeys(this, () => this.chosen.value.keys, receiver, signal),
    );
    every(this, 4, () => timer.poll());
  }

  override render(): TemplateResult {
    return html`<div role="application" aria-label=${msg('Trial board')} tabindex="0">
        <rt-board ghost .board=${this.field.board} .piece=${this.field.active}></rt-board>
      </div>
      <small>${msg('Click the board and try your keys.')}</small>`;
  }

  private act(action: Action): boolean {
    const next = refillQueue(playAction(this.field, action).field, SEED);
    const hasChanged = next !== this.field;
    this.field = next.ending ? OPENING : next;
    return hasChanged;
  }
}
