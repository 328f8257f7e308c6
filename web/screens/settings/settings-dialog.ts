import { msg, str } from '@lit/localize';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { hasTouch } from '../../input/touch-screen.ts';
import { checkbox, tabs, type Option } from '../../ui/controls.ts';
import { fieldStyles, slider } from '../../ui/fields.ts';
import { formatPercent } from '../../ui/intl.ts';
import { LANGUAGE_NAMES, LANGUAGES, pickLocale } from '../../ui/languages.ts';
import { LazyParts } from '../../ui/lazy-parts.ts';
import { LOADERS } from '../../ui/translations.ts';
import { modal, modalStyles } from '../../ui/modal.ts';
import { picker } from '../../ui/picker.ts';
import { picture, pictureStyles } from '../../ui/picture.ts';
import { pixels } from '../../ui/pixel-text.ts';
import { kit, NARROW, SMALL } from '../../ui/styles.ts';
import { raising } from '../../app/store/intent.ts';
import { RANGES, type CHOICES, type Settings } from '../../app/settings/schema.ts';
import { SettingsController } from '../../app/settings/settings-controller.ts';
import { Selection } from '../../app/store/store.ts';
import './bindings-editor.ts';
import './settings-transfer.ts';
import './trial-board.ts';

type Tab = 'general' | 'handling' | 'keys' | 'pad';

type Switch = {
  [Key in keyof Settings]: Settings[Key] extends boolean ? Key : never;
}[keyof Settings];

const SAMPLE = 'I.J...LLL.OO. I.JJJ.L...OO. I............ I..SS..T..ZZ. ..SS..TTT..ZZ';

@customElement('rt-settings')
export class SettingsDialog extends LitElement {
  static override styles = [
    kit,
    modalStyles,
    fieldStyles,
    pictureStyles,
    css`
      :host {
        display: contents;
      }
      dialog {
        width: 60rem;
        height: 35rem;
      }
      .body {
        padding: 0.3rem;
        overflow-y: auto;
      }
      .columns {
        display: grid;
        grid: auto / auto-flow minmax(0, 1fr);
        gap: 1.2rem 2rem;
      }
      .with-trial {
        grid-template-columns: 1fr 1fr auto;
      }
      .columns > .column {
        gap: 0.9rem;
      }
      .device rt-picker:first-of-type {
        word-break: keep-all;
      }
      .sample {
        --cell: calc(var(--unit) * 7px);
        display: grid;
        place-content: center;
        padding: 0.8rem 0;
        background: var(--sprite-tile);
      }
      @media ${SMALL} {
        .columns {
          grid: none / repeat(2, minmax(0, 1fr));
        }
      }
      @media ${NARROW} {
        dialog {
          height: 44rem;
        }
        h1 {
          --scale: 2;
        }
        .columns {
          grid: none / minmax(0, 1fr);
        }
        .tabs {
          flex-wrap: wrap;
        }
        .tabs button {
          padding: 0 0.2rem;
        }
      }
    `,
  ];

  @state() private tab: Tab = 'general';
  private readonly areKept = new Selection(this, ({ areSettingsKept }) => areSettingsKept);
  private readonly chosen = new SettingsController(this);
  private readonly words = new LazyParts(this, LOADERS);

  override render(): TemplateResult {
    const options: Option<Tab>[] = [
      ['general', msg('General')],
      ['handling', msg('Handling')],
      ['keys', msg('Keys')],
      ['pad', msg('Gamepad')],
    ];
    const close = raising({ type: 'dialog', dialog: null });
    return modal(
      msg('Settings'),
      html`<header class="row">
          <h1 class="grow">${pixels(msg('Settings'))}</h1>
          <button class="main" data-action="done" @click=${close}>${msg('Done')}</button>
        </header>
        <div class="tabs row">${tabs(options, this.tab, (next) => (this.tab = next))}</div>
        <div class="body grow">${this.renderTab()}</div>
        ${this.areKept.value ? '' : html`<small class="error">${msg('This browser keeps no settings: these last until the page is closed.')}</small>`}`,
    );
  }

  private renderTab(): unknown {
    const { tab } = this;
    if (tab === 'handling') return this.renderHandling();
    if (tab !== 'general') return keyed(tab, html`<rt-bindings .device=${tab}></rt-bindings>`);
    return html`<div class="columns">
      ${this.renderDevice()}${this.renderSound()}${this.renderLook()}
    </div>`;
  }

  private renderDevice(): TemplateResult {
    // The languages' own names show the way to someone who cannot read the page.
    const names = LANGUAGES.map((language) => LANGUAGE_NAMES[language]).join(' · ');
    const languages = LANGUAGES.map((each) => [each, LANGUAGE_NAMES[each], names] as const);
    const wanted = pickLocale(this.chosen.value.language, navigator.languages).language;
    return html`<section class="device column">
      <h2>${pixels(msg('This device'))}</h2>
      ${this.pick(msg('Language'), 'language', [['auto', msg('Automatic'), names], ...languages])}
      ${wanted === 'en' ? '' : this.words.show(wanted, '')}
      ${this.pick(msg('Touch'), 'touchStyle', [
        ['gestures', msg('Gestures'), msg('Swipe and tap anywhere.')],
        ['buttons', msg('Buttons'), msg('A button for each move.')],
      ])}
      <rt-settings-transfer></rt-settings-transfer>
    </section>`;
  }

  private renderLook(): TemplateResult {
    return html`<section class="column">
      <h2>${pixels(msg('Look'))}</h2>
      ${this.pick(msg('Theme'), 'theme', [
        ['system', msg('As the system')],
        ['dark', msg('Dark')],
        ['light', msg('Light')],
      ])}
      ${this.pick(msg('Colours'), 'palette', [
        ['standard', msg('Standard')],
        ['colour-blind', msg('Colour-blind')],
      ])}
      <div class="sample">${picture(SAMPLE)}</div>
      ${this.toggle(msg('A pattern on each piece'), 'patterns')}
      ${this.toggle(msg('Ghost piece'), 'ghost')}
      ${this.toggle(msg('Show reactions'), 'showsReactions')}
    </section>`;
  }

  private renderSound(): TemplateResult {
    return html`<section class="column">
      <h2>${pixels(msg('Sound'))}</h2>
      <div @change=${raising({ type: 'sound', name: 'clear' })}>
        ${this.slider(msg('Volume'), 'volume', formatPercent)}
      </div>
      <div @change=${raising({ type: 'sound', name: 'music' })}>
        ${this.slider(msg('Music'), 'musicVolume', formatPercent)}
      </div>
      <small>${msg('With a TV in the room, only the TV plays music.')}</small>
      ${this.toggle(msg('Mute'), 'muted')}
    </section>`;
  }

  private renderHandling(): TemplateResult {
    const ms = (value: number): string => msg(str`${value} ms`);
    const msOrOff = (value: number): string => (value ? ms(value) : msg('Off'));
    const gravity = (factor: number): string =>
      factor ? msg(str`${factor}× gravity`) : msg('Instant');
    return html`<div class="columns ${hasTouch() ? '' : 'with-trial'}">
      <div class="column">
        ${this.slider(msg('Delay before repeat (DAS)'), 'dasMs', ms)}
        ${this.slider(msg('Repeat rate (ARR)'), 'arrMs', (value) => (value ? ms(value) : msg('Instant')))}
        ${this.slider(msg('Soft drop'), 'softDropFactor', gravity)}
        <small>${msg('At the far left, the rate and the soft drop are instant.')}</small>
        ${this.slider(msg('Ignore a second hard drop within'), 'dropDebounceMs', msOrOff)}
        <small>${msg('Raise this if one press of a worn key drops two pieces.')}</small>
      </div>
      <div class="column">
        ${this.slider(msg('DAS cut delay'), 'dasCutMs', msOrOff)}
        <small>${msg('A held direction waits this long after a turn, and on a new piece.')}</small>
        ${this.toggle(msg('A held direction ends with its piece'), 'shiftEndsWithPiece')}
        ${this.toggle(msg('A held soft drop ends with its piece'), 'softDropEndsWithPiece')}
        ${this.toggle(msg('Initial rotation (IRS)'), 'initialTurn')}
        ${this.toggle(msg('Initial hold (IHS)'), 'initialHold')}
        <small
          >${msg('Keep a turn or hold pressed, and it acts on each piece as it appears.')}</small
        >
      </div>
      ${hasTouch() ? '' : html`<rt-trial-board></rt-trial-board>`}
    </div>`;
  }

  private toggle(label: string, key: Switch): TemplateResult {
    return checkbox(label, this.chosen.value[key], (isOn) => this.chosen.change({ [key]: isOn }));
  }

  private pick<Key extends keyof typeof CHOICES>(
    label: string,
    key: Key,
    options: readonly Option<Settings[Key]>[],
  ): TemplateResult {
    return picker(label, options, this.chosen.value[key], (value) =>
      this.chosen.change({ [key]: value }),
    );
  }

  private slider(
    label: string,
    key: keyof typeof RANGES,
    word: (value: number) => string,
  ): TemplateResult {
    const value = this.chosen.value[key];
    return slider(word(value), label, RANGES[key], value, (next) =>
      this.chosen.change({ [key]: next }),
    );
  }
}
