import { ContextConsumer } from '@lit/context';
import { msg, str } from '@lit/localize';
import { css, html, LitElement, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import type { RoundView } from '../../../signalling/netcode/round-view.ts';
import type { RoomState, ServerMessage } from '../../../signalling/protocol/events.ts';
import { findMember } from '../../app/store/roles.ts';
import { storeContext } from '../../app/store/store.ts';
import { every, whileConnected } from '../../ui/controllers.ts';
import { withParts } from '../../ui/intl.ts';
import { colourOf, face, nameOf } from '../../ui/person.ts';
import { kit } from '../../ui/styles.ts';
import { bubbleStyles, ShownReactions } from '../room/reactions/shown-reactions.ts';
import { NEWS_MS, newsOfPresence, newsOfRound, type News, type Subject } from './news.ts';

const MOST_AT_ONCE = 3;
const MOST_REACTIONS = 2;

/** A broadcast's latest knockouts, comings and goings, and reactions. The newest is at the bottom. */
@customElement('rt-tv-feed')
export class Feed extends LitElement {
  static override styles = [
    kit,
    bubbleStyles,
    css`
      :host {
        --scale: var(--dot);
        display: flex;
        flex-direction: column;
        gap: calc(var(--u) / 5);
        justify-content: flex-end;
        font-size: max(11px, var(--u) * 0.95);
        line-height: 1.1;
      }
      p.row {
        flex: none;
        gap: 0.4em;
        padding: 0.3em 0.4em 0.3em 0.6em;
        overflow-wrap: anywhere;
        background: var(--raised);
        box-shadow: inset 0.25em 0 var(--colour);
        transform-origin: 0;
        animation: arrive 0.3s ease-out;
      }
      p.knockout {
        color: var(--sprite-tile);
        background: var(--colour);
      }
      .bubble {
        --scale: calc(var(--dot) * 2);
      }
      bdi {
        display: inline-block;
        font-weight: 800;
      }
      @keyframes arrive {
        from {
          opacity: 0;
          transform: scaleX(0.3);
        }
      }
    `,
  ];

  @property({ attribute: false }) room!: RoomState;
  @property({ attribute: false }) view: RoundView | null = null;
  private news: readonly News[] = [];
  private readonly seen = new Set<string>();
  private readonly reactions = new ShownReactions(this);

  constructor() {
    super();
    every(this, 1000, () => this.news.length > 0 && this.requestUpdate());
    const store = new ContextConsumer(this, { context: storeContext });
    whileConnected(this, (signal) => store.value?.listen((message) => this.hear(message), signal));
  }

  override willUpdate(changed: PropertyValues<this>): void {
    const { view, seen } = this;
    const now = performance.now();
    if (changed.get('view')?.number !== view?.number && changed.has('view')) {
      // Nobody is out of a round that has only just begun.
      this.news = this.news.filter(({ key }) => !seen.has(key));
      seen.clear();
    }
    const ofRound = (view ? newsOfRound(view, now) : []).filter(({ key }) => !seen.has(key));
    for (const { key } of ofRound) seen.add(key);
    this.news = [...this.news, ...ofRound]
      .filter(({ at }) => now - at < NEWS_MS)
      .sort((a, b) => a.at - b.at)
      .slice(-MOST_AT_ONCE);
  }

  override render(): TemplateResult {
    const reactions = this.reactions.value.slice(-MOST_REACTIONS);
    const news = this.news.slice(reactions.length - MOST_AT_ONCE);
    return html`${repeat(
      reactions,
      ({ playerId }) => playerId,
      ({ playerId }) => this.renderReaction(playerId),
    )}
    ${repeat(news, ({ key }) => key, renderNews)}`;
  }

  private hear({ event, data }: ServerMessage): void {
    if (event !== 'room:presence') return;
    this.news = [...this.news, newsOfPresence(data, performance.now())];
    this.requestUpdate();
  }

  private renderReaction(playerId: string): TemplateResult | '' {
    const sender = findMember(this.room, playerId);
    if (!sender) return '';
    return renderLine(sender, 'reaction', [this.reactions.bubbleOf(playerId), nameOf(sender)]);
  }
}

function renderLine(who: Subject, className: string, content: unknown): TemplateResult {
  return html`<p class="row ${className}" .style=${`--colour:${colourOf(who)}`}>
    ${face(who)}${content}
  </p>`;
}

function renderNews(news: News): TemplateResult {
  const words = html`<span>${describe(news)}</span>`;
  return renderLine(news.kind === 'knockout' ? news.by : news.who, news.kind, words);
}

function describe(news: News): unknown {
  const who = nameOf(news.who);
  switch (news.kind) {
    case 'knockout':
      return withParts((by, name) => msg(str`${by} knocked out ${name}`), nameOf(news.by), who);
    case 'fell':
      return withParts((name) => msg(str`${name} topped out`), who);
    case 'out':
      return withParts((name) => msg(str`${name} is out`), who);
    case 'finished':
      return withParts((name) => msg(str`${name} has finished`), who);
    case 'joined':
      return withParts((name) => msg(str`${name} has joined`), who);
    case 'away':
      return withParts((name) => msg(str`${name} is away`), who);
    case 'back':
      return withParts((name) => msg(str`${name} is back`), who);
    case 'left':
      return withParts((name) => msg(str`${name} has left`), who);
  }
}
