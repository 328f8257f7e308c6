import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { MatchChoice } from '../../../../rules/round/match/match.ts';
import { MODES } from '../../../../rules/round/mode.ts';
import type { CommandData } from '../../../../signalling/protocol/commands.ts';
import type { RoomState } from '../../../../signalling/protocol/events.ts';
import { raise } from '../../../app/store/intent.ts';
import { ongoingMatchOf } from '../../../app/store/roles.ts';
import { DEFAULT_BOT_LEVEL } from '../../../app/store/saved.ts';
import { Selection } from '../../../app/store/store.ts';
import { checkbox, dropDown } from '../../../ui/controls.ts';
import { pixels } from '../../../ui/pixel-text.ts';
import { kit } from '../../../ui/styles.ts';
import { botLevels } from '../../../ui/wording.ts';
import { actionButton, command } from '../action-button.ts';
import { rulesChoices } from '../rules-choices.ts';
import { balanceActions } from './teaming.ts';

/** What the host arranges for the whole room: its rules, its bots and its door. */
@customElement('rt-host-controls')
export class HostControls extends LitElement {
  static override styles = [
    kit,
    css`
      :host {
        display: flex;
        flex-wrap: wrap;
        gap: 0.3rem 1rem;
        align-items: center;
      }
      .choice {
        grid-template-columns: auto auto;
        gap: 0.4rem;
      }
      .row {
        gap: 0.4rem;
      }
      .bot {
        justify-content: start;
      }
      .bot > * {
        max-width: 8rem;
        min-height: 2rem;
      }
    `,
  ];

  @property({ attribute: false }) room!: RoomState;
  @state() private botLevel = DEFAULT_BOT_LEVEL;
  @state() private pickedEngine: string | null = null;
  private readonly server = new Selection(this, ({ server }) => server);

  override render(): TemplateResult {
    const { room } = this;
    return html`<h2>${pixels('Host')}</h2>
      ${rulesChoices(room, (change) => this.configure(change), givesRule(room.match))}
      ${this.renderAddBot()} ${ongoingMatchOf(room) ? '' : balanceActions(room).map(actionButton)}
      ${checkbox('List in the menu', room.listed, (listed) => this.configure({ listed }))}
      ${checkbox('Lock the room', room.locked, (locked) => this.configure({ locked }))}
      ${room.players.length > 1 ? html`<small>Press a face for its edge and more.</small>` : ''}`;
  }

  private renderAddBot(): TemplateResult {
    const { room, botLevel } = this;
    const server = this.server.value;
    const engines = typeof server === 'object' ? server.engines : [];
    const engine = engines.find((name) => name === this.pickedEngine) ?? null;
    const kinds = [[null, 'Built-in'] as const, ...engines.map((name) => [name, name] as const)];
    const isFull = room.players.length >= MODES[room.mode].maxSeats;
    const addBot = command({ event: 'room:add_bot', level: botLevel, engine });
    return html`<div class="bot row wrap" ?hidden=${isFull}>
      ${actionButton({ name: 'add-bot', label: 'Add bot', intent: addBot })}
      ${engines.length > 0 ? dropDown<string | null>('Which bot', kinds, engine, (name) => (this.pickedEngine = name)) : ''}
      ${dropDown('Bot level', botLevels(), botLevel, (level) => (this.botLevel = level))}
    </div>`;
  }

  private configure(change: Omit<CommandData<'room:configure'>, 'roomId'>): void {
    raise(this, command({ event: 'room:configure', ...change }));
  }
}

function givesRule(match: MatchChoice | null): boolean {
  if (!match || match.kind === 'firstTo') return false;
  return (match.kind === 'cup' ? match.mix : match.pontrix) ?? false;
}
