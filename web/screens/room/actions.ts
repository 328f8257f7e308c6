// What this page's person can ask of the room now. Each list is empty when there is nothing.

import { msg } from '@lit/localize';
import { startCheck, type StartCheck } from '../../../rules/round/start.ts';
import type { RoundView } from '../../../signalling/netcode/round-view.ts';
import type { PlayerInfo, RoomState } from '../../../signalling/protocol/events.ts';
import { command } from '../../app/store/intent.ts';
import {
  canEndRound,
  canPauseRivals,
  canTakeHostRole,
  isHost,
  ownPlayer,
  placeInQueue,
  screenPlayers,
} from '../../app/store/roles.ts';
import type { Membership } from '../../app/store/state.ts';
import type { Action } from './action-button.ts';
import { secondsLeft } from './seconds-left.ts';

interface Start extends Pick<Action, 'name' | 'label'> {
  readonly event: 'room:start' | 'room:restart';
}

export function startOf({ phase, match }: RoomState): Start {
  if (phase !== 'finished' || match?.stage === 'chosen')
    return { name: 'start', label: msg('Start'), event: 'room:start' };
  return {
    name: 'restart',
    label: match ? msg('Play again') : msg('Restart'),
    event: 'room:restart',
  };
}

export function checkStart({ room, rules }: Membership): StartCheck<PlayerInfo> {
  const { hostPlayerId, players, match } = room;
  return startCheck({ minSeats: rules.mode.minSeats, hostId: hostPlayerId, players, match });
}

/** What brings the next round on. */
export function startActions(membership: Membership): Action[] {
  const [own] = screenPlayers(membership);
  if (!own && !isHost(membership)) return [];
  if (membership.room.closed) {
    const intent = command({ event: 'room:reopen' });
    return [{ name: 'reopen', label: msg('Reopen'), intent, style: 'main' }];
  }
  return own && !isHost(membership) ? guestActions(membership, own) : hostActions(membership);
}

function hostActions(membership: Membership): Action[] {
  const { name, label, event } = startOf(membership.room);
  const { verdict } = checkStart(membership);
  const isDisabled = verdict !== 'ready';
  const start: Action = { name, label, intent: command({ event }), style: 'main', isDisabled };
  if (verdict !== 'forceable') return [start];
  const intent = command({ event, force: true });
  return [start, { name: 'start-without', label: msg('Start without them'), intent }];
}

function guestActions(membership: Membership, { isReady }: PlayerInfo): Action[] {
  const { event } = startOf(membership.room);
  if (!isReady) {
    return [{ name: 'ready', label: msg('Ready'), intent: command({ event }), style: 'main' }];
  }
  const unready = {
    name: 'unready',
    label: msg('Not ready'),
    intent: command({ event: 'room:unready' }),
  };
  const { guestsMayStartInMs } = membership.room;
  if (guestsMayStartInMs === null || secondsLeft(membership, guestsMayStartInMs) > 0)
    return [unready];
  const intent = command({ event, force: true });
  return [unready, { name: 'start-without', label: msg('Start without the host'), intent }];
}

/** A watcher's way into the queue for a seat, or out of it. */
export function queueActions({ room, playerId }: Membership): Action[] {
  const watcher = room.watchers.find(({ id }) => id === playerId);
  if (!watcher || room.closed || watcher.id === room.tv?.playerId) return [];
  const intent = command({ event: 'room:seat', wanted: !watcher.wantsSeat });
  return watcher.wantsSeat
    ? [{ name: 'leave-queue', label: msg('Just watch'), intent }]
    : [{ name: 'ask-seat', label: msg('Ask for a seat'), intent }];
}

/** A guest's way to the role of a TV that nobody has touched, and the TV's way back to it. */
export function hostingActions(membership: Membership): Action[] {
  const { playerId, room } = membership;
  if (!canTakeHostRole(membership)) return [];
  const label = playerId === room.tv?.playerId ? msg('Host from the TV') : msg('Be the host');
  return [
    { name: 'take-host', label, intent: command({ event: 'room:host', playerId, as: playerId }) },
  ];
}

export function pauseActions(membership: Membership): Action[] {
  if (!canPauseRivals(membership)) return [];
  return membership.room.pausedByPlayerId
    ? [{ name: 'resume', label: msg('Resume'), intent: command({ event: 'game:resume' }) }]
    : [{ name: 'pause', label: msg('Pause'), intent: command({ event: 'game:pause' }) }];
}

export function endActions(membership: Membership): Action[] {
  if (!canEndRound(membership)) return [];
  return [
    { name: 'end-round', label: msg('End the round'), intent: command({ event: 'game:end' }) },
  ];
}

/** Whether this page's person has, or has asked for, a seat, and nothing to steer in this round. */
export function isWaiting(membership: Membership, { own, pong, seats }: RoundView): boolean {
  const hasControls = own && (!own.ending || pong || seats.length === 1);
  const isQueued = placeInQueue(membership.room, membership.playerId) > 0;
  return !hasControls && (isQueued || ownPlayer(membership) !== undefined);
}

/** A strip under the round takes space from the boards, so it is there only when it has buttons. */
export function hasStrip(membership: Membership, view: RoundView): boolean {
  return isWaiting(membership, view) || canEndRound(membership);
}
