import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { msToFrames } from '../../../rules/frame.ts';
import type { RoundView } from '../../../signalling/netcode/round-view.ts';
import type { RoomState } from '../../../signalling/protocol/events.ts';
import { centredCard, kit } from '../../ui/styles.ts';
import '../notices/away.ts';
import { canBeController, isBroadcast, isPlaying, ownPlayer } from '../../app/store/roles.ts';
import { ViewSelection } from '../../app/store/round-source.ts';
import type { Membership } from '../../app/store/state.ts';
import { Selection } from '../../app/store/store.ts';
import './lobby/lobby.ts';
import { keepAwake } from '../round/wake-lock.ts';
import { roomParts } from './parts.ts';
import './room-bar.ts';
import { renderRoomRound } from './room-round.ts';

/** What may come up later is fetched once the start of the round no longer needs the link. */
const PREFETCH_FRAME = msToFrames(500);

/** A room: its bar, and below that the lobby or the round. Those who only watch get a broadcast. */
@customElement('rt-room')
export class RoomScreen extends LitElement {
  static override styles = [
    kit,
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
      rt-broadcast {
        grid-area: 1 / 1 / 3;
      }
      rt-controller-switch {
        grid-area: 3 / 1;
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
  private readonly isUnderWay = new ViewSelection(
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
    if (this.isUnderWay.value) {
      this.parts.prefetch('round menus');
      this.parts.prefetch('result');
    }
    if (isBroadcast(this.membership)) this.parts.prefetch('broadcast');
    this.style.setProperty('--accent', `var(--phone-accent, var(--${room.mode}))`);
  }

  override render(): TemplateResult {
    const { membership } = this;
    return html`${this.renderRoom()}
    ${this.isAway.value ? html`<div class="veil"><rt-away></rt-away></div>` : ''}
    ${this.hasMenu.value ? this.parts.show('round menus', html`<rt-room-menu .membership=${membership}></rt-room-menu>`) : ''}`;
  }

  private renderNews(): unknown {
    const { membership } = this;
    // Only those who share a screen can have news in a round's first moments.
    const isDue = this.isUnderWay.value || membership.sofa.length > 0;
    if (membership.room.phase !== 'running' || !isDue || isBroadcast(membership)) return '';
    const news = html`<rt-round-news .membership=${membership}></rt-round-news>`;
    return this.parts.show('round menus', news);
  }

  private renderRoom(): unknown {
    const { membership, parts } = this;
    const { room } = membership;
    const bar = html`<rt-room-bar
      .membership=${membership}
      .news=${this.renderNews()}
    ></rt-room-bar>`;
    if (isInLobby(room) || this.wantsLobby) {
      const choice = html`<rt-controller-switch .membership=${membership}></rt-controller-switch>`;
      return html`${bar}<rt-lobby .membership=${membership}></rt-lobby
        >${canBeController(membership) ? parts.show('controller', choice) : ''}`;
    }
    if (isBroadcast(membership)) {
      return parts.show('broadcast', html`<rt-broadcast .membership=${membership}></rt-broadcast>`);
    }
    const controller = (view: RoundView): unknown =>
      parts.show(
        'controller',
        html`<rt-controller class="stage" .view=${view} .membership=${membership}></rt-controller>`,
      );
    const isBare = canBeController(membership) && isSteeringTv(membership);
    return html`${bar}${renderRoomRound(membership, parts, isBare ? controller : null)}
    ${isPlaying(membership) ? '' : parts.show('round menus', html`<rt-reaction-feed .room=${room}></rt-reaction-feed>`)}`;
  }
}

/** A paddle can't wait for the TV's picture, so Pon-Trix is always played on the own screen. */
function isSteeringTv(membership: Membership): boolean {
  const isController = ownPlayer(membership)?.isController ?? false;
  return isController && isPlaying(membership) && !membership.roundMode.pong;
}

/** A match goes on past a void round, and one that is newly chosen is shown to everyone. */
function isInLobby({ phase, match, wasVoided }: RoomState): boolean {
  if (match?.stage === 'chosen') return phase !== 'running';
  return phase === 'waiting' && match?.stage !== 'playing' && !(match && wasVoided);
}
