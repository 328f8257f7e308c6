import type { CommandData } from '../../signalling/protocol/commands.ts';
import { withoutBase } from '../ui/base-path.ts';
import { randomCode, trimPunctuation } from './room-code.ts';
import { readRules, writeRules } from './rules-query.ts';

/** What a page asks of a room. The authority checks it, so a link may hold anything. */
export interface JoinRequest extends Omit<
  CommandData<'room:join'>,
  'token' | 'tokenIfAway' | 'stream' | 'version'
> {
  /** The level of a bot to start against at once. */
  readonly bot?: number;
}

/** In a request: watch, and take the next free seat. */
export const QUEUED = { watch: true, wantsSeat: true } as const;

export type Route =
  /** A query may choose rules. */
  | { readonly page: 'menu'; readonly search: string }
  | { readonly page: 'stats' | 'ten' | 'tv' | 'missing' }
  | { readonly page: 'scores'; readonly list: string | null; readonly period: 'all' | 'week' }
  /** `name` is a display name. */
  | { readonly page: 'player'; readonly name: string; readonly board: string | null }
  /** The query is read by the screen, which is loaded only when it is wanted. */
  | { readonly page: 'practice'; readonly search: string }
  | { readonly page: 'invite'; readonly roomId: string }
  | { readonly page: 'room'; readonly request: JoinRequest }
  /** With no id, the replay comes from a file. */
  | { readonly page: 'replay'; readonly id: string | null };

/** `watcherName` is for the watch page, whose address names nobody. */
export function routeOf(address: URL, watcherName: string): Route {
  const { pathname, search, searchParams } = new URL(trimPunctuation(address.href));
  const [first, second, third, extra] = withoutBase(pathname)
    .split('/')
    .filter(Boolean)
    .map(decodeSegment);
  if (!first) return { page: 'menu', search };
  if (first !== '-') {
    if (third) return { page: 'missing' };
    if (!second) return { page: 'invite', roomId: first };
    return { page: 'room', request: requestOf(first, second, searchParams) };
  }
  if (second === 'replay' && !extra) return { page: 'replay', id: third ?? null };
  if (second === 'watch' && third && !extra) {
    return { page: 'room', request: { roomId: third, playerName: watcherName, watch: true } };
  }
  const board = searchParams.get('board');
  if (second === 'scores' && !third) {
    return {
      page: 'scores',
      list: board,
      period: searchParams.get('period') === 'week' ? 'week' : 'all',
    };
  }
  if (second === 'player' && !third)
    return { page: 'player', name: searchParams.get('name') ?? '', board };
  if (second === 'practice' && !third) return { page: 'practice', search };
  const page = (['stats', 'ten', 'tv'] as const).find((known) => known === second && !third);
  return { page: page ?? 'missing' };
}

function requestOf(roomId: string, playerName: string, query: URLSearchParams): JoinRequest {
  if (query.has('watch')) return { roomId, playerName, ...QUEUED };
  const bot = query.get('bot');
  const choices = { ...readRules(query), ...(bot && { bot: Number(bot) }) };
  return { roomId, playerName, mode: choices.goal ? 'solo' : 'versus', ...choices };
}

/** A TV's join: it hosts a party without playing. */
export function tvRequest(roomId: string): JoinRequest {
  const party = { mode: 'party', rule: 'knockouts', ruleset: 'modern' } as const;
  const names = { playerName: `tv-${randomCode(6)}`, displayName: 'TV' };
  return { roomId, ...names, ...party, watch: true, host: true };
}

/** The address that leads to the same place after a reload. */
export function pathOf(request: JoinRequest): string {
  const { roomId, playerName, watch, wantsSeat } = request;
  if (request.host) return '/-/tv';
  if (watch) return wantsSeat ? `/${roomId}/${playerName}?watch` : `/-/watch/${roomId}`;
  const choices = [...writeRules(request), ...(request.bot ? [`bot=${request.bot}`] : [])];
  return `/${roomId}/${playerName}${choices.length > 0 ? '?' : ''}${choices.join('&')}`;
}

function decodeSegment(segment: string): string {
  try {
    return decodeURIComponent(segment);
  } catch {
    return segment;
  }
}
