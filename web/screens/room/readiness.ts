import { html, type TemplateResult } from 'lit';
import { MODES } from '../../../rules/round/mode.ts';
import { pixels } from '../../ui/pixel-text.ts';
import { commanding } from '../../app/store/intent.ts';
import type { Membership } from '../../app/store/state.ts';

const NAMES_SPELT_OUT = 3;

/** Who the next round is waiting for, and this player's button to bring it on. */
export function readiness({ room, playerId }: Membership): {
  line: string;
  buttons: TemplateResult | '';
} {
  const { players, hostPlayerId, phase, closed } = room;
  if (closed) {
    const how = closed.reason === 'left' ? 'left' : 'lost the connection';
    return { line: `${closed.playerName} ${how}, so this room is closed.`, buttons: '' };
  }
  const { minSeats, solitary } = MODES[room.mode];
  const me = players.find(({ id }) => id === playerId);
  const unready = players.filter(({ id, isReady }) => !isReady && id !== hostPlayerId);
  const [event, verb] =
    phase === 'finished'
      ? (['room:restart', 'Restart'] as const)
      : (['room:start', 'Start'] as const);
  const host = players.find(({ id }) => id === hostPlayerId);

  let line = host === me ? 'Everyone is ready.' : `Waiting for ${host?.name} to press ${verb}.`;
  if (players.length < minSeats)
    line = host && host === me ? 'Invite a friend, or add a bot.' : 'Waiting for players.';
  else if (unready.length > 0) {
    const names = unready.map((player) => (player === me ? 'you' : player.name));
    line = `Waiting for ${names.length > NAMES_SPELT_OUT ? `${names.length} players` : names.join(', ')} to press Ready.`;
  }
  if (!me) return { line, buttons: '' };

  const isHost = me === host;
  const canPress = isHost ? players.length >= minSeats && unready.length === 0 : !me.isReady;
  const canForce = isHost && unready.length > 0 && players.length - unready.length >= minSeats;
  const buttons = html`<button class="main" ?disabled=${!canPress} @click=${commanding({ event })}>
      ${pixels(isHost ? verb : 'Ready')}
    </button>
    ${canForce ? html`<button @click=${commanding({ event, force: true })}>Start without them</button>` : ''}`;
  return { line: solitary ? '' : line, buttons };
}
