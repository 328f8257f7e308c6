import { msg, str } from '@lit/localize';
import { html, LitElement, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { RULESETS } from '../../../rules/field/ruleset.ts';
import { CUSTOM_LIMITS, tidyCustom, type CustomRules } from '../../../rules/round/custom.ts';
import { MODES } from '../../../rules/round/mode.ts';
import { conflictIn, type RoundSettings } from '../../../rules/round/settings.ts';
import { writeRules } from '../../app/rules-query.ts';
import { Selection } from '../../app/store/store.ts';
import { checkbox, type Option } from '../../ui/controls.ts';
import '../../ui/copy-button.ts';
import { formatPercent } from '../../ui/intl.ts';
import { modal, narrowModal } from '../../ui/modal.ts';
import { picker } from '../../ui/picker.ts';
import { pixels } from '../../ui/pixel-text.ts';
import { conflictWords } from '../../ui/rule-faults.ts';
import { kit } from '../../ui/styles.ts';
import { RULESET_WORDS } from '../../ui/wording.ts';
import { numbersIn } from './number-options.ts';

type NumberRule = keyof typeof CUSTOM_LIMITS;

const OFFERS: Readonly<Record<NumberRule, readonly number[]>> = {
  width: numbersIn(CUSTOM_LIMITS.width),
  previews: numbersIn(CUSTOM_LIMITS.previews),
  gravity: [10, 25, 50, 100, 200, 400, 1000, 2500, 10_000],
  attack: [0, 25, 50, 75, 100, 150, 200, 300, 400],
};

function nameRule(rule: NumberRule): string {
  return {
    width: msg('Width'),
    previews: msg('Previews'),
    gravity: msg('Gravity'),
    attack: msg('Attack'),
  }[rule];
}

function nameValue(rule: NumberRule, value: number, isUsual: boolean): string {
  const amount = {
    width: msg(str`${value} cells`),
    previews: `${value}`,
    gravity: formatPercent(value),
    attack: formatPercent(value),
  }[rule];
  return isUsual ? msg(str`${amount} (usual)`) : amount;
}

/** Changes a ruleset. It fires `customise` on Apply, and `dismiss` when it closes. */
@customElement('rt-custom-dialog')
export class CustomDialog extends LitElement {
  static override styles = [kit, narrowModal];

  @property({ attribute: false }) settings!: RoundSettings;
  /** Nothing changes for the room until Apply, as each change makes its guests get ready again. */
  @state() private draft: CustomRules = {};
  @query('dialog') private dialog!: HTMLDialogElement;
  private readonly origin = new Selection(this, ({ shareOrigin }) => shareOrigin);

  override willUpdate(): void {
    if (!this.hasUpdated) this.draft = this.settings.custom ?? {};
  }

  /** What each rule is when it is left alone. */
  private get usual(): Required<CustomRules> {
    const { width, previews, hold } = RULESETS[this.settings.ruleset];
    return { width, previews, hold, gravity: 100, attack: 100 };
  }

  override render(): TemplateResult {
    const { settings, draft, usual } = this;
    const custom = tidyCustom(draft);
    const conflict = conflictIn({ ...settings, custom });
    const link = `${this.origin.value}/?${writeRules({ ...settings, custom }).join('&')}`;
    return modal(
      msg('Custom rules'),
      html`<h2>${pixels(msg('Custom rules'))}</h2>
        <small
          >${msg(str`Changes to ${RULESET_WORDS[settings.ruleset].name}. Such rounds are stored, but not ranked.`)}</small
        >
        ${this.renderNumber('width')} ${this.renderNumber('previews')}
        ${this.renderNumber('gravity')}
        ${MODES[settings.mode].solitary ? '' : this.renderNumber('attack')}
        ${checkbox(msg('Hold'), draft.hold ?? usual.hold, (hold) => this.change('hold', hold))}
        ${conflict ? html`<small class="error" role="alert">${conflictWords(conflict)}</small>` : ''}
        <div class="row wrap">
          <button data-action="reset" ?disabled=${!custom} @click=${() => (this.draft = {})}>
            ${msg('Reset')}
          </button>
          ${conflict ? '' : html`<rt-copy label=${msg('Copy link')} .text=${link}></rt-copy>`}
          <button data-action="cancel" @click=${() => this.dialog.close()}>${msg('Cancel')}</button>
        </div>
        <button
          class="main"
          data-action="apply"
          ?disabled=${conflict !== null}
          @click=${this.apply}
        >
          ${msg('Apply')}
        </button>`,
    );
  }

  private renderNumber(rule: NumberRule): TemplateResult {
    const usual = this.usual[rule];
    const chosen = this.draft[rule] ?? usual;
    // A link may have chosen a value between those on offer.
    const options = [...new Set([...OFFERS[rule], chosen])]
      .sort((a, b) => a - b)
      .map((value): Option<number> => [value, nameValue(rule, value, value === usual)]);
    return picker(nameRule(rule), options, chosen, (value) => this.change(rule, value));
  }

  private change<Rule extends keyof CustomRules>(rule: Rule, value: CustomRules[Rule]): void {
    this.draft = { ...this.draft, [rule]: value === this.usual[rule] ? undefined : value };
  }

  private apply(): void {
    this.dispatchEvent(
      new CustomEvent('customise', {
        detail: tidyCustom(this.draft),
        composed: true,
        bubbles: true,
      }),
    );
    this.dialog.close();
  }
}
