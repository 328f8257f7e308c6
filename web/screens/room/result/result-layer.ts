import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { RoundResult } from '../../../../signalling/protocol/result.ts';
import { canBeController, soleViewerOf } from '../../../app/store/roles.ts';
import type { Membership } from '../../../app/store/state.ts';
import { isStill, whileConnected } from '../../../ui/controllers.ts';
import { colourOf } from '../../../ui/person.ts';
import { pixels } from '../../../ui/pixel-text.ts';
import { NARROW } from '../../../ui/styles.ts';
import type { Techniques } from '../../round/round-screen.ts';
import '../../tv/controller-switch.ts';
import '../match/match-card.ts';
import './confetti.ts';
import { explainEnding, verdictOf } from './ending-words.ts';
import './result-card.ts';
import { colourOfVerdict } from './verdict.ts';

/** From a round's end to its winner. The boards have the first part of that to themselves. */
const HOLD_MS = 2000;
const LAST_BLOW_MS = 600;

/** What lies over the boards between two rounds: the last blow, then why it ended, then the card. */
@customElement('rt-result-layer')
export class ResultLayer extends LitElement {
  static override styles = css`
    :host {
      position: relative;
      display: grid;
      grid-template: minmax(0, 1fr) / minmax(0, 1fr);
      place-self: stretch;
    }
    .why {
      --scale: calc(var(--unit) * 2);
      /* Clear of the sign in the middle of an ended board. */
      align-self: end;
      margin: 0 0 8vh;
      padding: 1.2rem 1rem;
      text-align: center;
      background: var(--panel);
      box-shadow:
        0 calc(var(--edge) * 2) var(--accent),
        0 calc(var(--edge) * -2) var(--accent);
      animation: open 0.2s ${LAST_BLOW_MS}ms ease-out backwards;
    }
    rt-text {
      justify-content: center;
    }
    @keyframes open {
      from {
        opacity: 0;
        transform: scaleY(0);
      }
    }
    /* Opaque, since the card would cut through whatever the boards say. */
    .curtain {
      display: grid;
      grid-template: minmax(0, 1fr) / minmax(0, 1fr);
      place-items: center;
      padding: 0.5rem;
      background: var(--back);
      animation: appear var(--slow);
    }
    .curtain::before {
      content: '';
      position: absolute;
      inset: 0;
      background: radial-gradient(closest-corner, var(--colour), #0000);
      opacity: 0.4;
    }
    rt-result,
    rt-match-card {
      position: relative;
    }
    rt-controller-switch {
      position: relative;
      justify-self: stretch;
      margin: 0.5rem -0.5rem -0.5rem;
    }
    @keyframes appear {
      from {
        opacity: 0;
      }
    }
    @media ${NARROW} {
      .why {
        --scale: 3;
      }
    }
    @media (prefers-reduced-motion) {
      .curtain {
        animation: none;
      }
    }
  `;

  @property({ attribute: false }) membership!: Membership;
  @property({ attribute: false }) techniques: Techniques = new Map();
  /** A result that this page saw come is `held` back, and then `fresh`. One that it finds is `old`. */
  @state() private phase: 'held' | 'fresh' | 'old' = 'old';

  constructor() {
    super();
    whileConnected(this, (signal) => {
      const { room, endedAt } = this.membership;
      const left = (endedAt ?? -Infinity) + HOLD_MS - performance.now();
      // Someone who plays alone wants the next try at once.
      const isHeld = left > 0 && (room.result?.standings.length ?? 0) > 1 && !isStill();
      this.phase = isHeld ? 'held' : 'old';
      if (!isHeld) return;
      const timer = setTimeout(() => (this.phase = 'fresh'), left);
      signal.addEventListener('abort', () => clearTimeout(timer));
    });
  }

  override render(): TemplateResult {
    const { membership } = this;
    const { result } = membership.room;
    if (result && this.phase === 'held') {
      const [why = ''] = explainEnding(result, soleViewerOf(membership));
      return html`<p class="why">${pixels(why, 'wraps')}</p>`;
    }
    return html`<div class="curtain" .style=${`--colour:${this.colour}`}>
      ${this.renderCard()}${result && this.phase === 'fresh' ? this.renderCheer(result) : ''}
      ${canBeController(membership) ? html`<rt-controller-switch .membership=${membership}></rt-controller-switch>` : ''}
    </div>`;
  }

  /** The champion's, or else the round's winner's. */
  private get colour(): string {
    const { match, result } = this.membership.room;
    const champion = match?.contestants.find(({ id }) => id === match.championIds[0]);
    if (champion) return colourOf(champion);
    return result ? colourOfVerdict(verdictOf(result, null, null)) : 'var(--accent)';
  }

  private renderCard(): unknown {
    const { membership, techniques } = this;
    const { match, result } = membership.room;
    if (!match) {
      return html`<rt-result
        .membership=${membership}
        .result=${result}
        .techniques=${techniques}
      ></rt-result>`;
    }
    // Keyed, so that the end of a match opens on its podium, whichever tab was pressed before.
    return keyed(
      match.stage,
      html`<rt-match-card
        .membership=${membership}
        .match=${match}
        .techniques=${techniques}
      ></rt-match-card>`,
    );
  }

  /** Confetti for winners and watchers, but not on the screen of someone who has lost. */
  private renderCheer(result: RoundResult): TemplateResult | '' {
    const { match } = this.membership.room;
    const viewerId = soleViewerOf(this.membership);
    const cheeredIds = match?.stage === 'finished' ? match.championIds : result.winnerPlayerIds;
    const hasPlayed = result.standings.some(({ playerId }) => playerId === viewerId);
    if (!cheeredIds.some((id) => !hasPlayed || id === viewerId)) return '';
    return html`<rt-confetti></rt-confetti>`;
  }
}
