// Who this browser has been in each room, and so whom a join means.

import type { ModeName } from '../../../rules/round/mode.ts';
import type { JoinRequest } from '../routes.ts';
import type { Saved } from './saved.ts';

/** The watch page names nobody. This is too short for a handle, so it is no player's key. */
const WATCH_PAGE = 'tv';
/** The same for `/-/tv`, which is someone else than a watch page in the same browser. */
const TV_PAGE = 'TV';

export interface KeptSeat {
  readonly playerName: string;
  readonly displayName: string;
  readonly token: string;
  /** Unknown, like the time, for a seat that version 1 kept. */
  readonly mode?: ModeName;
  readonly joinedAt?: number;
}

export function seatKey(request: JoinRequest): string {
  return `${request.roomId}/${keptNameOf(request)}`;
}

function keptNameOf(request: JoinRequest): string {
  if (request.host) return TV_PAGE;
  return isWatchPage(request) ? WATCH_PAGE : request.playerName;
}

export function lastTvRoom({ tokens }: Saved): string | undefined {
  return Object.keys(tokens)
    .findLast((key) => key.endsWith(`/${TV_PAGE}`))
    ?.split('/')[0];
}

/** The seats that were taken under a name in a room, the latest first. */
export function seatsIn(saved: Saved, roomId: string): KeptSeat[] {
  return allSeatsIn(saved, roomId).filter(
    ({ playerName }) => ![WATCH_PAGE, TV_PAGE].includes(playerName),
  );
}

/** The seat that was last taken under the request's name. */
export function ownSeat(saved: Saved, request: JoinRequest): KeptSeat | undefined {
  const seats = allSeatsIn(saved, request.roomId);
  if (isWatchPage(request))
    return seats.find(({ playerName }) => playerName === keptNameOf(request));
  return (
    seats.find(({ displayName }) => displayName === request.displayName) ??
    seats.find(({ playerName }) => playerName === request.playerName)
  );
}

/**
 * The same name takes its seat back, even from another tab. Another name, or the watch page, is the
 * same person only if that person is away: so a second tab can still be a second player.
 */
export function tokensFor(
  saved: Saved,
  request: JoinRequest,
): { readonly token?: string; readonly tokenIfAway?: string } {
  const own = ownSeat(saved, request)?.token;
  if (isWatchPage(request)) return request.host ? { token: own } : { tokenIfAway: own };
  return { token: own, tokenIfAway: seatsIn(saved, request.roomId)[0]?.token };
}

export function isWatchPage({ watch, wantsSeat }: JoinRequest): boolean {
  return Boolean(watch) && !wantsSeat;
}

function allSeatsIn({ tokens, visits }: Saved, roomId: string): KeptSeat[] {
  return Object.entries(tokens)
    .flatMap(([key, token]) => {
      const [room, playerName = ''] = key.split('/');
      if (room !== roomId || !token) return [];
      return { playerName, displayName: playerName, token, ...visits[key] };
    })
    .toReversed();
}
