import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { MODES, type ModeName } from '../../../rules/round/mode.ts';
import type { Setup } from '../../../rules/field/setup.ts';
import { hasTouch } from '../../input/touch-screen.ts';
import { kit } from '../../ui/styles.ts';
import type { Control } from '../../input/bindings.ts';
import { SettingsController } from '../../app/settings/settings-controller.ts';

/** The keys or gestures that a round is played with. */
@customElement('rt-key-help')
export class KeyHelp extends LitElement {
  static override styles = [
    kit,
    css`
      ul {
        gap: 0.4rem 1rem;
        font-size: 0.87rem;
      }
      li {
        white-space: nowrap;
      }
      kbd {
        margin-right: 0.2rem;
      }
    `,
  ];

  @property() mode!: ModeName;
  @property({ attribute: false }) setup!: Setup;
  private readonly chosen = new SettingsController(this);

  override render(): TemplateResult {
    const { ruleset, paddle, attacks, idle } = this.setup;
    const { hold, kicks } = ruleset;
    const { solitary } = MODES[this.mode];
    // An idle rule comes with edges, and where those are automatic nobody picks a target.
    const targeting = MODES[this.mode].targeting && attacks !== null && idle === null;
    const keys = (...controls: Control[]): string[] =>
      controls
        .flatMap((control) => this.chosen.value.keys[control].slice(0, 1))
        .map((code) => this.chosen.keyLabel(code));
    const byKeys: [boolean, string[], string][] = [
      [true, keys('left', 'right'), 'move'],
      [true, keys('turnRight', 'turnLeft'), 'turn'],
      [kicks, keys('turnHalf'), 'flip'],
      [true, keys('softDrop'), 'lower'],
      [true, keys('hardDrop'), 'drop'],
      [hold, keys('hold'), 'hold'],
      [paddle, keys('paddleUp', 'paddleDown'), 'paddle'],
      [targeting, keys('nextTarget'), 'target'],
      [solitary, keys('restart'), 'restart'],
    ];
    const hasGestures = this.chosen.value.touchStyle === 'gestures';
    const byTouch: typeof byKeys = [
      [!hasGestures, ['Buttons'], 'move, turn and drop'],
      [hasGestures, ['Drag'], 'move'],
      [hasGestures, ['Tap'], 'turn'],
      [hasGestures, ['Flick ↓'], 'drop'],
      [hasGestures && hold, ['Flick ↑'], 'hold'],
      [paddle, ['▲', '▼'], 'paddle'],
      [targeting, ['Tap a rival'], 'target'],
    ];
    return html`<ul class="row wrap muted">
      ${(hasTouch() ? byTouch : byKeys)
        .filter(([applies]) => applies)
        .map(
          ([, caps, what]) => html`<li>${caps.map((cap) => html`<kbd>${cap}</kbd>`)} ${what}</li>`,
        )}
    </ul>`;
  }
}
