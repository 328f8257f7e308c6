import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { msToFrames } from '../../../rules/frame.ts';
import { GOALS } from '../../../rules/round/goal.ts';
import { MODES } from '../../../rules/round/mode.ts';
import type { RoundResult, Standing } from '../../../signalling/protocol/result.ts';
import { link } from '../../ui/controls.ts';
import { pixels } from '../../ui/pixel-text.ts';
import { kit, NARROW, SHORT, SMALL } from '../../ui/styles.ts';
import { clockText, perMinute, perSecond, RULE_WORDS, RULESET_WORDS } from '../../ui/wording.ts';
import './invite.ts';
import { describeRanking } from './ranking-words.ts';
import { readiness } from './readiness.ts';
import { verdictOf } from '../../app/store/announcements.ts';
import type { Membership } from '../../app/store/state.ts';
import { Selection } from '../../app/store/store.ts';

const COLUMNS = ['Score', 'Lines', 'Time', 'Pieces/s', 'Attack/min'];

/** The result of a round, with each player's figures and the way to the next one. */
@customElement('rt-result')
export class ResultCard extends LitElement {
  static override styles = [
    kit,
    css`
      :host {
        display: flex;
        gap: var(--gap);
        max-width: 100%;
        max-height: 100%;
      }
      .result {
        width: 36rem;
        padding-top: 1.5rem;
        align-items: center;
        text-align: center;
      }
      .standings {
        align-self: stretch;
        min-height: 3rem;
        overflow-y: auto;
        font-variant-numeric: tabular-nums;
      }
      [role='row'] {
        display: grid;
        grid-template-columns: minmax(0, 2.7fr) repeat(4, 1fr) 1.25fr;
        align-items: baseline;
        padding: 0.3rem 0.5rem;
        text-align: right;
      }
      .crowded [role='row'] {
        padding-block: 0.05rem;
      }
      [role='row'] > :first-child {
        text-align: left;
      }
      [role='row']:nth-child(even) {
        background: var(--well);
      }
      .own b,
      .good {
        color: var(--accent);
      }
      .wins {
        color: var(--gold);
      }
      .headline {
        --scale: calc(var(--unit) * 3);
      }
      .main {
        min-width: 9rem;
      }
      @media ${SMALL} {
        .result {
          padding-top: 1rem;
        }
        .headline {
          --scale: 4;
        }
        h1 {
          --scale: 3;
        }
      }
      @media ${NARROW}, (orientation: portrait) {
        :host {
          flex-direction: column;
        }
        .result {
          width: min(100vw - 1rem, 36rem);
        }
        [role='row'] {
          grid-template-columns: minmax(0, 2.2fr) repeat(4, 1fr) 1.3fr;
          padding-inline: 0.2rem;
          font-size: 0.8rem;
        }
        [role='columnheader'] {
          font-size: 0.66rem;
        }
      }
      @media ${SHORT} {
        rt-invite {
          flex-direction: column;
        }
      }
    `,
  ];

  @property({ attribute: false }) membership!: Membership;
  @property({ attribute: false }) result!: RoundResult;
  @property({ attribute: false }) keysPerPiece: number | null = null;
  private readonly isNewBest = new Selection(this, ({ isNewBest }) => isNewBest);

  private get own(): Standing | undefined {
    return this.result.standings.find(({ playerId }) => playerId === this.membership.playerId);
  }

  override render(): TemplateResult {
    const { membership, result } = this;
    const { room, playerId, request } = membership;
    const { solitary } = MODES[room.mode];
    const isSeated = room.players.some(({ id }) => id === playerId);
    const { line, buttons } = readiness(membership);
    const ranking = this.own ? describeRanking(this.own) : '';
    const standings = result.standings.toSorted((a, b) => a.place - b.place);
    return html`<section class="result panel column">
        <h1>${pixels(verdictOf(result, playerId))}</h1>
        ${solitary ? this.renderHeadline() : ''}
        <div
          class="standings ${standings.length > 6 ? 'crowded' : ''}"
          role="table"
          aria-label="Standings"
          tabindex="0"
        >
          <div role="row">
            ${['Player', ...COLUMNS].map((name) => html`<small role="columnheader">${name}</small>`)}
          </div>
          ${standings.map((standing) => this.renderStanding(standing))}
        </div>
        ${ranking && html`<p>${ranking}</p>`}
        <small>${this.remarks().join(' · ')}</small>
        ${membership.refusal || line ? html`<p class=${membership.refusal ? 'error' : ''}>${membership.refusal ?? line}</p>` : ''}
        <div class="row wrap">
          ${buttons}
          ${
            solitary || room.closed
              ? link('/', 'Menu', room.closed ? 'button main' : 'button')
              : html`<button
                  @click=${() => this.dispatchEvent(new Event('lobby', { bubbles: true, composed: true }))}
                >
                  Lobby
                </button>`
          }
          ${result.replayId ? html`<a class="button" href="/-/replay/${result.replayId}" target="_blank">Replay</a>` : ''}
        </div>
      </section>
      ${
        isSeated || room.closed
          ? ''
          : html`<section class="panel column">
              <rt-invite class="grow" large .roomId=${request.roomId}></rt-invite>
            </section>`
      }`;
  }

  private renderHeadline(): TemplateResult {
    const { own, result } = this;
    const isTime = GOALS[this.membership.room.goal].rankedBy === 'time' && result.reason === 'goal';
    return html`${pixels(isTime ? clockText(own?.timeMs ?? 0, true) : (own?.score ?? 0), 'headline')}
    ${this.isNewBest.value ? pixels('New best!', 'good') : ''}`;
  }

  private renderStanding({
    playerId,
    name,
    place,
    score,
    lines,
    pieces,
    attack,
    timeMs,
  }: Standing): TemplateResult {
    const frames = msToFrames(timeMs);
    const wins = this.membership.room.players.find(({ id }) => id === playerId)?.wins;
    const figures = [
      score,
      lines,
      clockText(timeMs),
      perSecond(pieces, frames),
      perMinute(attack, frames),
    ];
    return html`<div role="row" class=${playerId === this.membership.playerId ? 'own' : ''}>
      <span role="cell" class="cut">
        ${this.result.standings.length > 1 ? `${place}.` : ''} <b>${name}</b>
        ${wins ? html`<small class="wins">${wins} ${wins === 1 ? 'win' : 'wins'}</small>` : ''}
      </span>
      ${figures.map((figure) => html`<span role="cell">${figure}</span>`)}
    </div>`;
  }

  private remarks(): string[] {
    const { keysPerPiece, result } = this;
    const { mode, ruleset, rule, closed } = this.membership.room;
    const { solitary } = MODES[mode];
    return [
      keysPerPiece === null ? '' : `${keysPerPiece.toFixed(1)} keys a piece`,
      solitary || closed
        ? ''
        : `Next round: ${RULESET_WORDS[ruleset].name}, ${RULE_WORDS[rule].name}`,
      result.replayId ? '' : 'This round was not saved: the server could not write it.',
    ].filter(Boolean);
  }
}
