import { msg } from '@lit/localize';
import { html, type ReactiveController, type ReactiveElement, type TemplateResult } from 'lit';
import type { PlayerInfo, WatcherInfo } from '../../../../signalling/protocol/events.ts';
import { parseDisplayName, type DisplayNameFault } from '../../../../signalling/protocol/names.ts';
import { command, raise } from '../../../app/store/intent.ts';
import type { Membership } from '../../../app/store/state.ts';
import { valueOf } from '../../../ui/controls.ts';
import { nameFaultWords } from '../../../ui/name-faults.ts';
import { describeRefusal } from '../../../ui/refusal-words.ts';

interface NameChangeHost extends ReactiveElement {
  readonly membership: Membership;
  readonly member: PlayerInfo | WatcherInfo;
}

/** A member's new name, from typing it until the room has taken it or said why not. */
export class NameChange implements ReactiveController {
  /** Null until something is typed. */
  typed: string | null = null;
  private ownFault: DisplayNameFault | null = null;
  /** The name that has been sent to the room. */
  private awaited: string | null = null;

  constructor(
    private readonly host: NameChangeHost,
    private readonly onDone: () => void,
  ) {
    host.addController(this);
  }

  private get text(): string {
    return this.typed ?? this.host.member.displayName;
  }

  private get fault(): string | null {
    const { refusal } = this.host.membership;
    return this.ownFault ? nameFaultWords(this.ownFault) : refusal && describeRefusal(refusal);
  }

  hostUpdated(): void {
    if (this.awaited === this.host.member.displayName) this.onDone();
  }

  type(text: string): void {
    this.typed = text;
    this.host.requestUpdate();
  }

  submit(): void {
    const { id: as, displayName } = this.host.member;
    const parsed = parseDisplayName(this.text);
    this.ownFault = 'fault' in parsed ? parsed.fault : null;
    this.host.requestUpdate();
    if ('fault' in parsed) return;
    this.awaited = parsed.name;
    if (parsed.name === displayName) return;
    // Only a command without `as` is the page's own person's, whose name the browser then keeps.
    const whose = as === this.host.membership.playerId ? {} : { as };
    raise(this.host, command({ event: 'room:profile', ...whose, displayName: parsed.name }));
  }

  renderField(): TemplateResult {
    return html`<label class="row">
      <span class="muted">${msg('Name')}</span>
      <input
        class="grow"
        name="display-name"
        dir="auto"
        autocomplete="nickname"
        spellcheck="false"
        enterkeyhint="done"
        aria-invalid=${this.fault !== null}
        .value=${this.text}
        @input=${(event: Event) => this.type(valueOf(event))}
      />
    </label>`;
  }

  renderFault(): TemplateResult | '' {
    const { fault } = this;
    return fault ? html`<p class="error" role="alert">${fault}</p>` : '';
  }
}
