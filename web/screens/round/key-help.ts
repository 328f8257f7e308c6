import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { MODES, type ModeName } from '../../../rules/round/mode.ts';
import type { Setup } from '../../../rules/field/setup.ts';
import { hasTouch } from '../../input/touch-screen.ts';
import { kit } from '../../ui/styles.ts';
import { face, type Look } from '../../ui/person.ts';
import { ownKeys } from '../../app/store/sofa.ts';
import { Selection } from '../../app/store/store.ts';
import type { Bindings, Control } from '../../input/bindings.ts';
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
        --scale: 2;
        white-space: nowrap;
      }
      kbd {
        margin-right: 0.2rem;
      }
    `,
  ];

  @property() mode!: ModeName;
  @property({ attribute: false }) setup!: Setup;
  /** Keys or a pad's buttons, if not the keys of the page's own person. */
  @property({ attribute: false }) keys: Bindings | null = null;
  /** At a shared screen, whose they are. */
  @property({ attribute: false }) users: readonly Look[] = [];
  private readonly ownKeys = new Selection(this, ownKeys);
  private readonly chosen = new SettingsController(this);

  override render(): TemplateResult {
    const { ruleset, paddle, attacks, idle } = this.setup;
    const { hold, kicks } = ruleset;
    const { solitary } = MODES[this.mode];
    // An idle rule comes with edges, and where those are automatic nobody picks a target.
    const targeting = MODES[this.mode].targeting && attacks !== null && idle === null;
    const keys = (...controls: Control[]): string[] =>
      controls
        .flatMap((control) => (this.keys ?? this.ownKeys.value)[control].slice(0, 1))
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
      ${this.users.map((user) => html`<li>${face(user)}</li>`)}
      ${(hasTouch() && this.users.length === 0 ? byTouch : byKeys)
        .filter(([applies, caps]) => applies && caps.length > 0)
        .map(
          ([, caps, what]) => html`<li>${caps.map((cap) => html`<kbd>${cap}</kbd>`)} ${what}</li>`,
        )}
    </ul>`;
  }
}
