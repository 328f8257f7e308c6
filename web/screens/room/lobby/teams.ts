import { msg } from '@lit/localize';
import { balanceTeams, TEAM_COUNT } from '../../../../rules/round/teams.ts';
import type { RoomState } from '../../../../signalling/protocol/events.ts';
import { command } from '../../../app/store/intent.ts';
import type { Action } from '../action-button.ts';

/** How many teams the host has made, or 0. Together makes its own. */
export function countTeams({ players, together }: RoomState): number {
  const teams = new Set(players.flatMap(({ team }) => team ?? []));
  return together || teams.size === 0 ? 0 : Math.max(TEAM_COUNT.min, teams.size);
}

export function balanceActions(room: RoomState): Action[] {
  const count = countTeams(room);
  if (count === 0) return [];
  const intent = command({ event: 'room:configure', teams: balanceTeams(room.players, count) });
  return [{ name: 'balance', label: msg('Balance teams'), intent, style: 'slim' }];
}
