import { consume } from '@lit/context';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { MODES } from '../../../rules/round/mode.ts';
import { playContext } from '../../app/effects/bridge.ts';
import { InputController, type InputTarget } from '../../input/input-controller.ts';
import { hasTouch } from '../../input/touch-screen.ts';
import { pixels } from '../../ui/pixel-text.ts';
import type { RoundView } from '../../../signalling/netcode/round-view.ts';
import { play } from '../../app/effects/sound/sound.ts';
import type { Membership } from '../../app/store/state.ts';
import { Selection } from '../../app/store/store.ts';
import type { Sights } from '../../ui/stage/board-grid.ts';
import './interruption.ts';
import './result-card.ts';
import '../../ui/stage/stage.ts';
import { keepAwake } from './wake-lock.ts';

/** A round: its stage, the player's hands, and whatever lies over it. */
@customElement('rt-round')
export class RoundScreen extends LitElement {
  static override styles = css`
    :host {
      position: relative;
      display: grid;
      grid: 'paddle stage' minmax(0, 1fr) 'buttons buttons' auto / auto minmax(0, 1fr);
      touch-action: none;
    }
    @media (orientation: landscape) {
      :host {
        grid: 'paddle steer stage turn' minmax(0, 1fr) / auto auto minmax(0, 1fr) auto;
      }
    }
    rt-stage {
      grid-area: stage;
    }
    /* A pause is no time to study the board. */
    .concealed {
      visibility: hidden;
    }
    .over {
      position: absolute;
      inset: 0;
      z-index: 2;
      display: grid;
      grid-template: minmax(0, 1fr) / minmax(0, 1fr);
      place-items: center;
      padding: 0.5rem;
      background: var(--shade);
    }
    .result {
      background: color-mix(in srgb, var(--back) 55%, #0000);
      animation: appear var(--slow);
    }
    @keyframes appear {
      from {
        opacity: 0;
      }
    }
    .countdown {
      --scale: calc(var(--unit) * 8);
      grid-template-rows: 1fr auto;
      color: var(--accent);
      background: none;
      pointer-events: none;
    }
    .countdown > rt-text {
      padding: 1.2rem 1rem 1.2rem 2rem;
      background: var(--panel);
      box-shadow: 0 0 0 var(--edge) var(--accent);
    }
    rt-key-help,
    .waiting {
      padding: 0.5rem 1rem;
      background: var(--panel);
      box-shadow: 0 0 0 1px var(--line);
    }
    .waiting {
      position: absolute;
      inset: auto 0 0;
      margin: 0;
      padding: 0.1rem;
      font-size: 0.87rem;
      text-align: center;
    }
  `;

  @property({ attribute: false }) membership!: Membership;
  @consume({ context: playContext }) private target!: InputTarget;
  private readonly view = new Selection(this, ({ round }) => round);
  private readonly input = new InputController(this, () => this.target);
  private readonly hasTouch = hasTouch();
  private secondsLeft = 0;

  constructor() {
    super();
    keepAwake(this);
    if (this.hasTouch) import('../../input/touch-controls.ts').catch(() => {});
  }

  override render(): TemplateResult | '' {
    const view = this.view.value;
    if (!view) return '';
    const isConcealed = view.clock.state === 'paused' && MODES[view.settings.mode].solitary;
    return html`<rt-stage
        class=${isConcealed ? 'concealed' : ''}
        .view=${view}
        .sights=${this.sightsOf(view)}
        .keysPerPiece=${this.input.keysPerPiece}
      ></rt-stage>
      ${this.hasTouch && (view.own?.active || (view.own && view.pong)) ? html`<rt-touch .receiver=${this.input} .settings=${view.settings}></rt-touch>` : ''}
      ${this.renderOverlay(view)}`;
  }

  override updated(): void {
    const clock = this.view.value?.clock;
    const secondsLeft = clock?.state === 'countdown' ? clock.secondsLeft : 0;
    if (secondsLeft > 0 && secondsLeft !== this.secondsLeft) play('count');
    else if (clock?.state === 'running' && this.secondsLeft > 0) play('go');
    this.secondsLeft = secondsLeft;
  }

  private renderOverlay({ clock, own, settings, seats }: RoundView): TemplateResult | '' {
    const { membership } = this;
    const { result, watchers, players } = membership.room;
    if (result) {
      return html`<div class="over result">
        <rt-result
          .membership=${membership}
          .result=${result}
          .keysPerPiece=${this.input.keysPerPiece}
        ></rt-result>
      </div>`;
    }
    if (clock.state === 'paused')
      return html`<rt-interruption class="over" .membership=${membership}></rt-interruption>`;
    if (clock.state === 'countdown') {
      return html`<div class="over countdown">
        ${pixels(clock.secondsLeft)}
        ${own ? html`<rt-key-help .settings=${settings}></rt-key-help>` : ''}
      </div>`;
    }
    if (own?.ending && seats.length > 1) {
      const left = seats.filter(({ field }) => !field.ending).length;
      return html`<p class="waiting">
        You are out. ${own.setup.paddle ? 'Your paddle plays on.' : `Still playing: ${left}.`}
      </p>`;
    }
    const isNext = [...watchers.filter(({ wantsSeat }) => wantsSeat), ...players].some(
      ({ id }) => id === membership.playerId,
    );
    return !own && isNext
      ? html`<p class="waiting">You are watching, and get the next free seat.</p>`
      : '';
  }

  /** A rival attacks the player if it has picked them, or has rows on their way to them. */
  private sightsOf({ own, seats, settings }: RoundView): Sights | null {
    if (!own || own.ending || !MODES[settings.mode].targeting) return null;
    const { room, playerId } = this.membership;
    return {
      targetId: room.players.find(({ id }) => id === playerId)?.targetPlayerId ?? null,
      attackerIds: [
        ...room.players
          .filter(({ targetPlayerId }) => targetPlayerId === playerId)
          .map(({ id }) => id),
        ...own.pending.map(({ sender }) => seats[sender]?.id ?? ''),
      ],
    };
  }
}
