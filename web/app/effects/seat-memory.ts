import { parseDisplayName } from '../../../signalling/protocol/names.ts';
import { codesToTry } from '../room-code.ts';
import type { JoinRequest } from '../routes.ts';
import { handleFor } from '../handle.ts';
import type { RoomCommand } from '../store/intent.ts';
import type { PastVisit } from '../store/saved.ts';
import { isWatchPage, ownSeat, seatKey } from '../store/seats.ts';
import type { AppState } from '../store/state.ts';
import type { Store } from '../store/store.ts';
import { save } from './saved-data.ts';
import { wasReloadedForUpgrade } from './server-watch.ts';
import { changeSettings } from './settings.ts';

const EARLIER_SEATS_KEPT = 12;
/** On another day, a bookmarked `/room/name` is fresh again, and makes its room. */
const EVENING_MS = 12 * 60 * 60 * 1000;

/** Kept beyond the tab, since a phone may discard a page while its player sends the invite. */
export function rememberSeat(
  store: Store,
  request: JoinRequest,
  token: string,
  visit: PastVisit,
): void {
  const { tokens, visits } = store.state.saved;
  const key = seatKey(request);
  // Someone who has changed their name has left the old one free for another tab.
  const earlier = Object.entries(tokens)
    .filter(([otherKey, otherToken]) => otherKey !== key && otherToken !== token)
    .slice(-EARLIER_SEATS_KEPT);
  const earlierVisits = Object.fromEntries(earlier.map(([other]) => [other, visits[other]]));
  save(store, 'visits', { ...earlierVisits, [key]: visit });
  save(store, 'tokens', { ...Object.fromEntries(earlier), [key]: token });
}

/** What a person picks for themselves in one room, they take to the next. */
export function rememberProfile(store: Store, command: RoomCommand): void {
  if (command.event !== 'room:profile' || command.as) return;
  const { look } = store.state.saved;
  const { colour = look.colour, face = look.face, displayName = '' } = command;
  save(store, 'look', { colour, face });
  const parsed = parseDisplayName(displayName);
  if ('name' in parsed) changeSettings(store, parsed);
}

/** Gives a request the names that it had in its room: an address holds only the handle. */
export function withKeptNames({ saved, settings }: AppState, request: JoinRequest): JoinRequest {
  if (isWatchPage(request)) return request;
  const seat = ownSeat(saved, request);
  const playerName = seat?.playerName ?? request.playerName;
  const lastName = settings.name && handleFor(settings.name) === playerName ? settings.name : null;
  const displayName = request.displayName ?? seat?.displayName ?? lastName ?? undefined;
  return { ...request, playerName, displayName };
}

/**
 * Whether a request means a room that this browser was in a while ago, and not a new one of its name.
 * A solo link always means a round, unless the page reloaded itself in the middle of one.
 */
export function isReturn({ saved }: AppState, request: JoinRequest): boolean {
  if (request.mode === 'solo' && !wasReloadedForUpgrade()) return false;
  return codesToTry(request.roomId).some((roomId) => {
    const seat = ownSeat(saved, { ...request, roomId });
    return seat && Date.now() - (seat.joinedAt ?? Date.now()) < EVENING_MS;
  });
}
