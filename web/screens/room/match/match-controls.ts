import { msg, str } from '@lit/localize';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { isPlayedInPairs } from '../../../../rules/round/match/match.ts';
import type { MatchState, NextRound } from '../../../../signalling/protocol/match.ts';
import { command } from '../../../app/store/intent.ts';
import { isAtScreen, isHost, screenPlayers } from '../../../app/store/roles.ts';
import type { Membership } from '../../../app/store/state.ts';
import { modal, modalStyles } from '../../../ui/modal.ts';
import { pixels } from '../../../ui/pixel-text.ts';
import { describeRefusal } from '../../../ui/refusal-words.ts';
import { kit, NARROW, SMALL } from '../../../ui/styles.ts';
import { RULE_WORDS } from '../../../ui/wording.ts';
import { actionButton, type Action } from '../action-button.ts';
import { hostingActions, queueActions, startOf } from '../actions.ts';
import { describeClearedReady, describeQueue, paragraph } from '../room-words.ts';
import { countSeconds, secondsLeft } from '../seconds-left.ts';
import {
  describePair,
  describeWait,
  isRematch,
  nameGame,
  nameStage,
  sayNext,
} from './match-words.ts';

/** What a match plays next and when, and this person's buttons to hurry it, hold it or end it. */
@customElement('rt-match-controls')
export class MatchControls extends LitElement {
  static override styles = [
    kit,
    modalStyles,
    css`
      :host {
        display: flex;
        flex-wrap: wrap;
        gap: 0.4rem var(--gap);
        align-items: center;
        justify-content: center;
      }
      .next {
        flex: 1 1 21rem;
        text-align: left;
        overflow-wrap: anywhere;
      }
      .seconds {
        --scale: calc(var(--unit) * 2);
        display: grid;
        flex: none;
        place-items: center;
        min-width: 4rem;
        padding: 0.5rem;
        color: var(--gold);
        background: var(--well);
      }
      .next b {
        font-size: 1.2rem;
      }
      small {
        display: block;
      }
      .game {
        color: var(--text);
      }
      .buttons {
        gap: 0.4rem;
      }
      dialog {
        width: 22rem;
      }
      @media ${SMALL} {
        .seconds {
          --scale: 3;
        }
        .next b {
          font-size: 1.05rem;
        }
      }
      @media ${NARROW} {
        .buttons > * {
          padding-inline: 0.6rem;
        }
      }
    `,
  ];

  @property({ attribute: false }) membership!: Membership;
  /** Further buttons, to stand in the same row. */
  @property({ attribute: false }) extras: unknown = '';
  @state() private isEnding = false;

  constructor() {
    super();
    countSeconds(this);
  }

  override render(): TemplateResult | '' {
    const { membership } = this;
    const { match } = membership.room;
    if (!match?.next) return '';
    const actions = [readyActions, holdActions, hurryActions, queueActions, hostingActions].flatMap(
      (list) => (match.next ? list(membership, match.next) : []),
    );
    const end = html`<button data-action="ask-end" @click=${() => (this.isEnding = true)}>
      ${msg('End match')}
    </button>`;
    return html`${this.renderNext(match, match.next)}
      <div class="buttons row wrap">
        ${actions.map(actionButton)} ${isHost(membership) ? end : ''} ${this.extras}
      </div>
      ${this.isEnding ? this.renderEndQuestion() : ''}`;
  }

  private renderNext(match: MatchState, next: NextRound): TemplateResult {
    const { membership } = this;
    const { refusal } = membership;
    const [game, stage] = [nameGame(next), nameStage(match, match.round + 1)];
    const inPairs = isPlayedInPairs(match);
    const wait = [
      ...describeClearedReady(membership),
      ...describeWait(membership, next),
      ...describeQueue(membership),
    ];
    return html`<div class="next row">
      <span class="seconds" role="timer">
        ${pixels(next.startsInMs === null ? msg('Wait') : secondsLeft(membership, next.startsInMs))}
      </span>
      <p>
        <b>${sayNext(inPairs ? describePair(match, next.playerIds) : game)}</b>
        ${match.kind === 'cup' && match.mix ? html`<small class="game">${RULE_WORDS[next.rule].line}</small>` : ''}
        <small class=${refusal ? 'error' : ''}>
          ${refusal ? describeRefusal(refusal) : paragraph([inPairs ? msg(str`${stage}: ${game}.`) : msg(str`${stage}.`, { desc: 'A match’s stage, as a sentence' }), ...wait])}
        </small>
      </p>
    </div>`;
  }

  private renderEndQuestion(): TemplateResult {
    const close = (): boolean => (this.isEnding = false);
    const question = html`<h2>${pixels(msg('End the match?'), 'wraps')}</h2>
      <p>${msg('Whoever leads now is the champion.')}</p>
      <button class="main" data-action="play-on" @click=${close}>${msg('Play on')}</button>
      ${actionButton({ name: 'end-match', label: msg('End it'), intent: command({ event: 'match:end' }) })}`;
    return html`<div @dismiss=${close}>${modal(msg('End the match?'), question)}</div>`;
  }
}

function readyActions(membership: Membership, { playerIds }: NextRound): Action[] {
  const own = screenPlayers(membership).find(({ id }) => playerIds.includes(id));
  if (!own || isRematch(membership.room.match)) return [];
  // From a host who has no seat, such as a TV, the same command would start the round.
  const as = own.id;
  const { event } = startOf(membership.room);
  return own.isReady
    ? [{ name: 'unready', label: msg('Not ready'), intent: command({ event: 'room:unready', as }) }]
    : [{ name: 'ready', label: msg('Ready'), intent: command({ event, as }), style: 'main' }];
}

function holdActions(membership: Membership, { heldById, mayHold }: NextRound): Action[] {
  const isHosting = isHost(membership);
  if (heldById !== null) {
    const intent = command({ event: 'match:resume' });
    const mayResume = isHosting || isAtScreen(membership, heldById);
    return mayResume ? [{ name: 'resume-match', label: msg('Resume'), intent }] : [];
  }
  const label = isHosting
    ? msg('Hold', { id: 'hold-match', desc: 'Keeps the next round from starting' })
    : msg('Hold a minute');
  const intent = command({ event: 'match:hold' });
  return isHosting || mayHold ? [{ name: 'hold', label, intent }] : [];
}

function hurryActions(membership: Membership, next: NextRound): Action[] {
  if (!isHost(membership) || next.isStalled) return [];
  const intent = command({ event: startOf(membership.room).event, force: true });
  const start: Action = { name: 'start-now', label: msg('Start now'), intent };
  return [
    next.playerIds.some((id) => isAtScreen(membership, id)) ? start : { ...start, style: 'main' },
  ];
}
