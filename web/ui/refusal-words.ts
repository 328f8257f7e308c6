// What a page says when the server turns something down: what happened, and what comes next.

import type { FailureReason } from '../../signalling/protocol/api-failures.ts';
import type { BotFault, BotNeed } from '../../signalling/protocol/bot-faults.ts';
import { describeCustomFault } from '../../signalling/protocol/custom-faults.ts';
import type { RefusalParams, RefusalReason } from '../../signalling/protocol/refusals.ts';
import { NAME_FAULT_WORDS } from './name-faults.ts';
import { isolate } from './wording.ts';

/** For what only a broken page would send, or a newer server would say. */
const MIX_UP = 'The page and the server misunderstood each other. Reload the page.';
const SERVER_FAULT = 'Something went wrong on the server. Try again.';
const TOO_FAST = 'That was too much at once. Wait a few seconds, and try again.';
const ONLY_IN_A_ROUND = 'You are not playing just now. Wait for the next round.';
const GAME_MOVED_ON = 'The game has moved on, perhaps in another tab. Reload to catch up.';

const BOT_FAULT_WORDS: Readonly<Record<BotFault, string>> = {
  missing: 'Its program could not be started.',
  silent: 'Its program stopped answering.',
  exited: 'Its program ended in the middle of the round.',
  flooded: 'Its program printed too much.',
  unreadable: 'Its program printed something that the game cannot read.',
  declined: 'Its program does not play these rules.',
  illegal: 'Its program tried an illegal move.',
};

const BOT_NEED_WORDS: Readonly<Record<BotNeed, string>> = {
  board: 'It needs a board that is 10 cells wide.',
  kicks: 'It needs wall kicks.',
  hold: 'It needs hold.',
  garbage: 'It needs penalty rows that can be cleared.',
};

type RefusalWords = {
  readonly [Reason in RefusalReason]: string | ((params: RefusalParams[Reason]) => string);
};

// prettier-ignore
const REFUSAL_WORDS: RefusalWords = {
  not_json: MIX_UP,
  malformed_message: MIX_UP,
  malformed_frame: MIX_UP,
  malformed_signal: MIX_UP,
  malformed_answer: MIX_UP,
  no_offer: MIX_UP,
  already_answered: MIX_UP,
  unknown_command: MIX_UP,
  malformed_command: ({ event }) => event === 'room:join' || event === 'room:add_bot'
    ? 'This link asks for a mode, rule or level that the game doesn’t have. Choose one in the menu.'
    : MIX_UP,
  bad_custom_rule: (fault) => `${describeCustomFault(fault)} Choose the rules in the menu.`,
  conflicting_choices: ({ conflict }) => `Those choices don’t go together. ${conflict} Pick other rules.`,
  no_such_player: 'That player is no longer here. Pick someone else.',
  no_such_target: 'That rival is out. Pick another.',
  no_such_engine: 'The server no longer offers that bot. Pick another.',
  rules_unfit_for_engine: ({ engine, need }) => `${engine} cannot play those rules. ${BOT_NEED_WORDS[need]} Choose plain Modern or League, or play without it.`,
  colour_taken: 'Someone here has that colour. Pick another.',

  bad_room_name: 'That is no room code. Check it, or ask for a new link.',
  bad_player_name: 'The name in this link cannot be used. Type one instead.',
  bad_display_name: ({ fault }) => NAME_FAULT_WORDS[fault],
  name_taken: 'That name is taken in this room. Choose another.',
  display_name_taken: ({ displayName }) => `The name ${isolate(displayName)} is taken in this room. Choose another.`,

  no_such_room: 'No room has that code. Check it, or ask for a new link.',
  room_closed: describeClosure,
  round_running: 'A round is in progress. Watch it, and take a seat when one is free.',
  seats_full: 'Every seat in this room is taken. You can watch until one is free.',
  watchers_full: ({ limit }) => `${limit} people are watching already. Try again when one has left.`,
  screen_full: ({ limit }) => `${limit} people can share one screen. Others can join on their phones.`,

  too_few_teams: 'A round needs two teams.',
  too_few_players: 'A round needs a rival. Invite one, or add a bot.',
  not_ready: ({ displayNames }) => `Not ready yet: ${displayNames.map(isolate).join(', ')}. Give them a moment.`,

  not_in_room: 'You are no longer in this room. Reload the page to go back in.',
  not_on_connection: 'That player is no longer at this screen. Let them join again.',
  not_host: 'Only the host can do that. Ask them.',
  not_seated: 'You are watching. Ask for a seat to take part.',
  room_locked: 'The host has locked this room. Ask them to unlock it, and try again.',
  removed: 'The host has removed you from this room. You can start one of your own in the menu.',
  solo_unwatchable: 'That is a solo room, which nobody can watch. Ask for the replay afterwards.',

  already_in_room: 'You are in this room already. Reload the page if you don’t see it.',
  not_between_rounds: 'A round is in progress. Try again once it is over.',
  no_round_yet: 'No round has been played here yet. Start the first.',
  no_round_running: 'The round is over. Wait for the next one.',
  not_in_round: ONLY_IN_A_ROUND,
  field_ended: ONLY_IN_A_ROUND,
  still_playing: 'You are still playing. You can react once you are out.',
  no_tv: 'There is no TV in this room. Play on your own screen.',
  people_still_playing: 'Someone is still playing. You can end the round once only bots are left.',
  removal_in_duel: 'A rival cannot be removed in the middle of a duel. Finish the round first.',
  already_paused: 'The round is paused already. Resume it when you are ready.',
  not_paused: 'The round is running again. Play on.',
  no_match: 'No match is being played. Choose one in the lobby.',
  match_running: 'A match is being played. Finish or end it first.',
  held_already: 'The next round has been held once already, so it starts as planned.',
  not_held: 'The next round is on its way already. Get ready.',
  not_closed: 'The room is open again. Invite a rival.',

  no_such_action: 'These rules don’t have that move. Play on without it.',
  packets_only: MIX_UP,
  no_paddles: 'Only Pon-Trix has paddles. Choose it in the menu to play with one.',
  attacks_in_turn: 'With automatic edges, attacks go round in turn.',
  no_targets: 'Only a party has targets. Here your attacks go to your rival.',
  no_pausing: 'A duel cannot be paused. Play on, or resign.',
  solo_has_no_bots: 'A solo round has no seat for a bot. Choose Versus in the menu to play one.',
  solo_is_private: 'A solo room is private. Choose Versus or Party in the menu to have guests.',

  too_many_messages: TOO_FAST,
  too_many_connections: 'Too many pages are open from your network. Close a few, and try again.',
  too_many_guesses: 'Too many wrong codes came from your network. Wait a few seconds, and try again.',
  too_many_own_rooms: 'Your network has too many rooms open. Leave one, and try again.',
  too_many_reactions: 'That is a lot of reactions. Wait a moment.',
  too_many_waiting: 'The last result is still being saved. Try again in a moment.',
  journal_full: 'This round grew too long to record, so it has ended for you. Start another.',
  too_many_rooms: 'The server has no space for another room. Try again in a while.',
  too_many_bots: 'The server is running all the bots that it can. Try again in a while.',
  too_many_outside_bots: 'The server is running all the outside bots that it can. Add a built-in one.',

  bot_failed: ({ displayName, fault }) => `${isolate(displayName)} has lost its seat. ${BOT_FAULT_WORDS[fault]}`,
  internal_error: SERVER_FAULT,
};

// prettier-ignore
const FAILURE_WORDS: Readonly<Record<FailureReason, string>> = {
  not_found: MIX_UP,
  websocket_only: MIX_UP,
  secure_only: 'This server takes only secure connections. Open it with https.',
  foreign_socket: 'The server doesn’t know this address as its own. Ask its owner for the right link.',
  foreign_post: 'The server doesn’t know this address as its own. Ask its owner for the right link.',
  too_many_requests: TOO_FAST,
  internal_error: SERVER_FAULT,
  store_unavailable: 'The server cannot reach its records just now. Try again in a while.',

  password_required: 'This server wants its password. Reload the page to enter it.',
  wrong_password: 'That is the wrong password. Check it, and try again.',
  password_too_long: 'That is too long to be the password. Check what you pasted.',
  too_many_passwords: 'That was too many wrong passwords. Wait ten seconds, and try again.',

  bad_qr_text: 'The link is too long for a QR code. Copy it instead.',
  bad_page: 'The list has no such page. Go back to the first.',
  bad_period: 'A list covers this week or all time. Pick one of them.',
  bad_name: 'Nobody can have that name. Pick one from the scores.',
  bad_board: 'There is no such list. Pick another.',
  no_such_replay: 'The link is wrong, or the replay has been removed. Pick another from the scores.',

  too_many_new_games: 'That is a lot of new games. Wait a moment, and try again.',
  invalid_arguments: MIX_UP,
  inactive_session: 'The game was left for too long, and has expired. Start a new one.',
  finished_game: 'The game is over. Start a new one.',
  unfinished_game: GAME_MOVED_ON,
  wrong_step: GAME_MOVED_ON,
  no_piece_found: GAME_MOVED_ON,
  piece_did_not_fit: 'That piece doesn’t fit there. Try another place.',
};

export function describeRefusal<Reason extends RefusalReason>(grounds: {
  readonly reason: Reason;
  readonly params: RefusalParams[Reason];
}): string {
  const words: string | ((params: RefusalParams[Reason]) => string) | undefined =
    REFUSAL_WORDS[grounds.reason];
  return typeof words === 'function' ? words(grounds.params) : (words ?? MIX_UP);
}

/** Without a reason, it was not the server that answered. */
export function describeFailure({ reason }: { readonly reason: FailureReason | null }): string {
  if (!reason) return 'The server is away. Try again in a moment.';
  return FAILURE_WORDS[reason] ?? MIX_UP;
}

function describeClosure(closure: RefusalParams['room_closed']): string {
  const { displayName, departure, closedById, playerId } = closure;
  const isOwn = closedById === playerId;
  const who = isOwn ? 'You' : isolate(displayName);
  const deed = departure === 'left' ? 'left' : `${isOwn ? 'were' : 'was'} away too long`;
  return `${who} ${deed}, so the room closed. Anyone still in it can reopen it.`;
}
