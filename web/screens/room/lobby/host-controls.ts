import { msg } from '@lit/localize';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { MatchChoice } from '../../../../rules/round/match/match.ts';
import { command } from '../../../app/store/intent.ts';
import { ongoingMatchOf } from '../../../app/store/roles.ts';
import { DEFAULT_BOT_LEVEL } from '../../../app/store/saved.ts';
import { serverInfoOf } from '../../../app/store/server.ts';
import type { Membership } from '../../../app/store/state.ts';
import { Selection } from '../../../app/store/store.ts';
import { checkbox, type Option } from '../../../ui/controls.ts';
import { picker } from '../../../ui/picker.ts';
import { pixels } from '../../../ui/pixel-text.ts';
import { kit, SHORT } from '../../../ui/styles.ts';
import { botLevels } from '../../../ui/wording.ts';
import { actionButton } from '../action-button.ts';
import { customButton, rulesetPicker, winnerPicker } from '../rules-choices.ts';
import { configurer } from './configure.ts';
import './preset-picker.ts';
import { balanceActions } from './teams.ts';

/** What the host arranges for the whole room: the evening, its rules, its bots and its door. */
@customElement('rt-host-controls')
export class HostControls extends LitElement {
  static override styles = [
    kit,
    css`
      :host {
        --picker-height: 2.6rem;
        display: flex;
        flex-direction: column;
        gap: 0.5rem;
        min-width: 0;
      }
      .row {
        gap: 0.35rem;
      }
      .pair {
        align-items: stretch;
      }
      .pair > * {
        flex: 1;
        white-space: normal;
      }
      .bot {
        --picker-arrow: 1.7rem;
      }
      .bot rt-picker {
        flex: 3;
        font-size: 0.92rem;
      }
      .bot button {
        min-width: min-content;
        padding: 0 0.3rem;
        line-height: 1.1;
      }
      .door {
        flex-wrap: wrap;
        gap: 0.25rem 0.8rem;
        margin-top: auto;
        font-size: 0.87rem;
      }
      @media ${SHORT} {
        :host {
          gap: 0.25rem;
        }
      }
    `,
  ];

  @property({ attribute: false }) membership!: Membership;
  @state() private botLevel = DEFAULT_BOT_LEVEL;
  @state() private pickedEngine: string | null = null;
  private readonly server = new Selection(this, serverInfoOf);
  private readonly configure = configurer(this);

  override render(): TemplateResult {
    const { membership, configure } = this;
    const { room } = membership;
    const isFree = !ongoingMatchOf(room);
    return html`<div class="row">
        <h2>${pixels(msg('Host'))}</h2>
        <small ?hidden=${room.players.length < 2}>${msg('Press a face for more.')}</small>
      </div>
      ${isFree ? html`<rt-preset-picker .membership=${membership}></rt-preset-picker>` : ''}
      ${rulesetPicker(room, configure)}
      ${givesRule(room.match) ? '' : winnerPicker(room, configure)}
      <div class="pair row">
        ${customButton(room, configure)} ${isFree ? balanceActions(room).map(actionButton) : ''}
      </div>
      ${room.players.length < this.membership.rules.mode.maxSeats ? this.renderAddBot() : ''}
      <div class="door row">
        ${checkbox(msg('List in the menu'), room.listed, (listed) => configure({ listed }))}
        ${checkbox(msg('Lock the room'), room.locked, (locked) => configure({ locked }))}
      </div>`;
  }

  private renderAddBot(): TemplateResult {
    const { botLevel } = this;

    const engines = this.server.value?.engines ?? [];
    const engine = engines.find((name) => name === this.pickedEngine) ?? null;
    const kinds: Option<string | null>[] = [
      [null, msg('Built-in')],
      ...engines.map((name) => [name, name] as const),
    ];
    const addBot = command({ event: 'room:add_bot', level: botLevel, engine });
    return html`${engines.length > 0 ? picker(msg('Which bot'), kinds, engine, (name) => (this.pickedEngine = name)) : ''}
      <div class="bot pair row">
        ${picker(msg('Bot level'), botLevels(), botLevel, (level) => (this.botLevel = level))}
        ${actionButton({ name: 'add-bot', label: msg('Add bot'), intent: addBot })}
      </div>`;
  }
}

function givesRule(match: MatchChoice | null): boolean {
  if (!match || match.kind === 'firstTo') return false;
  return (match.kind === 'cup' ? match.mix : match.pontrix) ?? false;
}
