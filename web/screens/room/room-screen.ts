import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { msToFrames } from '../../../rules/frame.ts';
import type { RoomState } from '../../../signalling/protocol/events.ts';
import { modalStyles } from '../../ui/modal.ts';
import { centredCard, kit } from '../../ui/styles.ts';
import '../notices/away.ts';
import { isPlaying } from '../../app/store/roles.ts';
import { ViewSelection } from '../../app/store/round-source.ts';
import type { Membership } from '../../app/store/state.ts';
import { Selection } from '../../app/store/store.ts';
import './lobby/lobby.ts';
import { keepAwake } from '../round/wake-lock.ts';
import { roomParts } from './parts.ts';
import './reactions/reaction-feed.ts';
import './room-bar.ts';
import { renderRoomMenu } from './room-menu.ts';
import { renderRoomRound } from './room-round.ts';

/** The result's code is fetched once the start of the round no longer needs the link. */
const PREFETCH_FRAME = msToFrames(3000);

/** A room: its bar, and below that the lobby or the round. */
@customElement('rt-room')
export class RoomScreen extends LitElement {
  static override styles = [
    kit,
    modalStyles,
    centredCard,
    css`
      :host {
        grid-template-rows: auto minmax(0, 1fr);
        place-items: stretch;
        padding: 0;
      }
      rt-lobby,
      rt-round,
      rt-reaction-feed,
      .veil {
        grid-area: 2 / 1;
      }
      rt-reaction-feed {
        z-index: 3;
        place-self: start;
        margin: var(--gap);
      }
      .veil {
        z-index: 3;
        display: grid;
        place-items: center;
        padding: var(--gap);
        background: var(--shade);
      }
      dialog {
        width: 22rem;
      }
    `,
  ];

  @property({ attribute: false }) membership!: Membership;
  /** After a result, a player may go back to the lobby to change the room. */
  @state() private wantsLobby = false;
  private readonly isAway = new Selection(
    this,
    ({ link, canPlay }) => link.state !== 'open' && !canPlay,
  );
  private readonly parts = roomParts(this);
  private readonly isWellUnderWay = new ViewSelection(
    this,
    () => this.membership.source,
    (view) => (view?.frame ?? 0) > PREFETCH_FRAME,
  );
  private readonly hasMenu = new Selection(this, ({ dialog }) => dialog === 'room-menu');

  constructor() {
    super();
    keepAwake(this);
    this.addEventListener('lobby', () => (this.wantsLobby = !this.wantsLobby));
  }

  override willUpdate(): void {
    const { room } = this.membership;
    if (room.phase === 'running') this.wantsLobby = false;
    if (this.isWellUnderWay.value) this.parts.prefetch('result');
    this.style.setProperty('--accent', `var(--phone-accent, var(--${room.mode}))`);
  }

  override render(): TemplateResult {
    const { membership } = this;
    const showsLobby = isInLobby(membership.room) || this.wantsLobby;
    return html`<rt-room-bar .membership=${membership}></rt-room-bar> ${
        showsLobby
          ? html`<rt-lobby .membership=${membership}></rt-lobby>`
          : renderRoomRound(membership, this.parts)
      }
      ${showsLobby || isPlaying(membership) ? '' : html`<rt-reaction-feed .room=${membership.room}></rt-reaction-feed>`}
      ${this.isAway.value ? html`<div class="veil"><rt-away></rt-away></div>` : ''}
      ${this.hasMenu.value ? renderRoomMenu(membership) : ''}`;
  }
}

/** A match goes on past a void round, and one that is newly chosen is shown to everyone. */
function isInLobby({ phase, match, wasVoided }: RoomState): boolean {
  if (match?.stage === 'chosen') return phase !== 'running';
  return phase === 'waiting' && match?.stage !== 'playing' && !(match && wasVoided);
}
