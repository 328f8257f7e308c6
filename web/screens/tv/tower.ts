import { msg } from '@lit/localize';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { FRAMES_PER_SECOND } from '../../../rules/frame.ts';
import { FRAMES_PER_FIGURE, type RoundView } from '../../../signalling/netcode/round-view.ts';
import { ongoingMatchOf } from '../../app/store/roles.ts';
import type { Membership } from '../../app/store/state.ts';
import { Selection } from '../../app/store/store.ts';
import { whileConnected } from '../../ui/controllers.ts';
import { drawSoon } from '../../ui/frame-queue.ts';
import { pixels } from '../../ui/pixel-text.ts';
import { badgeStyles, teamBadge } from '../../ui/sides.ts';
import { seatsOf, type Seat } from '../../ui/stage/seat.ts';
import { areAttacksDouble, clockOf } from '../../ui/stage/timing.ts';
import { kit } from '../../ui/styles.ts';
import { actionButton } from '../room/action-button.ts';
import { endActions } from '../room/actions.ts';
import { namePlan } from '../room/lobby/presets.ts';
import '../room/match/bracket.ts';
import { describeFollowing, nameGame, nameStage } from '../room/match/match-words.ts';
import { paragraph } from '../room/room-words.ts';
import { describeRound } from '../room/round-words.ts';
import './feed.ts';
import './join-code.ts';
import './ladder.ts';
import { rungsOf } from './rungs.ts';

const LAST_FRAMES = 10 * FRAMES_PER_SECOND;

/** What stands beside a broadcast's boards: the clock, the standings, the feed and the way in. */
@customElement('rt-tv-tower')
export class Tower extends LitElement {
  static override styles = [
    kit,
    badgeStyles,
    css`
      :host {
        display: flex;
        flex-direction: column;
        gap: calc(var(--u) * 0.6);
        padding: calc(var(--u) * 0.7);
        font-size: max(11px, var(--u) * 1.1);
        line-height: 1.2;
        text-align: center;
        background: var(--panel);
        box-shadow: calc(var(--dot) * 2px) 0 var(--red);
        contain: size;
      }
      header {
        display: grid;
        gap: calc(var(--u) * 0.7);
        padding: calc(var(--u) * 0.2) 0;
        justify-items: center;
      }
      h2 {
        --scale: calc(var(--dot) + 1);
        color: var(--red);
      }
      rt-text {
        justify-content: center;
      }
      .clock {
        --scale: var(--clock-scale);
      }
      .urgent {
        color: var(--gold);
      }
      .closing {
        color: var(--red);
        animation: beat 1s ease-out infinite;
      }
      @keyframes beat {
        from {
          transform: scale(1.08);
        }
      }
      .hint {
        font-size: max(10px, 0.8em);
        color: var(--muted);
      }
      .notice.column {
        flex: none;
        gap: 0.3em;
        font-size: max(11px, 0.9em);
        font-weight: 600;
        overflow-wrap: anywhere;
        color: var(--gold);
      }
      .notice button {
        white-space: normal;
      }
      .teams.row {
        gap: 0.2em 0.7em;
      }
      rt-tv-ladder,
      rt-bracket {
        flex: 1;
        text-align: left;
      }
      rt-tv-feed,
      rt-tv-join {
        text-align: left;
      }
      /* The standings keep their size while news comes and goes. */
      rt-tv-feed {
        height: calc(var(--u) * 9.6);
        overflow: hidden;
      }
      @media (max-height: 480px) {
        rt-tv-feed {
          height: calc(var(--u) * 3.4);
        }
      }
      @media (orientation: portrait) {
        :host {
          flex-direction: row;
          box-shadow: 0 calc(var(--dot) * 2px) var(--red);
        }
        header {
          align-content: center;
          width: calc(var(--u) * 11);
        }
        rt-tv-feed,
        .notice.column {
          flex: 0 0 calc(var(--u) * 11);
          height: auto;
        }
        .hint,
        .notice + rt-tv-feed {
          display: none;
        }
      }
      @media (orientation: portrait) and (max-width: 700px) {
        rt-tv-join {
          display: none;
        }
      }
    `,
  ];

  @property({ attribute: false }) membership!: Membership;
  @property({ attribute: false }) unit = 10;
  /** In pixels. */
  @property({ attribute: false }) clockWidth = 100;
  private readonly isSilent = new Selection(
    this,
    ({ isSoundLocked, settings }) => isSoundLocked && !settings.muted,
  );
  private seats: readonly Seat[] = [];

  constructor() {
    super();
    // Nothing here needs every move, so it is drawn as often as figures are, and after the boards.
    const redraw = (): void => this.requestUpdate();
    whileConnected(this, (signal) => {
      const { source } = this.membership;
      let seen = '';
      source.subscribe(() => {
        const moment = momentOf(source.view, FRAMES_PER_FIGURE);
        if (moment !== seen) drawSoon(redraw);
        seen = moment;
      }, signal);
    });
  }

  override render(): TemplateResult {
    const { membership, unit } = this;
    const { room, source } = membership;
    const seats = (this.seats = source.view ? seatsOf(source.view, this.seats) : []);
    const isBracket = room.match?.kind === 'bracket' && room.phase === 'running';
    // The rows slide for half a second, and then stand still for as long, to be read.
    const rungs = guard([room, momentOf(source.view, FRAMES_PER_SECOND)], () =>
      rungsOf(room, seats),
    );
    const standings = isBracket
      ? html`<rt-bracket stacked .match=${room.match}></rt-bracket>`
      : html`<rt-tv-ladder .rungs=${rungs} .unit=${unit}></rt-tv-ladder>`;
    return html`<header>
        ${this.renderClock()}${this.renderStage()}${renderTeams(seats)}${this.isSilent.value ? html`<span class="hint">♪ ${msg('Press any button for sound')}</span>` : ''}
      </header>
      ${standings} ${this.renderNotice()}
      <rt-tv-feed .room=${room} .view=${source.view}></rt-tv-feed>
      ${room.closed || room.locked ? '' : html`<rt-tv-join .membership=${membership}></rt-tv-join>`}`;
  }

  private renderClock(): TemplateResult | '' {
    const { room } = this.membership;
    // A field's clock stops when it ends.
    const [latest] = this.seats.toSorted((a, b) => b.frame - a.frame);
    if (room.match && room.phase !== 'running') {
      return html`<h2>${pixels(namePlan(room), 'wraps')}</h2>`;
    }
    if (!latest) return '';
    const [, time] = clockOf(latest);
    const limit = latest.setup.goal.frames ?? latest.field.deadline ?? Infinity;
    const isClosing = !latest.field.ending && limit - latest.frame <= LAST_FRAMES;
    const isDouble = areAttacksDouble(latest);
    const scale = Math.floor(this.clockWidth / (time.length * 6));
    return html`<h2>${pixels(nameGame({ mode: room.roundMode, rule: latest.rule }), 'wraps')}</h2>
      <span role="timer" .style=${`--clock-scale:${scale}`}>
        ${pixels(time, `clock ${isClosing ? 'closing' : isDouble ? 'urgent' : ''}`)}
      </span>
      ${isDouble ? html`<b class="urgent">${msg('Attacks count double')}</b>` : ''}`;
  }

  /** What a strip under the boards would say. Here it covers none of them. */
  private renderNotice(): TemplateResult | '' {
    const { membership } = this;
    const { view } = membership.source;
    const isRunning = view && membership.room.phase === 'running';
    const sentences = isRunning ? describeRound(membership, view) : [];
    const actions = endActions(membership);
    if (sentences.length + actions.length === 0) return '';
    return html`<div class="notice column">
      <p>${paragraph(sentences)}</p>
      ${actions.map(actionButton)}
    </div>`;
  }

  private renderStage(): TemplateResult | '' {
    const { room } = this.membership;
    const match = ongoingMatchOf(room);
    if (!match || room.phase !== 'running') return '';
    const following = describeFollowing(match);
    return html`<b>${nameStage(match, match.round)}</b>
      ${following ? html`<span class="muted">${following}</span>` : ''}`;
  }
}

/** Changes once in so many frames, and with the round and the state of its clock. */
function momentOf(view: RoundView | null, frames: number): string {
  return view ? `${view.number} ${view.clock.state} ${Math.floor(view.frame / frames)}` : '';
}

/** Last standing has no sums. */
function renderTeams(seats: readonly Seat[]): TemplateResult | '' {
  const best = seats.toSorted((a, b) => a.place - b.place);
  const totals = new Map(best.map(({ setup, sidePoints }) => [setup.team, sidePoints]));
  if (totals.has(null) || !seats[0]?.referee.counts) return '';
  return html`<p class="teams row wrap">
    ${[...totals].map(([team, points]) => html`<span>${teamBadge(team, true)} <b>${points}</b></span>`)}
  </p>`;
}
