import { html, type TemplateResult } from 'lit';
import type { DuelRow } from '../../../signalling/protocol/api.ts';
import { link } from '../../ui/controls.ts';
import { icon, pixels } from '../../ui/pixel-text.ts';

export function replayLink(replayId: string | null, name: string): TemplateResult | '' {
  const content = html`${icon('▶')}<span class="reader-only">Replay of ${name}</span>`;
  return replayId ? link(`/-/replay/${replayId}`, content, 'button slim') : '';
}

export function winsAndLosses({ wins, losses }: Pick<DuelRow, 'wins' | 'losses'>): TemplateResult {
  return html`${pixels(wins, 'result')}<small>won</small>${pixels(losses)}<small>lost</small>`;
}

export function pager(
  page: number,
  hasMore: boolean,
  turnTo: (page: number) => void,
): TemplateResult {
  return html`<button class="slim" ?disabled=${page === 1} @click=${() => turnTo(page - 1)}>
      Previous
    </button>
    <small>Page ${page}</small>
    <button class="slim" ?disabled=${!hasMore} @click=${() => turnTo(page + 1)}>Next</button>`;
}
