import { msg, str } from '@lit/localize';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { PIECE_TYPES } from '../../../rules/field/piece.ts';
import { RULESET_NAMES, type RulesetName } from '../../../rules/field/ruleset.ts';
import { currentPosition } from '../../../rules/practice/exercise.ts';
import { writePieces } from '../../../rules/practice/position.ts';
import { raising } from '../../app/store/intent.ts';
import { Selection } from '../../app/store/store.ts';
import { checkbox, submitting, type Option } from '../../ui/controls.ts';
import '../../ui/copy-button.ts';
import { icon, pixels } from '../../ui/pixel-text.ts';
import { kit } from '../../ui/styles.ts';
import { RULESET_WORDS } from '../../ui/wording.ts';
// Loaded with the board, so that the handling can be changed while the server is away.
import '../settings/settings-dialog.ts';
import { writeFumen } from './fumen.ts';
import { practicePath } from './link.ts';
import type { Practice } from './practice.ts';
import { plural } from '../../ui/intl.ts';
import { picker } from '../../ui/picker.ts';

const GARBAGE_ROWS = [1, 2, 4];

/** All that sets a position up or shares it. It fires `done` when a text has been taken. */
@customElement('rt-practice-tools')
export class PracticeTools extends LitElement {
  static override styles = [
    kit,
    css`
      :host,
      section {
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        gap: 0.35rem;
        align-content: start;
      }
      :host {
        gap: 0.8rem;
      }
      h2 {
        margin: 0.15rem 0;
      }
      label.row {
        flex: auto;
        flex-wrap: nowrap;
      }
      rt-picker {
        --picker-lines: none;
      }
      .row {
        flex-wrap: wrap;
        gap: 0.3rem;
      }
      .row > .slim {
        flex: auto;
        min-height: 2.1rem;
      }
      .piece {
        box-shadow: inset 0 calc(var(--edge) * -2) var(--colour);
      }
      .page {
        flex: 2;
        text-align: center;
      }
    `,
  ];

  /** It changes in place, so every render of the owner is one of this element too. */
  @property({ attribute: false, hasChanged: () => true }) practice!: Practice;
  @query('[name=queue]') private queueField!: HTMLInputElement;
  @query('[name=fumen]') private fumenField!: HTMLInputElement;
  private readonly origin = new Selection(this, ({ shareOrigin }) => shareOrigin);

  override render(): TemplateResult {
    const { practice } = this;
    const { exercise, hasGravity } = practice.rounds;
    const rulesets = RULESET_NAMES.map((name): Option<RulesetName> => [
      name,
      RULESET_WORDS[name].name,
    ]);
    const more = (rows: number): string =>
      plural(rows, { one: msg(str`+${rows} row`), other: msg(str`+${rows} rows`) });
    return html`<section>
        ${picker(msg('Rules'), rulesets, exercise.ruleset, (name) => practice.setRuleset(name))}
        <div class="row">
          ${checkbox(msg('Gravity'), hasGravity, () => practice.toggleGravity())}
          <button class="slim" @click=${() => practice.clear()}>${msg('New board')}</button>
          <button class="slim" @click=${raising({ type: 'dialog', dialog: 'settings' })}>
            ${msg('Settings')}
          </button>
        </div>
      </section>
      <section>
        <h2>${pixels(msg('Garbage'))}</h2>
        <div class="row">
          ${GARBAGE_ROWS.map((rows) => html`<button class="slim" ?disabled=${exercise.field.ending !== null} @click=${() => practice.addGarbage(rows)}>${more(rows)}</button>`)}
        </div>
      </section>
      ${this.renderQueue()} ${this.renderFumen()}`;
  }

  private renderQueue(): TemplateResult {
    const { practice } = this;
    const now = writePieces(currentPosition(practice.rounds.exercise));
    const submit = (): void => this.submit(this.queueField, (text) => practice.setQueue(text));
    return html`<section>
      <h2>${pixels(msg('Queue'))}</h2>
      <form class="row" @submit=${submitting(submit)}>
        ${textField('queue', msg('Queue'), now)}<button>${msg('Set')}</button>
      </form>
      <div class="row">
        ${PIECE_TYPES.map(
          (type) =>
            html`<button
              class="slim piece"
              aria-label=${msg(str`Add ${type}`)}
              .style=${`--colour:var(--piece-${type})`}
              @click=${() => (this.queueField.value += type)}
            >
              ${type}
            </button>`,
        )}
        <button
          class="slim"
          aria-label=${msg('Delete the last piece')}
          @click=${() => (this.queueField.value = this.queueField.value.slice(0, -1))}
        >
          ${icon('◀')}
        </button>
      </div>
      <small>${msg('A piece in brackets is held: [T]IOSZ.')}</small>
    </section>`;
  }

  private renderFumen(): TemplateResult {
    const { practice } = this;
    const { exercise } = practice.rounds;
    const position = currentPosition(exercise);
    const fumen = writeFumen(position);
    const url = this.origin.value + practicePath(exercise.ruleset, position);
    const submit = (): void => this.submit(this.fumenField, (text) => practice.openPasted(text));
    return html`<section>
      <h2>${pixels(msg('Fumen'))}</h2>
      <form class="row" @submit=${submitting(submit)}>
        ${textField('fumen', msg('Fumen or link'), msg('Paste a fumen or a link'))}<button>
          ${msg('Open')}
        </button>
      </form>
      ${this.renderPages()}
      <div class="row">
        ${typeof fumen === 'string' ? html`<rt-copy label=${msg('Copy fumen')} .text=${fumen}></rt-copy>` : html`<button @click=${() => practice.refuse(fumen)}>${msg('Copy fumen')}</button>`}
        <rt-copy label=${msg('Copy link')} .text=${url}></rt-copy>
      </div>
    </section>`;
  }

  private renderPages(): TemplateResult | '' {
    const { practice } = this;
    const { opened } = practice;
    if (!opened || opened.pages.length === 1) return '';
    return html`<div class="row">
      <button class="slim" aria-label=${msg('Previous page')} @click=${() => practice.turnPage(-1)}>
        ${icon('◀')}
      </button>
      <span class="page" role="status"
        >${msg(str`Page ${opened.page + 1} of ${opened.pages.length}`)}</span
      >
      <button class="slim" aria-label=${msg('Next page')} @click=${() => practice.turnPage(1)}>
        ${icon('▶')}
      </button>
    </div>`;
  }

  /** A text that is refused stays, to be mended. One that is taken gives the keys back to the board. */
  private submit(field: HTMLInputElement, accept: (text: string) => boolean): void {
    if (!accept(field.value)) return;
    field.value = '';
    field.blur();
    this.dispatchEvent(new Event('done'));
  }
}

function textField(name: string, label: string, placeholder: string): TemplateResult {
  return html`<input
    class="grow"
    name=${name}
    aria-label=${label}
    placeholder=${placeholder}
    autocapitalize="off"
    autocomplete="off"
    spellcheck="false"
  />`;
}
