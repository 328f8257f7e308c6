import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import { MODE_NAMES } from '../../../rules/round/mode.ts';
import type { ListedRoom } from '../../../signalling/protocol/events.ts';
import { link, submitting, tabs, valueOf } from '../../ui/controls.ts';
import { kit, NARROW, SHORT, SMALL } from '../../ui/styles.ts';
import { MODE_WORDS, optionsOf } from '../../ui/wording.ts';
import { raise, raising } from '../../app/store/intent.ts';
import { handleFor } from '../../app/handle.ts';
import { randomCode, roomCodeIn } from '../../app/room-code.ts';
import type { JoinRequest } from '../../app/routes.ts';
import { checkedRulesIn } from '../../app/linked-rules.ts';
import { DEFAULT_BOT_LEVEL } from '../../app/store/saved.ts';
import { Selection } from '../../app/store/store.ts';
import './join-status.ts';
import './listed-rooms.ts';
import './logo.ts';
import './mode-card.ts';
import type { ModeCard, PlayEvent } from './mode-card.ts';
import type { CardName } from './mode-pictures.ts';
import './name-field.ts';
import type { NameField } from './name-field.ts';

const CARDS: readonly CardName[] = [...MODE_NAMES, 'ten'];

@customElement('rt-menu')
export class Menu extends LitElement {
  static override styles = [
    kit,
    css`
      :host {
        display: flex;
        flex-direction: column;
        gap: 0.4rem;
        justify-content: space-evenly;
        width: min(100%, 78rem);
        margin: 0 auto;
        padding: 0.3rem var(--gap);
      }
      h1 {
        --scale: calc(var(--unit) * 4);
        justify-content: center;
      }
      .entry {
        display: grid;
        grid-template-columns: minmax(0, 18rem) minmax(0, 22rem);
        gap: var(--gap) 2rem;
        justify-content: center;
      }
      form {
        gap: 0.3rem;
      }
      .cards {
        display: grid;
        grid: auto / auto-flow minmax(0, 1fr);
        gap: var(--gap);
      }
      .link {
        text-align: center;
        background: var(--back);
      }
      rt-mode-card {
        --gap: 0.4rem;
      }
      .tabs {
        display: none;
      }
      footer {
        align-items: center;
        gap: 0.4rem;
      }
      footer small {
        padding: 0 0.4rem;
        text-align: center;
        background: var(--back);
      }
      @media ${SMALL} {
        :host {
          max-width: 34rem;
        }
        h1 {
          --scale: 5;
        }
        nav.row {
          gap: 0.3rem;
        }
        nav.row > * {
          padding: 0 0.3rem;
          font-size: 0.93rem;
        }
        .tabs {
          display: flex;
          gap: 0.2rem;
        }
        .tabs button {
          flex: auto;
          min-height: 2.6rem;
          padding: 0;
        }
        .cards {
          display: flex;
          flex-direction: column;
        }
        rt-mode-card:not(.chosen) {
          display: none;
        }
        .entry {
          grid-template-columns: minmax(0, 1fr);
        }
      }
      @media ${SHORT} and (orientation: landscape) {
        :host {
          display: grid;
          grid: 'logo cards' 'entry cards' 'rooms cards' 'footer cards' / 1fr 1fr;
          place-items: center stretch;
          column-gap: 1rem;
          max-width: 60rem;
        }
        :host > * {
          min-width: 0;
        }
        h1 {
          --scale: 4;
        }
        .cards {
          grid-area: cards;
        }
      }
      @media ${NARROW} {
        [href='/-/tv'].button {
          display: none;
        }
      }
    `,
  ];

  /** A phone shows one card at a time. */
  @state() private card: CardName = 'solo';
  @state() private codeFault = '';
  @query('rt-name') private nameField!: NameField;
  @query('.chosen') private chosenCard!: ModeCard;
  private code = '';
  private readonly server = new Selection(this, ({ server }) => server);
  private readonly search = new Selection(this, ({ route }) =>
    route.page === 'menu' ? route.search : '',
  );
  private linkFault = '';

  /** A link's rules are set on their mode's card, where they can be seen before they are played. */
  override willUpdate(): void {
    const asked = this.hasUpdated ? null : checkedRulesIn(this.search.value);
    if (!asked) return;
    if ('fault' in asked) {
      this.linkFault = asked.fault;
      return;
    }
    this.card = asked.mode;
    raise(this, { type: 'choose', choices: { ...asked, bot: DEFAULT_BOT_LEVEL } });
  }

  override render(): TemplateResult {
    const server = this.server.value;
    return html`<h1><rt-logo></rt-logo></h1>
      <div class="entry">
        <rt-name @submit=${this.proceed}></rt-name>
        <form class="column" @submit=${submitting(() => this.joinByCode())}>
          <div class="row">
            <input
              class="grow"
              aria-label="Room code or link"
              placeholder="Room code or link"
              autocapitalize="off"
              autocomplete="off"
              spellcheck="false"
              @input=${(event: Event) => (this.code = valueOf(event))}
            />
            <button>Join</button>
          </div>
          ${this.codeFault ? html`<small class="error" role="alert">${this.codeFault}</small>` : html`<rt-join-status></rt-join-status>`}
        </form>
      </div>
      ${this.linkFault ? html`<p class="error link" role="alert">This link’s rules were left out. ${this.linkFault}</p>` : ''}
      <div class="cards">
        <div class="tabs" .style=${`--accent:var(--${this.card})`}>
          ${tabs(optionsOf(CARDS, MODE_WORDS), this.card, (card) => (this.card = card))}
        </div>
        ${CARDS.map(
          (mode) =>
            html`<rt-mode-card
              class=${mode === this.card ? 'chosen' : ''}
              .mode=${mode}
              @play=${({ detail }: PlayEvent) => this.join({ roomId: randomCode(), ...detail })}
            ></rt-mode-card>`,
        )}
      </div>
      <rt-listed-rooms @pick=${this.joinListed}></rt-listed-rooms>
      <footer class="column">
        <nav class="row wrap">
          ${link('/-/practice', 'Practice')} ${link('/-/tv', 'TV')} ${link('/-/scores', 'Scores')}
          ${link('/-/replay', 'Replays')} ${link('/-/stats', 'Stats')}
          <button @click=${raising({ type: 'dialog', dialog: 'settings' })}>Settings</button>
        </nav>
        <small>
          Red Tetris ${typeof server === 'string' ? '' : server.version} · Free software by its
          contributors · Not affiliated with the owners of the Tetris mark
        </small>
      </footer>`;
  }

  /** Enter in the name field joins the room whose code is typed, or else plays the chosen card. */
  private proceed(): void {
    if (this.code.trim()) this.joinByCode();
    else this.chosenCard.pressMainButton();
  }

  private joinByCode(): void {
    const roomId = roomCodeIn(this.code);
    this.codeFault = roomId ? '' : 'That is no room code. Type the code, or paste the whole link.';
    if (roomId) this.join({ roomId });
  }

  private joinListed({ detail: { roomId, phase, players, seats } }: CustomEvent<ListedRoom>): void {
    const mustWait = phase === 'running' || players >= seats;
    this.join(mustWait ? { roomId, watch: true, wantsSeat: true } : { roomId });
  }

  private join(wish: Omit<JoinRequest, 'playerName'>): void {
    const displayName = this.nameField.confirm();
    if (!displayName) return;
    const request = { ...wish, playerName: handleFor(displayName), displayName };
    raise(this, { type: 'join', request });
  }
}
