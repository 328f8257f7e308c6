import { msg } from '@lit/localize';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { awardFor } from '../../../../rules/round/match/awards.ts';
import type { MatchState } from '../../../../signalling/protocol/match.ts';
import { colourOf, face, nameOf } from '../../../ui/person.ts';
import { kit, NARROW, SMALL } from '../../../ui/styles.ts';
import { describeAward } from './award-words.ts';
import { tableOf, type Entry } from './table.ts';

/** With more players than this, the awards are packed closely. */
const ROOMY_AWARDS = 8;

/** Everyone's place and award, once a match is over. */
@customElement('rt-awards')
export class Awards extends LitElement {
  static override styles = [
    kit,
    css`
      ol {
        display: flex;
        flex-wrap: wrap;
        gap: 0.3rem;
        justify-content: center;
        line-height: 1.15;
      }
      li.row {
        flex: 0 0 calc(25% - 0.3rem);
        gap: 0.45rem;
        padding: 0.35rem 0.3rem 0.35rem 0.6rem;
        text-align: left;
        overflow-wrap: anywhere;
        background: var(--well);
        box-shadow: inset 0.25rem 0 var(--colour);
        animation: deal var(--slow) calc(1.4s + var(--turn) * 0.12s) backwards;
      }
      /* From above: below their place, they would give the card a scroll bar until they land. */
      @keyframes deal {
        from {
          opacity: 0;
          transform: translateY(-0.8rem);
        }
      }
      li > span {
        display: grid;
        min-width: 0;
      }
      .title {
        color: var(--gold);
      }
      .own {
        outline: var(--edge) solid var(--text);
      }
      .crowded {
        --scale: max(1, var(--unit) - 1);
        font-size: 0.8rem;
      }
      .crowded li.row {
        padding-block: 0.1rem;
      }
      .crowded small {
        font-size: 1em;
      }
      @media ${SMALL} {
        ol {
          font-size: 0.9rem;
        }
      }
      @media ${NARROW} {
        li.row {
          flex-basis: calc(50% - 0.15rem);
        }
        .own {
          order: -1;
        }
      }
    `,
  ];

  @property({ attribute: false }) match!: MatchState;
  /** Whose award is picked out, if anyone's. */
  @property({ attribute: false }) playerId: string | null = null;

  override render(): TemplateResult {
    const table = tableOf(this.match);
    return html`<ol
      class=${table.length > ROOMY_AWARDS ? 'crowded' : ''}
      aria-label=${msg('Awards')}
    >
      ${table.map((entry, turn) => this.renderAward(entry, turn))}
    </ol>`;
  }

  private renderAward(entry: Entry, turn: number): TemplateResult {
    const [title, reason] = describeAward(awardFor(entry.id, this.match.totals));
    return html`<li
      class="row ${entry.id === this.playerId ? 'own' : ''}"
      .style=${`--colour:${colourOf(entry)};--turn:${turn}`}
    >
      ${face(entry)}
      <span>
        <b>${entry.place}. ${nameOf(entry)}</b>
        <b class="title">${title}</b>
        <small>${reason}</small>
      </span>
    </li>`;
  }
}
