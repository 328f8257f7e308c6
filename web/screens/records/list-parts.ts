import { msg, str } from '@lit/localize';
import { css, html, type TemplateResult } from 'lit';
import type { DuelRow } from '../../../signalling/protocol/api.ts';
import { link } from '../../ui/link.ts';
import { withParts } from '../../ui/intl.ts';
import { picture, pictureStyles } from '../../ui/picture.ts';
import { icon, pixels } from '../../ui/pixel-text.ts';

export const listStyles = css`
  ${pictureStyles}
  li.row {
    gap: 0.6rem;
    min-height: 2.2rem;
    padding: 0.1rem 0.3rem 0.1rem 0.6rem;
    background: var(--back);
  }
  .names {
    overflow-wrap: anywhere;
  }
  .names a {
    font-weight: 700;
    text-decoration-color: var(--line);
    text-underline-offset: 0.2em;
  }
  .tally {
    flex: none;
    white-space: nowrap;
  }
  .tally rt-text {
    margin-left: 0.35rem;
    color: var(--text);
  }
  .empty {
    --cell: calc(var(--unit) * 10px);
    align-items: center;
    gap: 1rem;
    margin: auto;
    text-align: center;
  }
  .pager {
    justify-content: center;
  }
`;

export function replayLink(replayId: string | null, label: string): TemplateResult | '' {
  const content = html`${icon('▶')}<span class="reader-only">${label}</span>`;
  return replayId ? link(`/-/replay/${replayId}`, content, 'button slim') : '';
}

export function winsAndLosses({ wins, losses }: Pick<DuelRow, 'wins' | 'losses'>): TemplateResult {
  const parts = [pixels(wins), pixels(losses)] as const;
  return html`<small class="tally"
    >${withParts((won, lost) => msg(str`${won} won ${lost} lost`), ...parts)}</small
  >`;
}

/** An I above the gap that waits for it. */
export function emptyList(line: string, action: unknown = ''): TemplateResult {
  return html`<div class="empty column">
    ${picture('..IIII.. ........ GG....GG')}
    <p class="muted">${line}</p>
    ${action}
  </div>`;
}

export function pager(
  page: number,
  hasMore: boolean,
  turnTo: (page: number) => void,
): TemplateResult | '' {
  if (page === 1 && !hasMore) return '';
  return html`<div class="pager row">
    <button class="slim" ?disabled=${page === 1} @click=${() => turnTo(page - 1)}>
      ${msg('Previous')}
    </button>
    <small>${msg(str`Page ${page}`)}</small>
    <button class="slim" ?disabled=${!hasMore} @click=${() => turnTo(page + 1)}>
      ${msg('Next', { id: 'next-page' })}
    </button>
  </div>`;
}
