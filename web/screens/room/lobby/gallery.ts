import { msg, str } from '@lit/localize';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { WatcherInfo } from '../../../../signalling/protocol/events.ts';
import { placeInQueue } from '../../../app/store/roles.ts';
import type { Membership } from '../../../app/store/state.ts';
import { face, nameOf } from '../../../ui/person.ts';
import { kit, SHORT } from '../../../ui/styles.ts';
import { bubbleStyles, ShownReactions } from '../reactions/shown-reactions.ts';
import { memberButton } from './member-button.ts';

/** Those in a lobby who watch, or wait for a seat. */
@customElement('rt-gallery')
export class Gallery extends LitElement {
  static override styles = [
    kit,
    bubbleStyles,
    css`
      ul.row {
        gap: 0.3rem;
        max-height: 4.2rem;
        overflow-y: auto;
      }
      li {
        position: relative;
      }
      .chip {
        display: flex;
        gap: 0.4rem;
        align-items: center;
        min-height: 1.8rem;
        padding: 0 0.5rem 0 0.15rem;
        font-size: 0.82rem;
        font-weight: 600;
        white-space: normal;
        background: var(--panel);
      }
      /* A TV cannot scroll, so there each further watcher gets less: no notes, then no name. */
      @media ${SHORT} {
        li:nth-child(n + 3) .idle,
        li:nth-child(n + 4) .chip > :not(rt-face) {
          position: absolute;
          width: 1px;
          overflow: hidden;
          white-space: nowrap;
          opacity: 0;
        }
      }
      .bubble {
        position: absolute;
        inset: 0 auto auto 0;
        pointer-events: none;
      }
    `,
  ];

  @property({ attribute: false }) membership!: Membership;
  private readonly reactions = new ShownReactions(this);

  override render(): TemplateResult {
    return html`<ul class="row wrap" aria-label=${msg('Watchers')} tabindex="0">
      ${this.membership.room.watchers.map((watcher) => this.renderWatcher(watcher))}
    </ul>`;
  }

  private renderWatcher(watcher: WatcherInfo): TemplateResult {
    const { room, playerId } = this.membership;
    const place = placeInQueue(room, watcher.id);
    const notes = [
      watcher.id === playerId && msg('you'),
      watcher.id === room.hostPlayerId && msg('host'),
      !watcher.isConnected && msg('away'),
      place > 0 ? msg(str`number ${place} for a seat`) : msg('watching'),
    ].filter((note) => note !== false);
    // A watch page makes up its own handle, which means nothing to anyone.
    const name = watcher.isTv && watcher.displayName === watcher.name ? msg('TV') : nameOf(watcher);
    const content = html`${face(watcher)}<span>${name}</span>
      <small class=${notes.length === 1 && place === 0 ? 'idle' : ''}>${notes.join(', ')}</small>`;
    return html`<li>
      ${memberButton(this.membership, watcher, 'chip', content)}${this.reactions.bubbleOf(watcher.id)}
    </li>`;
  }
}
