// Every reason for turning a command down. Scripts get the English sentence; a page words its own.

import type { Departure } from '../../rules/field/events.ts';
import type { Conflict } from '../../rules/round/conflict.ts';
import { BOT_FAULTS, BOT_NEEDS, type BotFault, type BotNeed } from './bot-faults.ts';
import { describeConflict } from './conflicts.ts';
import { describeCustomFault, type CustomFault } from './custom-faults.ts';
import { Refusal, type ErrorCode } from './errors.ts';
import { DISPLAY_NAME_FAULTS, NAME_RULE, type DisplayNameFault } from './names.ts';
import {
  makeEntry,
  type Entry,
  type MakeEntry,
  type ParamsArgument,
  type ParamsOf,
} from './reasons.ts';
import type { RoundResult } from './result.ts';

const entry: MakeEntry<ErrorCode> = makeEntry;

interface Limit {
  readonly limit: number;
}

/** Someone whom the room knows by their token is also told how its last round ended. */
interface Closure {
  readonly displayName: string;
  readonly departure: Departure;
  readonly closedById: string;
  readonly playerId: string | null;
  readonly result: RoundResult | null;
}

interface FailedBot {
  readonly playerId: string;
  readonly displayName: string;
  readonly engine: string;
  readonly fault: BotFault;
}

// prettier-ignore
const REFUSALS = {
  not_json: entry('INVALID_PAYLOAD', 'That message is not JSON.'),
  malformed_message: entry('INVALID_PAYLOAD', 'A message must look like {"event": "room:join", "data": {…}}.'),
  malformed_frame: entry('INVALID_PAYLOAD', 'That binary frame is neither a packet nor a heartbeat.'),
  malformed_signal: entry('INVALID_PAYLOAD', 'That signal is unknown or malformed.'),
  malformed_answer: entry('INVALID_PAYLOAD', 'That answer lacks valid ICE credentials or a fingerprint.'),
  no_offer: entry('INVALID_PAYLOAD', 'There is no offer to answer.'),
  already_answered: entry('INVALID_PAYLOAD', 'That offer has been answered already.'),
  unknown_command: entry<{ readonly event: string }>('INVALID_PAYLOAD', ({ event }) => `There is no command "${event}".`),
  malformed_command: entry<{ readonly event: string; readonly fault: string }>('INVALID_PAYLOAD', ({ event, fault }) => `In ${event}, ${fault}.`),
  bad_custom_rule: entry<CustomFault>('INVALID_PAYLOAD', describeCustomFault),
  conflicting_choices: entry<{ readonly conflict: Conflict }>('INVALID_PAYLOAD', ({ conflict }) => describeConflict(conflict)),
  no_such_player: entry('INVALID_PAYLOAD', 'That id names nobody here to whom this can apply.'),
  no_such_target: entry('INVALID_PAYLOAD', 'That id names no living rival.'),
  no_such_engine: entry('INVALID_PAYLOAD', 'This server offers no outside bot of that name.'),
  rules_unfit_for_engine: entry<{ readonly engine: string; readonly need: BotNeed }>('INVALID_PAYLOAD', ({ engine, need }) => `${engine} cannot play these rules: the Tetris Bot Protocol needs ${BOT_NEEDS[need]}.`),
  colour_taken: entry('INVALID_PAYLOAD', 'Someone else in this room has that colour.'),

  bad_room_name: entry('INVALID_ROOM', `A room's name has ${NAME_RULE}.`),
  bad_player_name: entry('INVALID_PLAYER', `A player's name has ${NAME_RULE}.`),
  bad_display_name: entry<{ readonly fault: DisplayNameFault }>('INVALID_PLAYER', ({ fault }) => DISPLAY_NAME_FAULTS[fault]),
  name_taken: entry<{ readonly name: string }>('INVALID_PLAYER', ({ name }) => `The name ${name} is taken in this room.`),
  display_name_taken: entry<{ readonly displayName: string }>('INVALID_PLAYER', ({ displayName }) => `The name ${displayName} is taken in this room.`),

  no_such_room: entry<{ readonly roomId: string }>('ROOM_NOT_FOUND', ({ roomId }) => `There is no room ${roomId}.`),
  room_closed: entry<Closure>('ROOM_CLOSED', ({ displayName, departure }) => `This room closed when ${displayName} ${departure === 'left' ? 'left' : 'was away for too long'}.`),
  round_running: entry('ROOM_RUNNING', 'A round is in progress in this room.'),
  seats_full: entry('ROOM_FULL', 'Every seat in this room is taken.'),
  watchers_full: entry<Limit>('ROOM_FULL', ({ limit }) => `This room has ${limit} watchers already.`),
  screen_full: entry<Limit>('ROOM_FULL', ({ limit }) => `One connection carries ${limit} people at most.`),

  too_few_players: entry('NOT_ENOUGH_PLAYERS', 'A round needs a rival. Invite one, or add a bot.'),
  too_few_teams: entry('NOT_ENOUGH_PLAYERS', 'A round needs two teams.'),
  not_ready: entry<{ readonly displayNames: readonly string[] }>('NOT_READY', ({ displayNames }) => `Not ready yet: ${displayNames.join(', ')}.`),

  not_in_room: entry('UNAUTHORIZED', 'You are not in that room.'),
  not_on_connection: entry('UNAUTHORIZED', '"as" names nobody on this connection.'),
  not_host: entry('UNAUTHORIZED', 'Only the host can do that.'),
  not_seated: entry('UNAUTHORIZED', 'A watcher can change nothing.'),
  room_locked: entry('UNAUTHORIZED', 'The host has locked this room.'),
  removed: entry('UNAUTHORIZED', 'The host has removed you from this room.'),
  solo_unwatchable: entry('UNAUTHORIZED', 'A solo room cannot be watched.'),

  already_in_room: entry('INVALID_PHASE', 'You are in this room already. Leave it first.'),
  not_between_rounds: entry('INVALID_PHASE', 'A round is in progress.'),
  no_round_yet: entry('INVALID_PHASE', 'No round has been played here yet.'),
  no_round_running: entry('INVALID_PHASE', 'No round is running.'),
  not_in_round: entry('INVALID_PHASE', 'You are not in a running round.'),
  field_ended: entry('INVALID_PHASE', 'Your field has ended.'),
  still_playing: entry('INVALID_PHASE', 'Reactions are for those who are not playing.'),
  no_tv: entry('INVALID_PHASE', 'There is no TV in this room.'),
  people_still_playing: entry('INVALID_PHASE', 'A person is still playing.'),
  removal_in_duel: entry('INVALID_PHASE', 'A rival cannot be removed in the middle of a duel.'),
  already_paused: entry('INVALID_PHASE', 'The round is paused already.'),
  not_paused: entry('INVALID_PHASE', 'The round is not paused.'),
  no_match: entry('INVALID_PHASE', 'No match is being played.'),
  match_running: entry('INVALID_PHASE', 'A match is being played. End it first.'),
  held_already: entry('INVALID_PHASE', 'The next round has been held already.'),
  not_held: entry('INVALID_PHASE', 'The next round is not held.'),
  not_closed: entry('INVALID_PHASE', 'This room is open.'),

  no_such_action: entry<{ readonly ruleset: string; readonly action: string }>('INVALID_ACTION', ({ ruleset, action }) => `${ruleset} rules have no action "${action}".`),
  packets_only: entry('INVALID_ACTION', 'On the packed stream, actions travel in packets.'),
  no_paddles: entry('INVALID_ACTION', 'Only Pon-Trix has paddles.'),
  no_targets: entry('INVALID_ACTION', 'Only a party has targets.'),
  attacks_in_turn: entry('INVALID_ACTION', 'With automatic edges, attacks go round in turn.'),
  no_pausing: entry('INVALID_ACTION', 'Only a solo round or a party can be paused.'),
  solo_has_no_bots: entry('INVALID_ACTION', 'A solo room has no seat for a bot.'),
  solo_is_private: entry('INVALID_ACTION', 'A solo room is private, and cannot be listed.'),

  too_many_messages: entry<Limit>('RATE_LIMITED', ({ limit }) => `Slow down: the limit is ${limit} messages a second.`),
  too_many_connections: entry<Limit>('RATE_LIMITED', ({ limit }) => `This server takes ${limit} connections from one address.`),
  too_many_guesses: entry('RATE_LIMITED', 'Too many joins of rooms that did not exist. Wait a few seconds.'),
  too_many_own_rooms: entry('RATE_LIMITED', 'This address has too many rooms open.'),
  too_many_reactions: entry('RATE_LIMITED', 'Too many reactions. Wait a moment.'),
  too_many_waiting: entry('RATE_LIMITED', 'Too many commands are waiting for a result to be stored.'),
  journal_full: entry('RATE_LIMITED', 'This round has grown too long to record, so your field has ended.'),
  too_many_rooms: entry<Limit>('SERVER_FULL', ({ limit }) => `This server holds ${limit} rooms at most.`),
  too_many_bots: entry<Limit>('SERVER_FULL', ({ limit }) => `This server runs ${limit} bots at most.`),
  too_many_outside_bots: entry<Limit>('SERVER_FULL', ({ limit }) => `This server runs ${limit} outside bots at most.`),

  bot_failed: entry<FailedBot>('INTERNAL_ERROR', ({ displayName, fault }) => `${displayName} has lost its seat: its program ${BOT_FAULTS[fault]}.`),
  internal_error: entry('INTERNAL_ERROR', 'The server could not handle that message.'),
};

export type RefusalReason = keyof typeof REFUSALS;

export type RefusalParams = ParamsOf<typeof REFUSALS>;

/** A reason with its parameters, as `room:error` carries them. */
export type Grounds = {
  [Reason in RefusalReason]: { readonly reason: Reason; readonly params: RefusalParams[Reason] };
}[RefusalReason];

export type RoomError = Grounds & {
  readonly event: string | null;
  readonly code: ErrorCode;
  readonly message: string;
  readonly roomId?: string;
  readonly revision?: number;
};

const ENTRIES: { readonly [Reason in RefusalReason]: Entry<ErrorCode, RefusalParams[Reason]> } =
  REFUSALS;

export function refusal<Reason extends RefusalReason>(
  reason: Reason,
  ...[given]: ParamsArgument<RefusalParams[Reason]>
): Refusal {
  const { code, describe } = ENTRIES[reason];
  const params = (given ?? {}) as RefusalParams[Reason];
  return new Refusal(code, describe(params), reason, params);
}
