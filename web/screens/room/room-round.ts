import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { RoundView } from '../../../signalling/netcode/round-view.ts';
import { raise } from '../../app/store/intent.ts';
import { screenPlayers, targetsOf } from '../../app/store/roles.ts';
import type { Membership } from '../../app/store/state.ts';
import type { Technique } from '../../ui/stage/own-figures.ts';
import type { Overlay } from '../round/round-screen.ts';
import '../round/round-screen.ts';
import './interruption.ts';
import type { RoomParts } from './parts.ts';
import './round-strip.ts';

/** A room's round: the round screen, with what only a room knows laid over it. */
export function renderRoomRound(membership: Membership, parts: RoomParts): TemplateResult {
  const { source, room } = membership;
  const [own] = screenPlayers(membership);
  const overlay: Overlay = (view, technique) =>
    renderMatch(membership, parts) || renderOverlay(membership, parts, view, technique);
  return html`<rt-round
    .source=${source}
    .targets=${new Map(room.players.map(({ id, targetPlayerId }) => [id, targetPlayerId]))}
    .rivalIds=${targetsOf(room, own).map(({ id }) => id)}
    .overlay=${overlay}
    @target=${(event: CustomEvent<string | null>) => pickTarget(event, own?.id)}
  ></rt-round>`;
}

function pickTarget(
  { currentTarget, detail: playerId }: CustomEvent<string | null>,
  as?: string,
): void {
  if (!currentTarget) return;
  raise(currentTarget, { type: 'command', command: { event: 'game:target', as, playerId } });
}

function renderMatch(membership: Membership, parts: RoomParts): TemplateResult | '' {
  const { match, phase } = membership.room;
  if (!match || phase === 'running') return '';
  const card = html`<rt-match-card .membership=${membership} .match=${match}></rt-match-card>`;
  // Keyed, so that the end of a match opens on its podium, whichever tab was pressed before.
  return html`<div class="over result">${parts.show('match card', keyed(match.stage, card))}</div>`;
}

function renderOverlay(
  membership: Membership,
  parts: RoomParts,
  view: RoundView | null,
  technique: Technique | null,
): TemplateResult | '' {
  const { result } = membership.room;
  // A result outlives a restart of the server, but its boards do not.
  if (result) {
    const card = html`<rt-result
      .membership=${membership}
      .result=${result}
      .technique=${technique}
    ></rt-result>`;
    return html`<div class="over result">${parts.show('result', card)}</div>`;
  }
  if (!view) return '';
  return view.clock.state === 'paused'
    ? html`<rt-interruption class="over" .membership=${membership}></rt-interruption>`
    : html`<rt-round-strip class="below" .membership=${membership} .view=${view}></rt-round-strip>`;
}
