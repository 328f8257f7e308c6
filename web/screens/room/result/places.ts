import { msg } from '@lit/localize';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { PlayerInfo } from '../../../../signalling/protocol/events.ts';
import type { RoundResult, Standing } from '../../../../signalling/protocol/result.ts';
import { colourOf, face, nameOf } from '../../../ui/person.ts';
import { pixels } from '../../../ui/pixel-text.ts';
import { badgeStyles, teamBadge } from '../../../ui/sides.ts';
import { kit, SMALL } from '../../../ui/styles.ts';
import { countWins } from '../room-words.ts';

/** With more players than this, they are packed closely. */
const ROOMY_PLACES = 6;

/** The class for each part of a result that must then give way. */
export function crowding({ standings }: RoundResult): 'crowded' | '' {
  return standings.length > ROOMY_PLACES ? 'crowded' : '';
}

export function byPlace({ standings }: RoundResult): Standing[] {
  return standings.toSorted(
    (a, b) => a.place - b.place || (a.team ?? 0) - (b.team ?? 0) || b.points - a.points,
  );
}

/** Who came where in a round, as a row of faces with no figures but their wins in the room. */
@customElement('rt-places')
export class Places extends LitElement {
  static override styles = [
    kit,
    badgeStyles,
    css`
      :host {
        display: flex;
        flex-direction: column;
      }
      ol.row {
        gap: 0.35rem;
        padding: var(--edge);
        overflow-y: auto;
        font-size: 1.1rem;
      }
      li.row {
        gap: 0.4em;
        padding: 0.3em 0.6em 0.45em 0.5em;
        line-height: 1.1;
        text-align: left;
        overflow-wrap: anywhere;
        background: var(--well);
        box-shadow: inset 0 -0.2em var(--colour);
      }
      .own {
        outline: var(--edge) solid var(--text);
      }
      rt-text,
      small {
        flex: none;
      }
      small {
        color: var(--gold);
      }
      ol.crowded {
        --scale: max(1, var(--unit) - 1);
        font-size: 0.9rem;
      }
      @media ${SMALL} {
        ol.row {
          font-size: 0.9rem;
        }
      }
    `,
  ];

  @property({ attribute: false }) result!: RoundResult;
  @property({ attribute: false }) playerId: string | null = null;
  /** Those who are still in the room. */
  @property({ attribute: false }) players: readonly PlayerInfo[] = [];

  override render(): TemplateResult {
    const standings = byPlace(this.result);
    return html`<ol
      class="row wrap ${crowding(this.result)}"
      aria-label=${msg('Standings')}
      tabindex="0"
    >
      ${standings.map((standing) => this.renderPlace(standing))}
    </ol>`;
  }

  private renderPlace(standing: Standing): TemplateResult {
    const { playerId, place, team } = standing;
    const wins = this.players.find(({ id }) => id === playerId)?.wins;
    return html`<li
      class="row ${playerId === this.playerId ? 'own' : ''}"
      .style=${`--colour:${colourOf(standing)}`}
    >
      ${pixels(place)}${teamBadge(team)}${face(standing)}<b>${nameOf(standing)}</b>
      ${wins ? html`<small>${countWins(wins)}</small>` : ''}
    </li>`;
  }
}
