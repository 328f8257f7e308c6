import { msg, str } from '@lit/localize';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { SettingsController } from '../../app/settings/settings-controller.ts';
import { raising } from '../../app/store/intent.ts';
import { findMember } from '../../app/store/roles.ts';
import { SOFA_SLOTS } from '../../app/store/sofa.ts';
import type { Membership, SofaSeat } from '../../app/store/state.ts';
import { Selection } from '../../app/store/store.ts';
import { HALVES, JOIN_KEYS, type Half } from '../../input/sofa-devices.ts';
import { hasTouch } from '../../input/touch-screen.ts';
import { withParts } from '../../ui/intl.ts';
import { face, nameOf } from '../../ui/person.ts';
import { kit, SHORT } from '../../ui/styles.ts';
import { deviceName } from './device-names.ts';

/** In the lobby: who else plays at this screen, and how one more joins. */
@customElement('rt-sofa-panel')
export class SofaPanel extends LitElement {
  static override styles = [
    kit,
    css`
      :host {
        display: contents;
      }
      .row {
        --scale: 2;
        flex: none;
        max-width: 100%;
        gap: 0.3rem 0.5rem;
      }
      .slim {
        gap: 0.35rem;
        max-width: 100%;
      }
      small {
        font-weight: 400;
      }
      .brief {
        display: none;
      }
      /* Those who have joined know the way, and the line-up needs the height. */
      @media ${SHORT} {
        [data-sofa] ~ .brief {
          display: block;
        }
        [data-sofa] ~ span.row.wrap {
          display: none;
        }
      }
    `,
  ];

  @property({ attribute: false }) membership!: Membership;
  private readonly hasPad = new Selection(this, ({ pads }) => pads.length > 0);
  private readonly chosen = new SettingsController(this);

  override render(): TemplateResult | '' {
    const { sofa, room, playerId } = this.membership;
    if (sofa.length === 0 && hasTouch() && !this.hasPad.value) return '';
    const isOwnSeated = room.players.some(({ id }) => id === playerId);
    const hasRoom =
      sofa.length + Number(isOwnSeated) < SOFA_SLOTS.length &&
      room.players.length < this.membership.rules.mode.maxSeats;
    return html`<div class="row wrap" role="group" aria-label=${msg('At this screen')}>
      ${sofa.map((seat) => this.renderSeat(seat))}
      ${hasRoom && !room.closed && !room.locked ? this.renderInvitation(isOwnSeated) : ''}
    </div>`;
  }

  private renderSeat({ slot, device, playerId }: SofaSeat): TemplateResult | '' {
    const member = findMember(this.membership.room, playerId);
    if (!member) return '';
    return html`<button
      class="slim"
      data-sofa=${device}
      aria-haspopup="dialog"
      @click=${raising({ type: 'dialog', dialog: `sofa ${slot}` })}
    >
      ${face(member)}<span class="cut">${nameOf(member)}</span><small>${deviceName(device)}</small>
    </button>`;
  }

  private renderInvitation(isOwnSeated: boolean): TemplateResult {
    const { sofa } = this.membership;
    const free = HALVES.filter((half) => !sofa.some(({ device }) => device === half));
    const lead =
      isOwnSeated || sofa.length > 0
        ? msg('One more at this screen?')
        : msg('Or play at this screen:');
    const press = (sentence: (start: string) => string): unknown =>
      withParts(sentence, html`<kbd>Start</kbd>`);
    const onPad = press((start) => msg(str`Press ${start} on a pad`));
    const orKeys = press((start) => msg(str`Press ${start} on a pad, or`));
    return html`<span class="row wrap">
        <small>${lead} ${free.length > 0 ? orKeys : onPad}</small>
        ${free.map((half) => this.renderHalf(half))}
      </span>
      <small class="brief">${lead} ${onPad}</small>`;
  }

  private renderHalf(device: Half): TemplateResult {
    return html`<button class="slim" @click=${raising({ type: 'sofa-press', device })}>
      ${this.chosen.keyLabel(JOIN_KEYS[device])} <small>${deviceName(device)}</small>
    </button>`;
  }
}
