import { msg, str } from '@lit/localize';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { MatchState } from '../../../../signalling/protocol/match.ts';
import { withParts } from '../../../ui/intl.ts';
import { face, nameOf } from '../../../ui/person.ts';
import { pixels } from '../../../ui/pixel-text.ts';
import { ordinal } from '../../../ui/sides.ts';
import { kit, SMALL } from '../../../ui/styles.ts';
import { describeFollowing, nameStage } from './match-words.ts';
import { openPairingsOf, tableOf, type Entry } from './table.ts';

/** How a match stands, in one line, while one of its rounds is played. */
@customElement('rt-match-score')
export class MatchScore extends LitElement {
  static override styles = [
    kit,
    css`
      :host {
        --scale: max(1, var(--unit) - 1);
        display: flex;
        gap: 0.5rem;
        align-items: center;
        justify-content: center;
        min-width: 0;
        white-space: nowrap;
      }
      rt-text {
        --scale: var(--unit);
        flex: none;
        color: var(--gold);
      }
      /* The names share the width first, and the other words have what is left. */
      .cut {
        flex: 1 1 0;
        max-width: max-content;
      }
      b.cut {
        flex-grow: 1000;
      }
      .next {
        margin-left: 0.6rem;
        color: var(--text);
      }
      @media ${SMALL} {
        :host {
          gap: 0.35rem;
          font-size: 0.87rem;
        }
        .yields {
          display: none;
        }
      }
    `,
  ];

  @property({ attribute: false }) match!: MatchState;
  /** Whom it calls "you", if anyone. */
  @property({ attribute: false }) playerId: string | null = null;

  override render(): TemplateResult {
    const { match, playerId } = this;
    const isPlayer = openPairingsOf(match)[0]?.playerIds.includes(playerId);
    const following = isPlayer ? '' : describeFollowing(match);
    return html`<small class="cut ${following ? 'yields' : ''}"
        >${nameStage(match, match.round)}</small
      >
      ${this.renderScore()} ${following ? html`<small class="next cut">${following}</small>` : ''}`;
  }

  private renderScore(): TemplateResult | '' {
    const { match } = this;
    const [pairing] = openPairingsOf(match);
    const table = tableOf(match);
    if (pairing || table.length === 2) {
      const ids = pairing?.playerIds ?? match.contestants.map(({ id }) => id);
      const sides = ids.flatMap((id, side) =>
        table
          .filter((entry) => entry.id === id)
          .map((entry) => ({ ...entry, points: pairing?.wins[side] ?? entry.points })),
      );
      // In the order of the boards, where one's own is on the left.
      return renderDuel(ids[1] === this.playerId ? sides.toReversed() : sides);
    }
    const own = table.find(({ id }) => id === this.playerId);
    const [leader, second] = table;
    if (!leader || leader.points === 0) return '';
    if (own) {
      const place = ordinal(own.place);
      return html`${withParts((points) => msg(str`You are ${place}, with ${points}`), pixels(own.points))}`;
    }
    const lead = withParts(
      (name, points) =>
        second?.place === 1
          ? msg(str`${name} shares the lead, with ${points}`)
          : msg(str`${name} leads, with ${points}`),
      html`<b class="cut">${nameOf(leader)}</b>`,
      pixels(leader.points),
    );
    return html`${face(leader)}${lead}`;
  }
}

function renderDuel([left, right]: readonly Entry[]): TemplateResult | '' {
  if (!left || !right) return '';
  return html`<b class="cut">${nameOf(left)}</b>${pixels(`${left.points}:${right.points}`)}<b
      class="cut"
      >${nameOf(right)}</b
    >`;
}
