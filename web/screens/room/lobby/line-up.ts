import { html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { isPlayedInPairs } from '../../../../rules/round/match/match.ts';
import { MODES } from '../../../../rules/round/mode.ts';
import type { PlayerInfo, WatcherInfo } from '../../../../signalling/protocol/events.ts';
import { commanding } from '../../../app/store/intent.ts';
import { isHost } from '../../../app/store/roles.ts';
import type { Membership } from '../../../app/store/state.ts';
import { colourOf, face, nameLengths, nameOf } from '../../../ui/person.ts';
import { icon } from '../../../ui/pixel-text.ts';
import { badgeStyles, edgeBadge, teamBadge } from '../../../ui/sides.ts';
import { kit } from '../../../ui/styles.ts';
import { bubbleStyles, ShownReactions } from '../reactions/shown-reactions.ts';
import { lineUpStyles } from './line-up-styles.ts';

/** The sizes of tile, largest first, each with the most tiles that it has room for. */
const SIZES = [
  ['pair', 2],
  ['few', 4],
  ['many', 12],
] as const;

/** Everyone in the room. Pressing oneself, or as host anyone, fires `pick` with their id. */
@customElement('rt-line-up')
export class LineUp extends LitElement {
  static override styles = [kit, badgeStyles, bubbleStyles, lineUpStyles];

  @property({ attribute: false }) membership!: Membership;
  private readonly reactions = new ShownReactions(this);

  override render(): TemplateResult {
    const { players, watchers, mode, closed } = this.membership.room;
    const free = closed ? 0 : MODES[mode].maxSeats - players.length;
    const tiles = players.length + Math.min(free, 1);
    const [size] = SIZES.find(([, most]) => tiles <= most) ?? ['crowd'];
    const freeSeats = html`<li class="spare">
      <span class="tile free">${free === 1 ? 'One free seat' : `${free} free seats`}</span>
    </li>`;
    return html`<ul class="seats ${size}" aria-label="Seats">
        ${repeat(
          players.toSorted((a, b) => (a.team ?? 0) - (b.team ?? 0)),
          ({ id }) => id,
          (player) => this.renderSeat(player),
        )}
        ${free > 0 ? freeSeats : ''}
      </ul>
      <ul
        class="watchers row wrap"
        aria-label="Watchers"
        tabindex="0"
        ?hidden=${watchers.length === 0}
      >
        ${watchers.map((watcher) => this.renderWatcher(watcher))}
      </ul>`;
  }

  private renderSeat(player: PlayerInfo): TemplateResult {
    const { id, displayName, wins, edge, isBot } = player;
    const { membership } = this;
    const isOwn = id === membership.playerId;
    const team = isPlayedInPairs(membership.room.match) ? null : player.team;
    const [status, tone] = statusOf(player, membership);
    const content = html`${face(player)}
      <b>${nameOf(player)} ${isOwn ? html`<small>(you)</small>` : ''}</b>
      ${wins > 0 ? html`<small class="wins">${icon('♛')} ${wins} ${wins === 1 ? 'win' : 'wins'}</small>` : ''}
      <small class="odds" ?hidden=${team === null && !edge}
        >${teamBadge(team, true)} ${edgeBadge(edge, true)}</small
      >
      <small class="status ${tone}">${status}</small>`;
    // Removing a person keeps them out for good, so that takes a second press, in their dialog.
    const remove = html`<button
      class="remove"
      aria-label="Remove ${displayName}"
      @click=${commanding({ event: 'room:remove', playerId: id })}
    >
      ${icon('×')}
    </button>`;
    return html`<li .style=${`${nameLengths(player)}--colour:${colourOf(player)}`}>
      ${this.renderPickable(player, isOwn ? 'tile own' : 'tile', content)}
      ${isBot && isHost(membership) ? remove : ''}
    </li>`;
  }

  private renderWatcher(watcher: WatcherInfo): TemplateResult {
    const { room, playerId } = this.membership;
    const place = room.watchers.filter(({ wantsSeat }) => wantsSeat).indexOf(watcher) + 1;
    const notes = [
      watcher.id === playerId && 'you',
      watcher.id === room.hostPlayerId && 'host',
      !watcher.isConnected && 'away',
      place > 0 ? `number ${place} for a seat` : 'watching',
    ];
    const content = html`${face(watcher)}${nameOf(watcher)}
      <small>${notes.filter(Boolean).join(', ')}</small>`;
    return html`<li>${this.renderPickable(watcher, 'chip', content)}</li>`;
  }

  private renderPickable(
    { id, name }: PlayerInfo | WatcherInfo,
    className: string,
    content: TemplateResult,
  ): TemplateResult {
    const canPick = isHost(this.membership) || id === this.membership.playerId;
    const pick = (): boolean => this.dispatchEvent(new CustomEvent('pick', { detail: id }));
    const body = canPick
      ? html`<button class=${className} data-member=${name} aria-haspopup="dialog" @click=${pick}>
          ${content}
        </button>`
      : html`<span class=${className} data-member=${name}>${content}</span>`;
    return html`${body}${this.reactions.bubbleOf(id)}`;
  }
}

function statusOf(
  { id, isConnected, isReady, botLevel, engine }: PlayerInfo,
  { room }: Membership,
): [words: string, tone: 'away' | 'ready' | ''] {
  if (!isConnected) return ['Away', 'away'];
  if (id === room.bossPlayerId) return [`Boss, level ${botLevel}`, ''];
  if (engine !== null) return [`Outside bot, pace ${botLevel}`, ''];
  if (botLevel !== null) return [`Bot, level ${botLevel}`, ''];
  if (id === room.hostPlayerId) return [id === room.ownerPlayerId ? 'Host' : 'Stand-in host', ''];
  return isReady ? ['Ready', 'ready'] : ['Not ready', ''];
}
