import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { PIECE_TYPES } from '../../../rules/field/piece.ts';
import { RULESET_NAMES } from '../../../rules/field/ruleset.ts';
import { currentPosition } from '../../../rules/practice/exercise.ts';
import { writePieces } from '../../../rules/practice/position.ts';
import { raising } from '../../app/store/intent.ts';
import { Selection } from '../../app/store/store.ts';
import { submitting, tabs } from '../../ui/controls.ts';
import '../../ui/copy-button.ts';
import { icon } from '../../ui/pixel-text.ts';
import { kit } from '../../ui/styles.ts';
import { optionsOf, RULESET_WORDS } from '../../ui/wording.ts';
// Loaded with the board, so that the handling can be changed while the server is away.
import '../settings/settings-dialog.ts';
import { writeFumen } from './fumen.ts';
import { practicePath } from './link.ts';
import type { Practice } from './practice.ts';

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
        font-size: 0.8rem;
        font-weight: 700;
        letter-spacing: 0.08em;
        text-transform: uppercase;
      }
      .row {
        flex-wrap: wrap;
        gap: 0.3rem;
      }
      .row > .slim {
        flex: 1;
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
    return html`<section>
        <h2>Rules</h2>
        <div class="row">
          ${tabs(optionsOf(RULESET_NAMES, RULESET_WORDS), exercise.ruleset, (name) => practice.setRuleset(name))}
        </div>
        <div class="row">
          <button class="slim" aria-pressed=${hasGravity} @click=${() => practice.toggleGravity()}>
            Gravity ${hasGravity ? 'on' : 'off'}
          </button>
          <button class="slim" @click=${() => practice.clear()}>New board</button>
          <button class="slim" @click=${raising({ type: 'dialog', dialog: 'settings' })}>
            Settings
          </button>
        </div>
      </section>
      <section>
        <h2>Garbage</h2>
        <div class="row">
          ${GARBAGE_ROWS.map((rows) => html`<button class="slim" ?disabled=${exercise.field.ending !== null} @click=${() => practice.addGarbage(rows)}>+${rows} ${rows > 1 ? 'rows' : 'row'}</button>`)}
        </div>
      </section>
      ${this.renderQueue()} ${this.renderFumen()}`;
  }

  private renderQueue(): TemplateResult {
    const { practice } = this;
    const now = writePieces(currentPosition(practice.rounds.exercise));
    const submit = (): void => this.hand(this.queueField, (text) => practice.setQueue(text));
    return html`<section>
      <h2>Queue</h2>
      <form class="row" @submit=${submitting(submit)}>
        ${textField('queue', 'Queue', now)}<button>Set</button>
      </form>
      <div class="row">
        ${PIECE_TYPES.map(
          (type) =>
            html`<button
              class="slim piece"
              aria-label="Add ${type}"
              .style=${`--colour:var(--piece-${type})`}
              @click=${() => (this.queueField.value += type)}
            >
              ${type}
            </button>`,
        )}
        <button
          class="slim"
          aria-label="Delete the last piece"
          @click=${() => (this.queueField.value = this.queueField.value.slice(0, -1))}
        >
          ${icon('◀')}
        </button>
      </div>
      <small>A piece in brackets is held: [T]IOSZ.</small>
    </section>`;
  }

  private renderFumen(): TemplateResult {
    const { practice } = this;
    const { exercise } = practice.rounds;
    const position = currentPosition(exercise);
    const fumen = writeFumen(position);
    const url = this.origin.value + practicePath(exercise.ruleset, position);
    const submit = (): void => this.hand(this.fumenField, (text) => practice.openPasted(text));
    return html`<section>
      <h2>Fumen</h2>
      <form class="row" @submit=${submitting(submit)}>
        ${textField('fumen', 'Fumen or link', 'Paste a fumen or a link')}<button>Open</button>
      </form>
      ${this.renderPages()}
      <div class="row">
        ${typeof fumen === 'string' ? html`<rt-copy label="Copy fumen" .text=${fumen}></rt-copy>` : html`<button @click=${() => practice.refuse(fumen)}>Copy fumen</button>`}
        <rt-copy label="Copy link" .text=${url}></rt-copy>
      </div>
    </section>`;
  }

  private renderPages(): TemplateResult | '' {
    const { practice } = this;
    const { opened } = practice;
    if (!opened || opened.pages.length === 1) return '';
    return html`<div class="row">
      <button class="slim" aria-label="Previous page" @click=${() => practice.turnPage(-1)}>
        ${icon('◀')}
      </button>
      <span class="page" role="status">Page ${opened.page + 1} of ${opened.pages.length}</span>
      <button class="slim" aria-label="Next page" @click=${() => practice.turnPage(1)}>
        ${icon('▶')}
      </button>
    </div>`;
  }

  /** A text that is refused stays, to be mended. One that is taken gives the keys back to the board. */
  private hand(field: HTMLInputElement, take: (text: string) => boolean): void {
    if (!take(field.value)) return;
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
