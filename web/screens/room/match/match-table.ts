import { msg, str } from '@lit/localize';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { MatchState } from '../../../../signalling/protocol/match.ts';
import { isAtScreen } from '../../../app/store/roles.ts';
import type { Membership } from '../../../app/store/state.ts';
import { colourOf, face, nameOf } from '../../../ui/person.ts';
import { pixels } from '../../../ui/pixel-text.ts';
import { badgeStyles, edgeBadge, teamBadge } from '../../../ui/sides.ts';
import { kit, NARROW, SMALL } from '../../../ui/styles.ts';
import { lineOf, openPairingsOf, tableOf, type Entry } from './table.ts';

/** With more players than this, the rows stand in two columns. */
const ROOMY_ROWS = 6;

/** Everyone's points, each as a bar. While winner-stays goes on, it is the line. */
@customElement('rt-match-table')
export class MatchTable extends LitElement {
  static override styles = [
    kit,
    badgeStyles,
    css`
      ol {
        --scale: calc(var(--unit) + 1);
        display: grid;
        grid: repeat(var(--rows), auto) / auto-flow minmax(0, 1fr);
        gap: 0.3rem 0.8rem;
        font-size: 1.3rem;
      }
      li.row {
        gap: 0.4em;
        padding: 0.25em 0.4em 0.4em;
        text-align: left;
        background: linear-gradient(var(--colour) 0 0) 0 100% / var(--share) 0.2em no-repeat
          var(--well);
      }
      .crowded {
        --scale: var(--unit);
        font-size: 1rem;
      }
      .place {
        flex: none;
        min-width: 1.3em;
        text-align: right;
        color: var(--muted);
      }
      .own b {
        color: var(--accent);
      }
      .badge {
        font-size: 0.8em;
      }
      small {
        flex: none;
      }
      rt-text {
        flex: none;
        margin-left: auto;
        color: var(--gold);
      }
      @media ${SMALL} {
        ol {
          --scale: 2;
          font-size: 1.1rem;
        }
        .crowded {
          gap: 0.2rem 0.4rem;
        }
      }
      @media ${NARROW} {
        .crowded {
          --scale: 1;
          font-size: 0.85rem;
        }
        .crowded small,
        .crowded .edge {
          display: none;
        }
      }
    `,
  ];

  @property({ attribute: false }) membership!: Membership;
  @property({ attribute: false }) match!: MatchState;

  override render(): TemplateResult {
    const { match } = this;
    const table = tableOf(match);
    const line = lineOf(match);
    const entries = line ?? table;
    const isCrowded = entries.length > ROOMY_ROWS;
    const most = Math.max(
      1,
      match.kind === 'firstTo' ? match.wins : 0,
      ...table.map(({ points }) => points),
    );
    return html`<ol
      class=${isCrowded ? 'crowded' : ''}
      aria-label=${line ? msg('The line') : msg('Match standings')}
      .style=${`--rows:${Math.ceil(entries.length / (isCrowded ? 2 : 1))}`}
    >
      ${entries.map((entry) => this.renderEntry(entry, most))}
    </ol>`;
  }

  private renderEntry(entry: Entry, most: number): TemplateResult {
    const { room } = this.membership;
    const player = room.players.find(({ id }) => id === entry.id);
    const team = this.match.pairings.length > 0 ? null : (player?.team ?? null);
    return html`<li
      class="row ${isAtScreen(this.membership, entry.id) ? 'own' : ''}"
      .style=${`--colour:${colourOf(entry)};--share:${(100 * entry.points) / most}%`}
    >
      <span class="place">${entry.place}.</span>${face(entry)}<b class="cut">${nameOf(entry)}</b>
      ${teamBadge(team)}<span class="edge row">${edgeBadge(player?.edge ?? 0)}</span>
      <small>${this.remarkOn(entry)}</small>${pixels(entry.points)}
    </li>`;
  }

  private remarkOn({ id }: Entry): string {
    const { match } = this;
    const player = this.membership.room.players.find((each) => each.id === id);
    if (!player) return msg('left', { desc: 'After a player’s name: they have left the room' });
    if (!player.isConnected) return msg('away');
    if (id === this.membership.room.bossPlayerId) return msg(str`level ${player.botLevel}`);
    const [pairing] = openPairingsOf(match);
    const wins = pairing?.wins[pairing.playerIds.indexOf(id)];
    if (wins !== undefined) return wins > 0 ? msg(str`up next, ${wins} won`) : msg('up next');
    return match.next && player.isReady && !player.isBot ? msg('ready') : '';
  }
}
