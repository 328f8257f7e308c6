import { html, type TemplateResult } from 'lit';
import { isOpenPairing, isPlayedInPairs } from '../../../rules/round/match/match.ts';
import type { RoundView } from '../../../signalling/netcode/round-view.ts';
import type { RoomState } from '../../../signalling/protocol/events.ts';
import { command, raise } from '../../app/store/intent.ts';
import { isBroadcast, screenPlayers, targetsOf } from '../../app/store/roles.ts';
import type { Membership } from '../../app/store/state.ts';
import type { Overlay, RoundScreen, Techniques } from '../round/round-screen.ts';
import '../round/round-screen.ts';
import { hasStrip } from './actions.ts';
import type { RoomParts } from './parts.ts';

/** A room's round: the round screen, with what only a room knows laid over it. */
export function renderRoomRound(
  membership: Membership,
  parts: RoomParts,
  stage: RoundScreen['stage'] = null,
): TemplateResult {
  const { source, room } = membership;
  const [own] = screenPlayers(membership);
  const overlay: Overlay = (view, techniques) => renderOverlay(membership, parts, view, techniques);
  return html`<rt-round
    .source=${source}
    .targets=${new Map(room.players.map(({ id, targetPlayerId }) => [id, targetPlayerId]))}
    .rivalIds=${targetsOf(membership, own).map(({ id }) => id)}
    .wins=${winsIn(room)}
    .stage=${stage}
    .overlay=${overlay}
    @target=${(event: CustomEvent<string | null>) => pickTarget(event, own?.id)}
  ></rt-round>`;
}

/** The rounds won in the pairing or the match that is being played, or else in the room. */
function winsIn({ match, players, phase }: RoomState): Map<string, number> | null {
  if (!match) return new Map(players.map(({ id, wins }) => [id, wins]));
  if (!isPlayedInPairs(match)) {
    return new Map(match.scores.map(({ playerId, points }) => [playerId, points]));
  }
  // Between two rounds, the open pairing may already be the next one.
  const open = match.pairings.find(isOpenPairing);
  if (!open || phase !== 'running') return null;
  return new Map(open.playerIds.map((id, side) => [id ?? '', open.wins[side] ?? 0]));
}

function pickTarget(
  { currentTarget, detail: playerId }: CustomEvent<string | null>,
  as?: string,
): void {
  if (!currentTarget) return;
  raise(currentTarget, command({ event: 'game:target', as, playerId }));
}

function renderOverlay(
  membership: Membership,
  parts: RoomParts,
  view: RoundView | null,
  techniques: Techniques,
): TemplateResult | '' {
  const { result, match, phase } = membership.room;
  // A result outlives a restart of the server, but its boards do not.
  if (result || (match && phase !== 'running')) {
    const layer = html`<rt-result-layer
      .membership=${membership}
      .techniques=${techniques}
    ></rt-result-layer>`;
    return html`<div class="over result">${parts.show('result', layer)}</div>`;
  }
  if (!view) return '';
  if (view.clock.state === 'paused') {
    const card = html`<rt-interruption class="over" .membership=${membership}></rt-interruption>`;
    return html`${parts.show('round menus', card)}`;
  }
  // A broadcast says the same in its tower.
  if (isBroadcast(membership) || !hasStrip(membership, view)) return '';
  const strip = html`<rt-round-strip .membership=${membership} .view=${view}></rt-round-strip>`;
  return html`<div class="below">${parts.show('round menus', strip)}</div>`;
}
