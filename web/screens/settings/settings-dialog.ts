import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { hasTouch } from '../../input/touch-screen.ts';
import { checkbox, choice, tabs, valueOf, type Option } from '../../ui/controls.ts';
import { modal, modalStyles } from '../../ui/modal.ts';
import { picture, pictureStyles } from '../../ui/picture.ts';
import { pixels } from '../../ui/pixel-text.ts';
import { kit, NARROW } from '../../ui/styles.ts';
import { raise, raising } from '../../app/store/intent.ts';
import { RANGES, type Settings } from '../../app/settings/schema.ts';
import { SettingsController } from '../../app/settings/settings-controller.ts';
import { Selection } from '../../app/store/store.ts';
import './bindings-editor.ts';
import './settings-transfer.ts';
import './trial-board.ts';

const TABS = [
  ['look', 'General'],
  ['handling', 'Handling'],
  ['keys', 'Keys'],
  ['pad', 'Gamepad'],
] as const;

type Switch = {
  [Key in keyof Settings]: Settings[Key] extends boolean ? Key : never;
}[keyof Settings];

const SAMPLE = 'I.J...LLL.OO... I.JJJ.L...OO... I.............. I..SS..T..ZZ... ..SS..TTT..ZZ..';

@customElement('rt-settings')
export class SettingsDialog extends LitElement {
  static override styles = [
    kit,
    modalStyles,
    pictureStyles,
    css`
      :host {
        display: contents;
      }
      dialog {
        width: 54rem;
        height: 32rem;
      }
      .tabs {
        gap: 0.3rem;
      }
      .body {
        padding: 0.3rem;
        overflow-y: auto;
      }
      .halves {
        display: grid;
        grid-template-columns: 1fr 1fr;
        gap: 1.2rem 2rem;
      }
      .halves > .column {
        gap: 1rem;
      }
      .halves:has(rt-trial-board) {
        grid-template-columns: 1fr 1fr auto;
      }
      .slider {
        display: grid;
        grid-template-columns: 1fr auto;
        column-gap: 0.6rem;
      }
      .slider input {
        grid-column: span 2;
      }
      .sample {
        --cell: round(1.15rem, 1px);
        display: grid;
        place-content: center;
        padding: 0.6rem 0;
        background: var(--well);
      }
      @media ${NARROW} {
        dialog {
          height: 40rem;
        }
        .halves,
        .halves:has(rt-trial-board) {
          grid-template-columns: 1fr;
        }
      }
    `,
  ];

  @state() private tab: (typeof TABS)[number][0] = 'look';
  private readonly areKept = new Selection(this, ({ areSettingsKept }) => areSettingsKept);
  private readonly chosen = new SettingsController(this);

  override render(): TemplateResult {
    const { tab } = this;
    const body = { look: () => this.renderGeneral(), handling: () => this.renderHandling() };
    return modal(
      'Settings',
      html`<header class="row">
          <h1 class="grow">${pixels('Settings')}</h1>
          <button class="main" @click=${raising({ type: 'dialog', dialog: null })}>Done</button>
        </header>
        <div class="tabs row">${tabs(TABS, tab, (next) => (this.tab = next))}</div>
        <div class="body grow">
          ${tab === 'keys' || tab === 'pad' ? keyed(tab, html`<rt-bindings .device=${tab}></rt-bindings>`) : body[tab]()}
        </div>
        ${!this.areKept.value ? html`<small class="error">This browser keeps no settings: these last until the page is closed.</small>` : ''}`,
    );
  }

  private renderGeneral(): TemplateResult {
    const { volume } = this.chosen.value;
    return html`<div class="halves">
      <div class="column">
        ${this.pick('Touch', 'touchStyle', [
          ['gestures', 'Gestures'],
          ['buttons', 'Buttons'],
        ])}
        ${this.pick('Theme', 'theme', [
          ['system', 'As the system'],
          ['dark', 'Dark'],
          ['light', 'Light'],
        ])}
        ${this.pick('Colours', 'palette', [
          ['standard', 'Standard'],
          ['colour-blind', 'Colour-blind'],
        ])}
        ${this.toggle('A pattern on each piece', 'patterns')}
        ${checkbox('Show reactions', this.chosen.value.showsReactions, (isOn) => this.chosen.change({ showsReactions: isOn }))}
        ${this.toggle('Ghost piece', 'ghost')}
      </div>
      <div class="column">
        <div class="sample">${picture(SAMPLE)}</div>
        ${this.slider('Volume', 'volume', `${volume}%`)} ${this.toggle('Mute', 'muted')}
        <rt-settings-transfer></rt-settings-transfer>
      </div>
    </div>`;
  }

  private renderHandling(): TemplateResult {
    const { dasMs, arrMs, softDropFactor, dropDebounceMs, dasCutMs } = this.chosen.value;
    return html`<div class="halves">
      <div class="column">
        ${this.slider('Delay before repeat (DAS)', 'dasMs', `${dasMs} ms`)}
        ${this.slider('Repeat rate (ARR)', 'arrMs', arrMs ? `${arrMs} ms` : 'Instant')}
        ${this.slider('Soft drop', 'softDropFactor', softDropFactor ? `${softDropFactor}× gravity` : 'Instant')}
        <small>At the far left, the rate and the soft drop are instant.</small>
        ${this.slider('Ignore a second hard drop within', 'dropDebounceMs', dropDebounceMs ? `${dropDebounceMs} ms` : 'Off')}
        <small>Raise this if one press of a worn key drops two pieces.</small>
      </div>
      <div class="column">
        ${this.slider('DAS cut delay', 'dasCutMs', dasCutMs ? `${dasCutMs} ms` : 'Off')}
        <small>A held direction waits this long after a turn, and on a new piece.</small>
        ${this.toggle('A held direction ends with its piece', 'shiftEndsWithPiece')}
        ${this.toggle('A held soft drop ends with its piece', 'softDropEndsWithPiece')}
        ${this.toggle('Initial rotation (IRS)', 'initialTurn')}
        ${this.toggle('Initial hold (IHS)', 'initialHold')}
        <small>Keep a turn or hold pressed, and it acts on each piece as it appears.</small>
      </div>
      ${hasTouch() ? '' : html`<rt-trial-board></rt-trial-board>`}
    </div>`;
  }

  private toggle(label: string, key: Switch): TemplateResult {
    return checkbox(label, this.chosen.value[key], (isOn) => this.chosen.change({ [key]: isOn }));
  }

  private pick<Key extends 'touchStyle' | 'theme' | 'palette'>(
    label: string,
    key: Key,
    options: readonly Option<Settings[Key]>[],
  ): TemplateResult {
    return choice(label, options, this.chosen.value[key], (value) =>
      this.chosen.change({ [key]: value }),
    );
  }

  private slider(label: string, key: keyof typeof RANGES, shown: string): TemplateResult {
    const [min, max] = RANGES[key];
    return html`<label class="slider">
      <span>${label}</span><b>${shown}</b>
      <input
        type="range"
        min=${min}
        max=${max}
        .value=${`${this.chosen.value[key]}`}
        @input=${(event: Event) => this.chosen.change({ [key]: Number(valueOf(event)) })}
        @change=${() => key === 'volume' && raise(this, { type: 'sound', name: 'clear' })}
      />
    </label>`;
  }
}
