import { css, html, type ReactiveController, type ReactiveElement, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Reaction } from '../../../app/store/reactions.ts';
import { Selection } from '../../../app/store/store.ts';
import { emotePicture } from './emote.ts';

const NONE: readonly Reaction[] = [];

/** The reactions to show now. Its host is redrawn when one comes, and when one is over. */
export class ShownReactions implements ReactiveController {
  value = NONE;
  private readonly heard: Selection<readonly Reaction[]>;
  private timer: number | undefined;

  constructor(private readonly host: ReactiveElement) {
    this.heard = new Selection(host, ({ reactions, settings }) =>
      settings.showsReactions ? reactions : NONE,
    );
    host.addController(this);
  }

  hostUpdate(): void {
    const now = performance.now();
    this.value = this.heard.value.filter(({ until }) => until > now);
    const [oldest] = this.value;
    clearTimeout(this.timer);
    if (oldest) this.timer = window.setTimeout(() => this.host.requestUpdate(), oldest.until - now);
  }

  hostDisconnected(): void {
    clearTimeout(this.timer);
  }

  /** One person's, to stand by their face. */
  bubbleOf(playerId: string): unknown {
    const reaction = this.value.find((each) => each.playerId === playerId);
    return reaction ? keyed(reaction, bubble(reaction)) : '';
  }
}

export const bubbleStyles = css`
  .bubble {
    display: flex;
    box-shadow: 0 0 0 var(--edge) var(--text);
    animation: pop var(--slow) ease-out;
  }
  @keyframes pop {
    from {
      transform: scale(0.2);
    }
    50% {
      transform: scale(1.25);
    }
  }
`;

function bubble({ emote }: Reaction): TemplateResult {
  return html`<span class="bubble">${emotePicture(emote)}</span>`;
}
