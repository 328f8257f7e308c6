import { msg } from '@lit/localize';
import { html, LitElement, type TemplateResult } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import type { ListedRoom } from '../../../signalling/protocol/events.ts';
import { serverInfoOf } from '../../app/store/server.ts';
import { submitting, valueOf } from '../../ui/controls.ts';
import { link } from '../../ui/link.ts';
import { pixels } from '../../ui/pixel-text.ts';
import { kit } from '../../ui/styles.ts';
import { raise, raising } from '../../app/store/intent.ts';
import { handleFor } from '../../app/handle.ts';
import { randomCode } from '../../app/room-code.ts';
import { QUEUED, type JoinRequest } from '../../app/routes.ts';
import { checkedRulesIn } from '../../app/linked-rules.ts';
import { DEFAULT_BOT_LEVEL } from '../../app/store/saved.ts';
import { Selection } from '../../app/store/store.ts';
import { LessonOffer, offerStyles } from '../lesson/offer.ts';
import './join-status.ts';
import './listed-rooms.ts';
import './logo.ts';
import './look-button.ts';
import { menuStyles } from './menu-styles.ts';
import './mode-card.ts';
import type { ModeCard, PlayEvent } from './mode-card.ts';
import type { CardName } from './mode-pictures.ts';
import './mode-tabs.ts';
import './name-field.ts';
import type { NameField } from './name-field.ts';
import { roomCodeIn } from './typed-code.ts';

@customElement('rt-menu')
export class Menu extends LitElement {
  static override styles = [kit, offerStyles, menuStyles];

  @state() private card: CardName = 'solo';
  @state() private isCodeWrong = false;
  @query('rt-name') private nameField!: NameField;
  @query('rt-mode-card') private chosenCard!: ModeCard;
  private code = '';
  private readonly server = new Selection(this, serverInfoOf);
  private readonly search = new Selection(this, ({ route }) =>
    route.page === 'menu' ? route.search : '',
  );
  private readonly lesson = new LessonOffer(this);

  /** A link's rules are set on their mode's card, where they can be seen before they are played. */
  override willUpdate(): void {
    const asked = this.hasUpdated ? null : checkedRulesIn(this.search.value);
    if (!asked || 'fault' in asked) return;
    this.card = asked.mode;
    raise(this, { type: 'choose', choices: { ...asked, bot: DEFAULT_BOT_LEVEL } });
  }

  override render(): unknown {
    if (this.lesson.isOpen) return this.lesson.renderLesson(this.renderFirstRound());
    return html`<div class="menu">
      <header>
        <h1><rt-logo></rt-logo></h1>
        <div class="entry">
          <rt-name @submit=${this.proceed}><rt-look-button></rt-look-button></rt-name
          >${this.renderCodeForm()}
        </div>
      </header>
      ${this.renderLinkFault()}
      <div>
        <rt-mode-tabs
          .chosen=${this.card}
          @pick=${({ detail }: CustomEvent<CardName>) => (this.card = detail)}
        ></rt-mode-tabs>
        <rt-mode-card
          .mode=${this.card}
          @play=${({ detail }: PlayEvent) => this.join({ roomId: randomCode(), ...detail })}
        ></rt-mode-card>
      </div>
      <rt-listed-rooms @pick=${this.joinListed}></rt-listed-rooms>
      ${this.renderFooter()}
    </div>`;
  }

  private renderCodeForm(): TemplateResult {
    const label = msg('Room code or link');
    const fault = html`<small class="error" role="alert">
      ${msg('That is no room code. Type the code, or paste the whole link.')}
    </small>`;
    return html`<form class="column" @submit=${submitting(() => this.joinByCode())}>
      <div class="row">
        <input
          class="grow"
          name="room"
          aria-label=${label}
          placeholder=${label}
          autocapitalize="off"
          autocomplete="off"
          spellcheck="false"
          .value=${this.code}
          @input=${(event: Event) => (this.code = valueOf(event))}
        />
        <button data-action="join">${msg('Join')}</button>
      </div>
      ${this.isCodeWrong ? fault : html`<rt-join-status></rt-join-status>`}
    </form>`;
  }

  private renderLinkFault(): TemplateResult | '' {
    const asked = checkedRulesIn(this.search.value);
    if (!asked || !('fault' in asked)) return '';
    return html`<p class="error link" role="alert">
      ${msg('This link’s rules were left out.')} ${asked.fault}
    </p>`;
  }

  private renderFooter(): TemplateResult {
    return html`<footer class="column">
      <nav class="row wrap">
        ${this.lesson.renderButton()} ${link('/-/practice', msg('Practice'))}
        ${link('/-/tv', msg('TV'))} ${link('/-/scores', msg('Scores'))}
        ${link('/-/replay', msg('Replays'))} ${link('/-/stats', msg('Stats'))}
        <button data-action="settings" @click=${raising({ type: 'dialog', dialog: 'settings' })}>
          ${msg('Settings')}
        </button>
      </nav>
      <small>
        Red Tetris ${this.server.value?.version} · ${msg('Free software by its contributors')} ·
        ${msg('Not affiliated with the owners of the Tetris mark')}
      </small>
    </footer>`;
  }

  /** From the lesson's end straight into a solo round. */
  private renderFirstRound(): TemplateResult {
    const play = async (): Promise<void> => {
      this.card = 'solo';
      this.lesson.close();
      await this.updateComplete;
      await this.chosenCard.updateComplete;
      this.chosenCard.pressMainButton();
    };
    return html`<button class="main" data-action="play" @click=${play}>
      ${pixels(msg('Play'))}
    </button>`;
  }

  /** Enter in the name field joins the room whose code is typed, or else plays the chosen card. */
  private proceed(): void {
    if (this.code.trim()) this.joinByCode();
    else this.chosenCard.pressMainButton();
  }

  private joinByCode(): void {
    const roomId = roomCodeIn(this.code);
    this.isCodeWrong = !roomId;
    if (roomId) this.join({ roomId });
  }

  private joinListed({ detail: { roomId, phase, players, seats } }: CustomEvent<ListedRoom>): void {
    const mustWait = phase === 'running' || players >= seats;
    this.join(mustWait ? { roomId, ...QUEUED } : { roomId });
  }

  private join(choices: Omit<JoinRequest, 'playerName'>): void {
    const displayName = this.nameField.confirm();
    if (!displayName) return;
    const request = { ...choices, playerName: handleFor(displayName), displayName };
    raise(this, { type: 'join', request });
  }
}
