import { msg, str } from '@lit/localize';
import { consume } from '@lit/context';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { devicesContext, type Devices } from '../../input/devices.ts';
import { whileConnected } from '../../ui/controllers.ts';
import { kit } from '../../ui/styles.ts';
import {
  BINDINGS_PER_CONTROL,
  CONTROLS,
  controlsBoundTo,
  DEFAULT_PAD,
  isReservedKey,
  KEY_PRESETS,
} from '../../input/bindings.ts';
import { controlName } from '../../input/control-names.ts';
import type { Bindings, Control } from '../../input/bindings.ts';
import { SettingsController } from '../../app/settings/settings-controller.ts';
import type { Option } from '../../ui/controls.ts';
import { formatList } from '../../ui/intl.ts';

function presetsFor(device: 'keys' | 'pad'): Option<Bindings>[] {
  if (device === 'pad') return [[DEFAULT_PAD, msg('Standard')]];
  return [
    [KEY_PRESETS.arrows, msg('Arrows')],
    [KEY_PRESETS.wasd, 'WASD'],
  ];
}

/** Every control's keys, or its gamepad inputs. */
@customElement('rt-bindings')
export class BindingsEditor extends LitElement {
  static override styles = [
    kit,
    css`
      :host {
        display: grid;
        gap: var(--gap);
      }
      ul {
        columns: 18rem;
        column-gap: 1rem;
      }
      li.row {
        gap: 0.25rem;
        padding: 0.3rem 0.3rem 0.3rem 0.6rem;
        background: var(--back);
        border-bottom: 0.25rem solid var(--panel);
        break-inside: avoid;
      }
      .slim {
        min-width: 2rem;
      }
      .add {
        background: none;
        box-shadow: inset 0 0 0 1px var(--line);
      }
      .add[aria-pressed='true'] {
        background: var(--accent);
      }
      /* On a phone the list scrolls, and a refusal must not be out of sight. */
      .error {
        position: sticky;
        bottom: -0.3rem;
        padding: 0.3rem 0;
        background: var(--panel);
      }
      .clash {
        color: var(--red);
        box-shadow: inset 0 0 0 var(--edge) var(--red);
      }
    `,
  ];

  @property() device: 'keys' | 'pad' = 'keys';
  /** The control that the next press is for. */
  @state() private waiting: Control | null = null;
  @state() private refusal = '';
  @consume({ context: devicesContext }) private devices!: Devices;
  private readonly chosen = new SettingsController(this);

  constructor() {
    super();
    whileConnected(this, (signal) => {
      addEventListener('keydown', (event) => this.onKeyDown(event), { signal, capture: true });
      signal.addEventListener('abort', () => this.wait(null));
    });
  }

  private get bindings(): Bindings {
    return this.chosen.value[this.device];
  }

  override render(): TemplateResult {
    const { bindings, device } = this;
    const clash = CONTROLS.flatMap((control) => bindings[control]).find((input) =>
      this.clashes(input),
    );
    const fault = this.refusal || (clash && this.describeClash(clash));
    return html`<div class="row">
        <span class="muted">${msg('Preset')}</span>
        ${presetsFor(device).map(
          ([preset, name]) =>
            html`<button class="slim" @click=${() => this.chosen.change({ [device]: preset })}>
              ${name}
            </button>`,
        )}
      </div>
      <ul>
        ${CONTROLS.map((control) => this.renderControl(control))}
      </ul>
      <small class=${fault ? 'error' : ''} role="status"
        >${fault || msg('Press + to add a binding, or a binding to remove it.')}</small
      >`;
  }

  private renderControl(control: Control): TemplateResult {
    const inputs = this.bindings[control];
    const name = controlName(control);
    const isWaiting = this.waiting === control;
    return html`<li class="row">
      <span class="grow">${name}</span>
      ${inputs.map(
        (input) =>
          html`<button
            class="slim ${this.clashes(input) ? 'clash' : ''}"
            translate="no"
            aria-label=${msg(str`Remove ${this.chosen.keyLabel(input)} from ${name}`)}
            @click=${() =>
              this.bind(
                control,
                inputs.filter((other) => other !== input),
              )}
          >
            ${this.chosen.keyLabel(input)}
          </button>`,
      )}
      <button
        class="slim add"
        aria-label=${msg(str`Add to ${name}`)}
        aria-pressed=${isWaiting}
        @click=${() => (isWaiting ? this.wait(null) : this.askFor(control))}
      >
        ${isWaiting ? msg('Press…') : '+'}
      </button>
    </li>`;
  }

  private describeClash(input: string): string {
    const key = this.chosen.keyLabel(input);
    const controls = formatList(controlsBoundTo(this.bindings, input).map(controlName));
    return msg(str`${key} is bound to ${controls}. Only the first is played.`);
  }

  private clashes(input: string): boolean {
    return controlsBoundTo(this.bindings, input).length > 1;
  }

  private askFor(control: Control): void {
    const isFull = this.bindings[control].length >= BINDINGS_PER_CONTROL;
    this.wait(isFull ? null : control);
    if (isFull) {
      this.refusal = msg(
        str`${controlName(control)} can have ${BINDINGS_PER_CONTROL} bindings. Remove one first.`,
      );
    }
  }

  private wait(control: Control | null): void {
    this.waiting = control;
    this.refusal = '';
    this.devices.padCapture =
      control && this.device === 'pad' ? (input): void => this.add(input) : null;
  }

  private onKeyDown(event: KeyboardEvent): void {
    if (!this.waiting) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.code === 'Escape') this.wait(null);
    else if (isReservedKey(event.code))
      this.refusal = msg(
        str`${event.key} belongs to the screens or the browser. Press another key.`,
      );
    else if (this.device === 'keys' && event.code) this.add(event.code);
  }

  private add(input: string): void {
    const control = this.waiting;
    this.wait(null);
    if (control) this.bind(control, [...new Set([...this.bindings[control], input])]);
  }

  private bind(control: Control, inputs: readonly string[]): void {
    this.refusal = '';
    this.chosen.change({ [this.device]: { ...this.bindings, [control]: inputs } });
  }
}
