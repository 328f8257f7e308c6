// Where one can go from a result.

import { html, type TemplateResult } from 'lit';
import type { RoundResult } from '../../../../signalling/protocol/result.ts';
import '../../graph/graph-button.ts';

function toggleLobby({ currentTarget }: Event): void {
  currentTarget?.dispatchEvent(new Event('lobby', { bubbles: true, composed: true }));
}

/** It fires `lobby`, which goes to the lobby, or from there back to the match. */
export function lobbyButton(label = 'Lobby'): TemplateResult {
  return html`<button data-action="lobby" @click=${toggleLobby}>${label}</button>`;
}

export function replayLink({ replayId }: RoundResult, className = ''): TemplateResult | '' {
  if (!replayId) return '';
  return html`<a class="button ${className}" href="/-/replay/${replayId}" target="_blank"
    >Replay</a
  >`;
}

export function graphButton({ replayId }: RoundResult, className = ''): TemplateResult | '' {
  if (!replayId) return '';
  return html`<rt-graph-button class=${className} .replayId=${replayId}></rt-graph-button>`;
}
