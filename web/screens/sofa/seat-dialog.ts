import { msg, str } from '@lit/localize';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { PlayerInfo, WatcherInfo } from '../../../signalling/protocol/events.ts';
import { DEFAULT_SETTINGS } from '../../app/settings/schema.ts';
import { command, raise } from '../../app/store/intent.ts';
import type { SofaHandling } from '../../app/store/saved.ts';
import type { Membership, SofaSeat } from '../../app/store/state.ts';
import { Selection } from '../../app/store/store.ts';
import { submitting, type Option } from '../../ui/controls.ts';
import { colourNames, faceNames } from '../../ui/look-names.ts';
import { modal, modalStyles } from '../../ui/modal.ts';
import { face, nameOf } from '../../ui/person.ts';
import { picker } from '../../ui/picker.ts';
import { kit, NARROW } from '../../ui/styles.ts';
import { actionButton, type Action } from '../room/action-button.ts';
import { NameChange } from '../room/lobby/name-change.ts';
import { deviceName } from './device-names.ts';
import { letterGrid, letterGridStyles } from './letter-grid.ts';

const milliseconds = (value: number): string => msg(str`${value} ms`);
const timesGravity = (value: number): string => msg(str`${value}× gravity`);

/** Each setting with its name, its unit, and few enough values to step through with a pad. */
const HANDLING = [
  ['dasMs', (): string => msg('Delay (DAS)'), milliseconds, [50, 75, 100, 125, 150, 200, 250, 400]],
  ['arrMs', (): string => msg('Repeat (ARR)'), milliseconds, [0, 10, 17, 33, 50, 100]],
  ['softDropFactor', (): string => msg('Soft drop'), timesGravity, [5, 10, 20, 40, 0]],
] as const;

/** A sofa seat's name, look and handling, and its way out. All of it works without a keyboard. */
@customElement('rt-seat-dialog')
export class SeatDialog extends LitElement {
  static override styles = [
    kit,
    modalStyles,
    letterGridStyles,
    css`
      dialog {
        width: 44rem;
      }
      dialog > * {
        flex: none;
      }
      h2 {
        --scale: 3;
        font-size: 1.3rem;
        font-weight: 700;
        color: var(--text);
      }
      h2 small {
        font-weight: 400;
      }
      .halves {
        display: grid;
        grid-template-columns: 4fr 3fr;
        gap: var(--gap) 1.5rem;
      }
      .actions button {
        flex: 1;
      }
      @media ${NARROW} {
        .halves {
          grid-template-columns: minmax(0, 1fr);
        }
      }
    `,
  ];

  @property({ attribute: false }) membership!: Membership;
  @property({ attribute: false }) seat!: SofaSeat;
  @property({ attribute: false }) member!: PlayerInfo | WatcherInfo;
  private readonly profiles = new Selection(this, ({ saved }) => saved.sofa);
  private readonly close = (): void => raise(this, { type: 'dialog', dialog: null });
  private readonly name = new NameChange(this, this.close);

  override render(): TemplateResult {
    const { member, seat } = this;
    return modal(
      member.displayName,
      html`<h2 class="row">
          ${face(member)}${nameOf(member)}<small>${deviceName(seat.device)}</small>
        </h2>
        <div class="halves">
          ${this.renderName()}
          <div class="column">${this.renderLook()}${this.renderHandling()}</div>
        </div>
        <div class="actions row">
          <button class="main" data-action="done" autofocus @click=${() => this.name.submit()}>
            ${msg('Done')}
          </button>
          ${this.waysOut().map(
            (action) =>
              html`<div class="row grow" @click=${this.close}>${actionButton(action)}</div>`,
          )}
        </div>`,
    );
  }

  /** The first letter from the grid starts a new name. */
  private renderName(): TemplateResult {
    const { name } = this;
    return html`<form class="column" @submit=${submitting(() => name.submit())}>
      ${name.renderField()} ${letterGrid(name.typed ?? '', (text) => name.type(text))}
      ${name.renderFault()}
    </form>`;
  }

  private renderLook(): TemplateResult {
    const { member } = this;
    const change = (look: { face?: number; colour?: number }): void =>
      raise(this, command({ event: 'room:profile', as: member.id, ...look }));
    const faces = faceNames().map((name, index): Option<number> => [index, name]);
    const rivals = this.membership.room.players.filter((player) => player !== member);
    const colours = colourNames()
      .map((name, index): Option<number> => [index, name])
      .filter(([index]) => !rivals.some(({ colour }) => colour === index));
    return html`${picker(msg('Face'), faces, member.face, (index) => change({ face: index }))}
    ${'colour' in member ? picker(msg('Colour'), colours, member.colour, (colour) => change({ colour })) : ''}`;
  }

  private renderHandling(): TemplateResult[] {
    const { device } = this.seat;
    const { dasMs, arrMs, softDropFactor } =
      this.profiles.value[device]?.handling ?? DEFAULT_SETTINGS;
    const handling: SofaHandling = { dasMs, arrMs, softDropFactor };
    return HANDLING.map(([key, label, unit, values]) =>
      picker(
        label(),
        values.map((value): Option<number> => [value, value ? unit(value) : msg('Instant')]),
        handling[key],
        (value) =>
          raise(this, { type: 'sofa-handling', device, handling: { ...handling, [key]: value } }),
      ),
    );
  }

  private waysOut(): Action[] {
    const { member, seat } = this;
    const leave: Action = {
      name: 'leave-seat',
      label: msg('Leave this seat'),
      intent: { type: 'sofa-leave', slot: seat.slot },
    };
    const isPlaying =
      this.membership.room.phase === 'running' && 'isAlive' in member && member.isAlive;
    const intent = command({ event: 'game:resign', as: member.id });
    return isPlaying ? [{ name: 'resign', label: msg('Resign'), intent }, leave] : [leave];
  }
}
