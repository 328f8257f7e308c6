import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Setup } from '../../../rules/field/setup.ts';
import type { Mode } from '../../../rules/round/mode.ts';
import { SettingsController } from '../../app/settings/settings-controller.ts';
import { ownKeys, hasOwnPad } from '../../app/store/sofa.ts';
import { Selection } from '../../app/store/store.ts';
import type { Bindings } from '../../input/bindings.ts';
import { deviceInHand, followDeviceInHand } from '../../input/device-in-hand.ts';
import { NO_KEYS } from '../../input/sofa-devices.ts';
import { kit } from '../../ui/styles.ts';
import { controlsFor, hintsFor, nameHint, touchCapsFor, type Hint } from './hints.ts';

/**
 * How a round is played on the device in hand: keys, a pad's buttons or gestures. With the class
 * `list` it is a column, which takes its size from the font around it. `--hint-basis: auto` lets
 * hints share a row.
 */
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
      :host(.list) ul {
        gap: 0.2em 0.9em;
        font-size: inherit;
        text-align: left;
      }
      :host(.list) li {
        display: flex;
        flex: 1 var(--hint-basis, 100%);
        flex-wrap: wrap;
        gap: 0 0.2em;
        align-items: center;
      }
      :host(.list) kbd {
        min-width: 1.5em;
        margin: 0;
        padding: 0 0.25em 0.15em;
        font-size: inherit;
        white-space: normal;
      }
      :host(.list) span {
        margin-left: auto;
      }
    `,
  ];

  @property({ attribute: false }) mode?: Mode;
  /** With `mode`, it decides which hints there are. */
  @property({ attribute: false }) setup?: Setup;
  /** These hints, whatever the rules. */
  @property({ attribute: false }) only: readonly Hint[] | null = null;
  /** A sofa seat's keys or buttons. Without them, the help is for the page's own person. */
  @property({ attribute: false }) keys: Bindings | null = null;
  private readonly ownKeys = new Selection(this, ownKeys);
  private readonly hasOwnPad = new Selection(this, hasOwnPad);
  private readonly chosen = new SettingsController(this);

  constructor() {
    super();
    followDeviceInHand(this);
  }

  override render(): TemplateResult {
    const { mode, setup, only } = this;
    const hints = only ?? (mode && setup ? hintsFor(mode, setup) : []);
    return html`<ul class="row wrap muted">
      ${hints.map((hint) => {
        const caps = this.capsFor(hint).map((cap) => html`<kbd>${cap}</kbd>`);
        return caps.length > 0 ? html`<li>${caps} <span>${nameHint(hint, mode)}</span></li>` : '';
      })}
    </ul>`;
  }

  private capsFor(hint: Hint): string[] {
    const { pad, touchStyle } = this.chosen.value;
    const device = deviceInHand();
    if (!this.keys && device === 'touch') return touchCapsFor(hint, touchStyle);
    const keys = this.ownKeys.value;
    // The pad that was pressed last may be someone else's on the sofa.
    const isOnPad = (device === 'pad' && this.hasOwnPad.value) || keys === NO_KEYS;
    const bindings = this.keys ?? (isOnPad ? pad : keys);
    const codes = controlsFor(hint).flatMap((control) => bindings[control].slice(0, 1));
    // Escape does the same, whatever is bound.
    if (hint === 'pause' && codes.length === 0 && bindings !== pad) return ['Esc'];
    return codes.map((code) => this.chosen.keyLabel(code));
  }
}
