import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { setupFor } from '../../../rules/round/settings.ts';
import { MODES } from '../../../rules/round/mode.ts';
import { checkbox, dropDown, link } from '../../ui/controls.ts';
import { pixels } from '../../ui/pixel-text.ts';
import { kit, NARROW, SHORT, SMALL } from '../../ui/styles.ts';
import { BOT_LEVELS, MODE_WORDS, RULE_WORDS, RULESET_WORDS } from '../../ui/wording.ts';
import { commanding, raise, type RoomCommand } from '../../app/store/intent.ts';
import { DEFAULT_BOT_LEVEL } from '../../app/store/saved.ts';
import type { Membership } from '../../app/store/state.ts';
import './invite.ts';
import '../round/key-help.ts';
import { readiness } from './readiness.ts';
import { rulesChoices } from './rules-choices.ts';
import './seat-list.ts';

/** A room between rounds. To a watcher it is the TV's screen, with a QR code for the whole sofa. */
@customElement('rt-lobby')
export class Lobby extends LitElement {
  static override styles = [
    kit,
    css`
      :host {
        display: grid;
        grid: 'room invite' minmax(0, auto) 'keys keys' / minmax(0, 44rem) auto;
        gap: 1rem;
        place-content: center;
        padding: var(--gap);
      }
      .room {
        min-height: min(26rem, 100%);
      }
      .invite {
        align-items: center;
        justify-content: center;
        padding-inline: 1.6rem;
      }
      rt-key-help {
        grid-area: keys;
      }
      .choices {
        flex-wrap: wrap;
        row-gap: 0.3rem;
      }
      .choice {
        grid-template-columns: auto auto;
        gap: 0.4rem;
      }
      .bot {
        gap: 0.3rem;
      }
      .bot * {
        min-height: 2rem;
      }
      footer {
        margin-top: auto;
      }
      footer .main {
        min-width: 9rem;
        min-height: 3rem;
      }
      @media ${SMALL} {
        :host {
          gap: var(--gap);
        }
        .invite {
          padding-inline: 0.8rem;
        }
        .invite h2 {
          display: none;
        }
        .room {
          min-height: 0;
        }
        footer.row {
          flex-wrap: wrap;
          justify-content: center;
        }
        footer p.grow {
          flex-basis: 100%;
          text-align: center;
        }
      }
      @media ${NARROW}, (orientation: portrait) {
        :host {
          grid: 'invite' auto 'room' minmax(0, auto) 'keys' / minmax(0, 44rem);
        }
        .invite {
          grid-area: invite;
        }
      }
      @media ${SHORT} {
        h1 {
          --scale: 2;
        }
        rt-key-help {
          display: none;
        }
        footer p.grow {
          flex-basis: 0;
        }
        rt-invite {
          flex-direction: column;
        }
      }
    `,
  ];

  @property({ attribute: false }) membership!: Membership;
  @state() private botLevel = DEFAULT_BOT_LEVEL;

  override render(): TemplateResult {
    const { membership } = this;
    const { room, playerId, request } = membership;
    const isSeated = room.players.some(({ id }) => id === playerId);
    const { line, buttons } = readiness(membership);
    const watchers = room.watchers.length > 0 ? `${room.watchers.length} watching` : '';
    return html`<section class="room panel column">
        <div class="row">
          <h1 class="grow">${pixels(MODE_WORDS[room.mode].name)}</h1>
          <small>${watchers}</small>
        </div>
        <small>
          <b>${RULESET_WORDS[room.ruleset].name}:</b> ${RULESET_WORDS[room.ruleset].line}
          ${RULE_WORDS[room.rule].line}
        </small>
        <rt-seat-list .membership=${membership}></rt-seat-list>
        ${playerId === room.hostPlayerId && !room.closed ? this.renderHostChoices() : ''}
        <footer class="row">
          <p class="grow ${membership.refusal ? 'error' : 'muted'}">
            ${membership.refusal ?? line}
          </p>
          ${buttons} ${room.closed ? link('/', 'Menu', 'button main') : ''}
        </footer>
      </section>
      <section class="invite panel column" ?hidden=${room.closed !== null}>
        <h2>${pixels(isSeated ? 'Invite' : 'Scan to play')}</h2>
        <rt-invite .roomId=${request.roomId} ?large=${!isSeated}></rt-invite>
        ${isSeated ? html`<a class="muted" href="/-/watch/${request.roomId}" target="_blank"><small>Open the TV screen</small></a>` : ''}
      </section>
      ${isSeated ? html`<rt-key-help .mode=${room.mode} .setup=${setupFor(room)}></rt-key-help>` : ''}`;
  }

  private renderHostChoices(): TemplateResult {
    const { room } = this.membership;
    const send = (command: RoomCommand): void => raise(this, { type: 'command', command });
    const isFull = room.players.length >= MODES[room.mode].maxSeats;
    return html`<div class="choices row">
      ${rulesChoices(room, (change) => send({ event: 'room:configure', ...change }))}
      ${checkbox('List in the menu', room.listed, (listed) => send({ event: 'room:configure', listed }))}
      <div class="bot row" ?hidden=${isFull}>
        <button @click=${commanding({ event: 'room:add_bot', level: this.botLevel })}>
          Add bot
        </button>
        ${dropDown('Bot level', BOT_LEVELS, this.botLevel, (level) => (this.botLevel = level))}
      </div>
      ${room.players.length > 1 ? html`<small>The % beside a name scales the penalty rows that it takes.</small>` : ''}
    </div>`;
  }
}
