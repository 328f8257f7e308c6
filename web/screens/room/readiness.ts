import { html, type TemplateResult } from 'lit';
import { MODES } from '../../../rules/round/mode.ts';
import { startCheck, type StartCheck } from '../../../rules/round/start.ts';
import type { PlayerInfo } from '../../../signalling/protocol/events.ts';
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
  const check = startCheck({ minSeats, hostId: hostPlayerId, players });
  const me = players.find(({ id }) => id === playerId);
  const host = players.find(({ id }) => id === hostPlayerId);
  const [event, verb] =
    phase === 'finished'
      ? (['room:restart', 'Restart'] as const)
      : (['room:start', 'Start'] as const);
  const line = describeWait(check, { me, host }, verb);
  if (!me) return { line, buttons: '' };

  const isHost = me === host;
  const canPress = isHost ? check.verdict === 'ready' : !me.isReady;
  const canForce = isHost && check.verdict === 'forceable';
  const buttons = html`<button class="main" ?disabled=${!canPress} @click=${commanding({ event })}>
      ${pixels(isHost ? verb : 'Ready')}
    </button>
    ${canForce ? html`<button @click=${commanding({ event, force: true })}>Start without them</button>` : ''}`;
  return { line: solitary ? '' : line, buttons };
}

function describeWait(
  { verdict, unready }: StartCheck<PlayerInfo>,
  { me, host }: Record<'me' | 'host', PlayerInfo | undefined>,
  verb: string,
): string {
  const isHost = me !== undefined && me === host;
  switch (verdict) {
    case 'too few':
      return isHost ? 'Invite a friend, or add a bot.' : 'Waiting for players.';
    case 'not ready':
    case 'forceable': {
      const names = unready.map((player) => (player === me ? 'you' : player.name));
      const who = names.length > NAMES_SPELT_OUT ? `${names.length} players` : names.join(', ');
      return `Waiting for ${who} to press Ready.`;
    }
    case 'ready':
      return isHost ? 'Everyone is ready.' : `Waiting for ${host?.name} to press ${verb}.`;
  }
}
