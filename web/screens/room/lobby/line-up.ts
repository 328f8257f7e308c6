import { msg, str } from '@lit/localize';
import { html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { isPlayedInPairs } from '../../../../rules/round/match/match.ts';
import { HANDICAP } from '../../../../rules/round/mode.ts';
import type { PlayerInfo } from '../../../../signalling/protocol/events.ts';
import { FACE_COUNT } from '../../../../signalling/protocol/people.ts';
import { commanding } from '../../../app/store/intent.ts';
import { isHost } from '../../../app/store/roles.ts';
import type { Membership } from '../../../app/store/state.ts';
import { Size } from '../../../ui/controllers.ts';
import { formatPercent } from '../../../ui/intl.ts';
import { colourOf, face, nameLengths, nameOf } from '../../../ui/person.ts';
import { icon } from '../../../ui/pixel-text.ts';
import { badgeStyles, edgeBadge, teamBadge } from '../../../ui/sides.ts';
import { kit } from '../../../ui/styles.ts';
import { bubbleStyles, ShownReactions } from '../reactions/shown-reactions.ts';
import { countWins } from '../room-words.ts';
import { layOutLineUp } from './line-up-layout.ts';
import { lineUpStyles } from './line-up-styles.ts';
import { memberButton } from './member-button.ts';

/** Empty seats are drawn until a party's line-up is this long, and after that just one. */
const SHORTEST_LINE_UP = 3;
/** From this width on, in rems, a card spells out its team and edge. */
const WIDE_CARD = 11;

/** The players as a row of portraits, as large as its box allows. */
@customElement('rt-line-up')
export class LineUp extends LitElement {
  static override styles = [kit, badgeStyles, bubbleStyles, lineUpStyles];

  @property({ attribute: false }) membership!: Membership;
  private readonly reactions = new ShownReactions(this);
  private readonly size = new Size(this);

  override render(): TemplateResult {
    const { players, closed } = this.membership.room;
    const { maxSeats } = this.membership.rules.mode;
    const free = closed ? 0 : maxSeats - players.length;
    const empty = Math.min(free, Math.max(1, SHORTEST_LINE_UP - players.length));
    const spareFaces = [...Array(FACE_COUNT).keys()]
      .filter((index) => !players.some((player) => player.face === index))
      .slice(0, empty);
    const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
    const { width, height } = this.size;
    const { kind, across, scale, cardWidth, gap, leastHeight } = layOutLineUp(
      players.length + empty || 1,
      maxSeats === 2,
      { width, height, rem, mayGrow: innerHeight >= innerWidth },
    );
    const versus =
      kind === 'duel' && across === 2
        ? html`<span class="versus"
            >${icon(msg('VS', { desc: 'Between two boards. Two or three letters' }))}</span
          >`
        : '';
    // A box must not be resized in the frame in which its size was reported.
    if (width > 0)
      requestAnimationFrame(() => this.style.setProperty('min-height', `${leastHeight}px`));
    return html`<ul
      class=${kind === 'tight' ? 'dense tight' : kind}
      aria-label=${msg('Seats')}
      .style=${`--across:${across};--face:${scale};--card:${cardWidth}px;--space:${gap}px`}
    >
      ${repeat(
        players.toSorted((a, b) => (a.team ?? 0) - (b.team ?? 0)),
        ({ id }) => id,
        (player, order) =>
          html`<li .style=${`${nameLengths(player)}--colour:${colourOf(player)};--order:${order}`}>
            ${this.renderSeat(player, cardWidth > WIDE_CARD * rem)} ${order === 0 ? versus : ''}
          </li>`,
      )}
      ${spareFaces.map((spare, index) => renderEmptySeat(spare, index === empty - 1 ? free : 0))}
    </ul>`;
  }

  private teamOf({ team }: PlayerInfo): number | null {
    return isPlayedInPairs(this.membership.room.match) ? null : team;
  }

  private renderSeat(player: PlayerInfo, isWide: boolean): TemplateResult {
    const { id, displayName, wins, edge, isBot } = player;
    const { membership } = this;
    const [status, tone] = statusOf(player, membership);
    const content = html`<span class="portrait">
        ${face(player)}
        <span class="odds"
          >${edgeBadge(edge, isWide)}${handicapBadge(player)}${teamBadge(this.teamOf(player), isWide)}</span
        >
        ${wins > 0 ? html`<span class="wins" role="img" aria-label=${countWins(wins)}>${icon('♛')}${wins}</span>` : ''}
      </span>
      <b>${nameOf(player)}</b>
      ${id === membership.playerId ? html`<span class="you">${msg('you')}</span>` : ''}
      <small class="status">${status}</small>`;
    // Removing a person keeps them out for good, so that takes a second press, in their dialog.
    const remove = html`<button
      class="remove"
      data-action="remove"
      aria-label=${msg(str`Remove ${displayName}`)}
      @click=${commanding({ event: 'room:remove', playerId: id })}
    >
      ${icon('×')}
    </button>`;
    return html`${memberButton(membership, player, `tile ${tone}`, content)}
    ${this.reactions.bubbleOf(id)} ${isBot && isHost(membership) ? remove : ''}`;
  }
}

/** The last one says how many there are. */
function renderEmptySeat(spareFace: number, free: number): TemplateResult {
  const words = free === 1 ? msg('One free seat') : msg(str`${free} free seats`);
  return html`<li aria-hidden=${free === 0}>
    <span class="tile free"
      >${face({ face: spareFace })}<small>${free > 0 ? words : ''}</small></span
    >
  </li>`;
}

/** The page sets edges only, but a script can still give a percentage. */
function handicapBadge({ handicap }: PlayerInfo): TemplateResult | '' {
  if (handicap === HANDICAP.none) return '';
  const share = formatPercent(handicap);
  const words = msg(str`Takes ${share} of the rows sent`);
  return html`<span class="badge" role="img" aria-label=${words} title=${words}>${share}</span>`;
}

/** Whoever the round does not wait for is `lit`. */
function statusOf(
  { id, isConnected, isReady, botLevel, engine }: PlayerInfo,
  { room }: Membership,
): [words: string, tone: 'away' | 'lit' | 'lit ready' | ''] {
  if (!isConnected) return [msg('Away'), 'away'];
  if (id === room.bossPlayerId) return [msg(str`Boss, level ${botLevel}`), 'lit'];
  if (engine !== null) return [msg(str`Outside bot, pace ${botLevel}`), 'lit'];
  if (botLevel !== null) return [msg(str`Bot, level ${botLevel}`), 'lit'];
  if (id === room.hostPlayerId) {
    return [id === room.ownerPlayerId ? msg('Host') : msg('Stand-in host'), 'lit'];
  }
  return isReady
    ? [msg('Ready', { id: 'is-ready', desc: 'A player’s state' }), 'lit ready']
    : [msg('Not ready', { id: 'is-not-ready', desc: 'A player’s state' }), ''];
}
