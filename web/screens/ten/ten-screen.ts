import { msg, str } from '@lit/localize';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import { ref } from 'lit/directives/ref.js';
import type { TenMove } from '../../../rules/ten/game.ts';
import { raise, raising } from '../../app/store/intent.ts';
import { Selection } from '../../app/store/store.ts';
import { hasTouch } from '../../input/touch-screen.ts';
import { pageHeader } from '../../ui/controls.ts';
import { link } from '../../ui/link.ts';
import { pixels } from '../../ui/pixel-text.ts';
import { describeFailure } from '../../ui/refusal-words.ts';
import { kit, titledPage } from '../../ui/styles.ts';
import { MODE_WORDS } from '../../ui/wording.ts';
import '../menu/name-field.ts';
import type { NameField } from '../menu/name-field.ts';
import './ten-board.ts';

/** Not on a touch screen, whose keyboard would spring up over the score. */
function focusForTyping(field?: Element): void {
  if (!(field instanceof LitElement) || hasTouch()) return;
  void field.updateComplete.then(() => field.focus());
}

@customElement('rt-ten')
export class TenScreen extends LitElement {
  static override styles = [
    kit,
    titledPage,
    css`
      :host {
        --accent: var(--ten);
      }
      footer {
        min-height: 3.4rem;
      }
      .end {
        position: absolute;
        inset: 50% auto auto 50%;
        width: min(100% - 1rem, 24rem);
        align-items: center;
        transform: translate(-50%, -50%);
      }
      .end > rt-text {
        --scale: calc(var(--unit) * 3);
      }
    `,
  ];

  /** A game in progress is only given up on a second press, with no move between the two. */
  @state() private askedAtStep: number | null = null;
  @query('rt-name') private nameField?: NameField;
  private readonly progress = new Selection(this, ({ ten }) => ten);

  override render(): TemplateResult {
    const { game, isAway, trouble, isSettled } = this.progress.value;
    const fault = isAway
      ? msg('The server is away. Your moves are kept, and we are trying again…')
      : trouble;
    const help = hasTouch()
      ? msg('Drag a piece onto the grid.')
      : msg('Drag a piece, or pick it with 1, 2 or 3, steer with the arrows and press Enter.');
    const restart = html`<button data-action="new-game" @click=${this.askToRestart}>
      ${game?.step === this.askedAtStep ? msg('Give up?') : msg('New game')}
    </button>`;
    return html`${pageHeader(MODE_WORDS.ten.name)}
      ${
        game
          ? html`<rt-ten-board
              class="grow"
              .game=${game}
              ?playable=${!game.ended}
              @move=${({ detail }: CustomEvent<TenMove>) => raise(this, { type: 'ten-move', move: detail })}
            ></rt-ten-board>`
          : ''
      }
      <footer class="row">
        <small class="status grow ${fault ? 'error' : ''}" role="status"
          >${fault || `${help} ${msg('Full rows and columns clear.')}`}</small
        >${restart}
      </footer>
      ${game?.ended && isSettled ? this.renderEnd(game.score) : ''}`;
  }

  private renderEnd(score: number): TemplateResult {
    const { entry } = this.progress.value;
    const saved = entry?.ok && entry.value.replayId ? entry.value : null;
    const fault =
      entry &&
      (entry.ok
        ? msg('The server cannot store it just now. Try again in a while.')
        : describeFailure(entry));
    const form = html`<rt-name ${ref(focusForTyping)} @submit=${this.enter}></rt-name>
      ${entry ? html`<p class="error" role="alert">${msg('This game was not saved.')} ${fault}</p>` : ''}`;
    return html`<section class="end panel column">
      <h2>${pixels(msg('No piece fits'), 'wraps')}</h2>
      ${pixels(score)}
      ${saved ? html`<p role="status">${saved.rank && msg(str`Rank ${saved.rank} on this server`)}</p>` : form}
      <div class="row wrap">
        ${
          saved
            ? [
                link(`/-/replay/${saved.replayId}`, msg('Replay')),
                link('/-/scores?board=ten', msg('Scores')),
              ]
            : html`<button class="main" data-action="enter-score" @click=${this.enter}>
                ${msg('Enter score')}
              </button>`
        }
        <button
          data-action="play-again"
          class=${saved ? 'main' : ''}
          @click=${raising({ type: 'ten-restart' })}
        >
          ${msg('Play again')}
        </button>
      </div>
    </section>`;
  }

  private enter(): void {
    const displayName = this.nameField?.confirm();
    if (displayName) raise(this, { type: 'ten-enter', displayName });
  }

  private askToRestart(): void {
    const { game } = this.progress.value;
    const mustAsk = game && game.step > 0 && !game.ended && game.step !== this.askedAtStep;
    this.askedAtStep = mustAsk ? game.step : null;
    if (!mustAsk) raise(this, { type: 'ten-restart' });
  }
}
