import type { CommandData } from '../../../signalling/protocol/commands.ts';
import type { RoomError, RoomState } from '../../../signalling/protocol/events.ts';
import { hasTouch } from '../../input/touch-screen.ts';
import { handleFor } from '../handle.ts';
import { codesToTry } from '../room-code.ts';
import { QUEUED, type JoinRequest } from '../routes.ts';
import { findMember } from '../store/roles.ts';
import { isWatchPage, tokensFor } from '../store/seats.ts';
import type { Destination } from '../store/state.ts';
import type { Store } from '../store/store.ts';
import { rememberSeat, withKeptNames } from './seat-memory.ts';

/** Made-up handles seldom clash, so after this many tries the refusal is shown. */
const MOST_CLASHES = 3;

/** What one visit says in each of its joins, given how the earlier ones went. */
export class JoinAttempts {
  /** The join that is being tried, or that succeeded. */
  private request: JoinRequest;
  /** The joins to try next, for as long as no room is found. */
  private fallbacks: readonly JoinRequest[];
  /** Whether to play or to watch, once that is no longer as the request says. */
  private role: Pick<JoinRequest, 'watch' | 'wantsSeat'> = {};
  private admission: { readonly playerId: string; readonly token: string } | null = null;
  private isRemembered = false;
  private clashes = 0;

  constructor(
    { request, isReturn }: Destination,
    private readonly store: Store,
  ) {
    const joins = joinsToTry(isReturn ? { ...request, mode: undefined } : request);
    [this.request = request, ...this.fallbacks] = joins.map((each) =>
      withKeptNames(store.state, each),
    );
  }

  get roomId(): string {
    return this.request.roomId;
  }

  next(): CommandData<'room:join'> {
    const { saved } = this.store.state;
    const { bot: _, ...choices } = this.request;
    const { admission } = this;
    const tokens = admission ? { token: admission.token } : tokensFor(saved, this.request);
    // Someone who watches on a phone shows the room to nobody else.
    const tv = isWatchPage(this.request) && (choices.host ?? !hasTouch());
    return { ...choices, ...saved.look, ...this.role, ...tokens, tv };
  }

  /** Once a room has been found, it is not made again behind the player's back. */
  settleOnRoom(): void {
    this.request = { ...this.request, mode: undefined };
    this.fallbacks = [];
  }

  admit(playerId: string, token: string): void {
    this.settleOnRoom();
    this.admission = { playerId, token };
    this.isRemembered = false;
  }

  /** A later join, and a reload, must ask for the name and the role that the person has by then. */
  follow(room: RoomState): void {
    const { admission } = this;
    const own = admission && findMember(room, admission.playerId);
    if (!own) return;
    const { displayName } = own;
    const watch = 'wantsSeat' in own;
    this.role = { watch, wantsSeat: watch && own.wantsSeat };
    if (this.isRemembered && displayName === this.request.displayName) return;
    this.isRemembered = true;
    this.request = { ...this.request, displayName };
    const visit = { displayName, mode: room.mode, joinedAt: Date.now() };
    rememberSeat(this.store, this.request, admission.token, visit);
  }

  /** Changes the next join so as to get past a refusal, and says whether it could. */
  recoverFrom({ reason }: RoomError): boolean {
    switch (reason) {
      case 'no_such_room':
        return this.tryNextCode();
      case 'name_taken':
        return this.tryAnotherHandle();
      case 'round_running':
      case 'seats_full':
        return this.queueAgain();
      default:
        return false;
    }
  }

  private tryNextCode(): boolean {
    const [next, ...rest] = this.fallbacks;
    if (next) [this.request, this.fallbacks] = [next, rest];
    return next !== undefined;
  }

  /** If the display name is taken too, the next refusal says that. */
  private tryAnotherHandle(): boolean {
    const { playerName, displayName = playerName } = this.request;
    this.clashes++;
    this.request = {
      ...this.request,
      displayName,
      playerName: handleFor(displayName, this.clashes),
    };
    return this.clashes <= MOST_CLASHES;
  }

  /** A newcomer is asked whether to wait for a seat. Someone who had one waits without being asked. */
  private queueAgain(): boolean {
    const { token, watch } = this.next();
    if (!token || watch) return false;
    this.role = QUEUED;
    return true;
  }
}

/**
 * A join with a mode makes the room if it is missing. So where a code has several spellings, each is
 * first looked for without the mode, and only then is a room made under the first.
 */
function joinsToTry(request: JoinRequest): JoinRequest[] {
  const codes = codesToTry(request.roomId);
  const [first = request.roomId] = codes;
  const asAsked = { ...request, roomId: first };
  if (codes.length <= 1) return [asAsked];
  const searches = codes.map((roomId) => ({ ...request, roomId, mode: undefined }));
  return request.mode ? [...searches, asAsked] : searches;
}
