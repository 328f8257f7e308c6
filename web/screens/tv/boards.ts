import { msg } from '@lit/localize';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { msToFrames } from '../../../rules/frame.ts';
import type { RoundView } from '../../../signalling/netcode/round-view.ts';
import type { RoomState } from '../../../signalling/protocol/events.ts';
import { isStill, Size } from '../../ui/controllers.ts';
import { pixels } from '../../ui/pixel-text.ts';
import { largestBoardOf, seatsOf, type Seat } from '../../ui/stage/seat.ts';
import { openPairingsOf } from '../room/match/table.ts';
import { arrange, type Box, type Scene } from './layout.ts';
import './tile.ts';

/** A board that has ended keeps its place for this long, so that the room sees it fall. */
const LINGER_FRAMES = msToFrames(1500);
const GLIDE = { duration: 500, easing: 'cubic-bezier(0.3, 0, 0.1, 1)' };

/** A broadcast's boards: the living as large as they fit, and the fallen on a rail. */
@customElement('rt-tv-boards')
export class Boards extends LitElement {
  static override styles = css`
    :host {
      position: relative;
      display: block;
      overflow: hidden;
      user-select: none;
      contain: strict;
    }
    rt-tv-tile {
      position: absolute;
      transform-origin: 0 0;
    }
    .versus {
      position: absolute;
      --scale: var(--dot);
      display: grid;
      gap: var(--u);
      place-content: center;
      justify-items: center;
      padding-left: calc(var(--u) * 1.4);
      box-sizing: border-box;
      text-align: center;
    }
    .versus rt-text {
      animation: slam 0.5s 0.35s cubic-bezier(0.6, 0, 1, 0.6) backwards;
    }
    .sign {
      --scale: var(--sign-scale);
      color: var(--red);
    }
    .caption {
      --scale: calc(var(--dot) * 2);
      justify-content: center;
      color: var(--gold);
    }
    @keyframes slam {
      from {
        opacity: 0;
        transform: scale(3);
      }
    }
    @media (prefers-reduced-motion) {
      .versus rt-text {
        animation: none;
      }
    }
  `;

  @property({ attribute: false }) view!: RoundView;
  @property({ attribute: false }) room!: RoomState;
  /** In pixels. */
  @property({ attribute: false }) unit = 10;
  private seats: readonly Seat[] = [];
  private scene: Scene = { places: new Map(), versus: null, sideCells: 0 };
  /** All that the scene was arranged from. */
  private sceneKey = '';
  /** Where the tiles stood before the cut that is being drawn. */
  private cutFrom: Scene | null = null;
  private readonly glides: Animation[] = [];
  private readonly size = new Size(this);

  override willUpdate(): void {
    const { view, size, unit } = this;
    const seats = (this.seats = seatsOf(view, this.seats));
    const railed = railedAmong(seats, view.frame);
    const featured = seats
      .filter((seat) => !railed.includes(seat))
      .map((seat) => ({ id: seat.id, isSteered: this.isSteered(seat) }));
    const cast = { featured, railIds: railed.map(({ id }) => id), board: largestBoardOf(seats) };
    const setting = `${view.number} ${size.width} ${size.height} ${unit};`;
    const key = setting + JSON.stringify(cast);
    if (key === this.sceneKey) return;
    this.cutFrom = this.sceneKey.startsWith(setting) ? this.scene : null;
    // A glide would go on from where its tile no longer is.
    for (const glide of this.glides.splice(0)) glide.cancel();
    this.scene = arrange(size, unit, cast);
    this.sceneKey = key;
  }

  override render(): TemplateResult | '' {
    if (this.size.width === 0) return '';
    const tiles = repeat(
      this.seats,
      ({ id }) => id,
      (seat) => this.renderTile(seat),
    );
    return html`${this.renderVersus()}${tiles}`;
  }

  override updated(): void {
    const { cutFrom, scene } = this;
    this.cutFrom = null;
    if (!cutFrom || isStill()) return;
    this.renderRoot.querySelectorAll('rt-tv-tile').forEach((tile, index) => {
      const id = this.seats[index]?.id ?? '';
      const [from, to] = [cutFrom.places.get(id), scene.places.get(id)];
      if (!from || !to) return;
      const [x, y] = [from.left - to.left, from.top - to.top];
      const transform = `translate(${x}px, ${y}px) scale(${from.cell / to.cell})`;
      this.glides.push(tile.animate([{ transform }, { transform: 'none' }], GLIDE));
    });
  }

  private isSteered({ id, isOwn }: Seat): boolean {
    return isOwn || this.room.players.some((player) => player.id === id && player.isController);
  }

  private renderTile(seat: Seat): TemplateResult | '' {
    const place = this.scene.places.get(seat.id);
    if (!place) return '';
    const player = this.room.players.find(({ id }) => id === seat.id);
    return html`<rt-tv-tile
      .style=${boxStyle(place)}
      .seat=${seat}
      .cell=${place.cell}
      .shape=${place.shape}
      .target=${this.room.players.find(({ id }) => id === player?.targetPlayerId) ?? null}
      ?steered=${this.isSteered(seat)}
      ?away=${player?.isConnected === false}
      .sideCells=${this.scene.sideCells}
      ><slot name=${seat.id}></slot
    ></rt-tv-tile>`;
  }

  private renderVersus(): TemplateResult | '' {
    const { versus } = this.scene;
    if (!versus) return '';
    const score = this.matchScore();
    const sign = score ?? msg('VS', { desc: 'Between two boards. Two or three letters' });
    const scale = Math.max(1, Math.floor((versus.width * 0.75) / (sign.length * 6)));
    return html`<div class="versus" .style=${`${boxStyle(versus)};--sign-scale:${scale}`}>
      ${this.seats.length > 2 ? pixels(msg('Last two'), 'caption wraps') : ''}
      ${pixels(sign, 'sign')}
    </div>`;
  }

  /** The rounds that each of two players has won against the other, once there are any. */
  private matchScore(): string | null {
    const { match } = this.room;
    if (!match || match.kind === 'cup' || this.seats.length !== 2) return null;
    const [pairing] = openPairingsOf(match);
    const wins = this.seats.map(
      ({ id }) =>
        (pairing
          ? pairing.wins[pairing.playerIds.indexOf(id)]
          : match.scores.find(({ playerId }) => playerId === id)?.points) ?? 0,
    );
    return wins.some(Boolean) ? wins.join(':') : null;
  }
}

/** The best placed first. A duel stays whole, and so do the last two boards that were played. */
function railedAmong(seats: readonly Seat[], frame: number): Seat[] {
  const endOf = ({ field }: Seat): number => field.ending?.frame ?? Number.MAX_SAFE_INTEGER;
  return seats
    .toSorted((a, b) => endOf(b) - endOf(a))
    .slice(2)
    .filter((seat) => frame - endOf(seat) > LINGER_FRAMES)
    .sort((a, b) => a.place - b.place);
}

function boxStyle({ left, top, width, height }: Box): string {
  return `left:${left}px;top:${top}px;width:${width}px;height:${height}px`;
}
