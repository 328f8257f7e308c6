import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';

function toggleLobby({ currentTarget }: Event): void {
  currentTarget?.dispatchEvent(new Event('lobby', { bubbles: true, composed: true }));
}

/** It fires `lobby`, which goes to the lobby, or from there back to the match. */
export function lobbyButton(label = msg('Lobby')): TemplateResult {
  return html`<button data-action="lobby" @click=${toggleLobby}>${label}</button>`;
}
