// What a page says when the server turns something down: what happened, and what comes next.

import { msg, str } from '@lit/localize';
import type { FailureReason } from '../../signalling/protocol/api-failures.ts';
import type { BotFault, BotNeed } from '../../signalling/protocol/bot-faults.ts';
import type { RefusalParams, RefusalReason } from '../../signalling/protocol/refusals.ts';
import { formatList } from './intl.ts';
import { nameFaultWords } from './name-faults.ts';
import { conflictWords, customFaultWords } from './rule-faults.ts';
import { isolate } from './wording.ts';

/** For what only a broken page would send, or a newer server would say. */
const mixUp = (): string =>
  msg('The page and the server misunderstood each other. Reload the page.');
const serverFault = (): string => msg('Something went wrong on the server. Try again.');
const tooFast = (): string => msg('That was too much at once. Wait a few seconds, and try again.');
const onlyInARound = (): string => msg('You are not playing just now. Wait for the next round.');
const gameMovedOn = (): string =>
  msg('The game has moved on, perhaps in another tab. Reload to catch up.');

const botFaultWords = (): Readonly<Record<BotFault, string>> => ({
  missing: msg('Its program could not be started.'),
  silent: msg('Its program stopped answering.'),
  exited: msg('Its program ended in the middle of the round.'),
  flooded: msg('Its program printed too much.'),
  unreadable: msg('Its program printed something that the game cannot read.'),
  declined: msg('Its program does not play these rules.'),
  illegal: msg('Its program tried an illegal move.'),
});

const botNeedWords = (): Readonly<Record<BotNeed, string>> => ({
  board: msg('It needs a board that is 10 cells wide.'),
  kicks: msg('It needs wall kicks.'),
  hold: msg('It needs hold.'),
  garbage: msg('It needs penalty rows that can be cleared.'),
});

type RefusalWords = {
  readonly [Reason in RefusalReason]: string | ((params: RefusalParams[Reason]) => string);
};

// prettier-ignore
const refusalWords = (): RefusalWords => ({
  not_json: mixUp(),
  malformed_message: mixUp(),
  malformed_frame: mixUp(),
  malformed_signal: mixUp(),
  malformed_answer: mixUp(),
  no_offer: mixUp(),
  already_answered: mixUp(),
  unknown_command: mixUp(),
  malformed_command: ({ event }) => event === 'room:join' || event === 'room:add_bot'
    ? msg('This link asks for a mode, rule or level that the game doesn’t have. Choose one in the menu.')
    : mixUp(),
  bad_custom_rule: (fault) => [customFaultWords(fault), msg('Choose the rules in the menu.')].join(' '),
  conflicting_choices: ({ conflict }) => msg(str`Those choices don’t go together. ${conflictWords(conflict)} Pick other rules.`),
  no_such_player: msg('That player is no longer here. Pick someone else.'),
  no_such_target: msg('That rival is out. Pick another.'),
  no_such_engine: msg('The server no longer offers that bot. Pick another.'),
  rules_unfit_for_engine: ({ engine, need }) => msg(str`${engine} cannot play those rules. ${botNeedWords()[need]} Choose plain Modern or League, or play without it.`),
  colour_taken: msg('Someone here has that colour. Pick another.'),

  bad_room_name: msg('That is no room code. Check it, or ask for a new link.'),
  bad_player_name: msg('The name in this link cannot be used. Type one instead.'),
  bad_display_name: ({ fault }) => nameFaultWords(fault),
  name_taken: msg('That name is taken in this room. Choose another.'),
  display_name_taken: ({ displayName }) => msg(str`The name ${isolate(displayName)} is taken in this room. Choose another.`),

  no_such_room: msg('No room has that code. Check it, or ask for a new link.'),
  room_closed: describeClosure,
  round_running: msg('A round is in progress. Watch it, and take a seat when one is free.'),
  seats_full: msg('Every seat in this room is taken. You can watch until one is free.'),
  watchers_full: ({ limit }) => msg(str`${limit} people are watching already. Try again when one has left.`),
  screen_full: ({ limit }) => msg(str`${limit} people can share one screen. Others can join on their phones.`),

  too_few_teams: msg('A round needs two teams.'),
  too_few_players: msg('A round needs a rival. Invite one, or add a bot.'),
  not_ready: ({ displayNames }) => msg(str`Not ready yet: ${formatList(displayNames.map(isolate), 'commas')}. Give them a moment.`),

  not_in_room: msg('You are no longer in this room. Reload the page to go back in.'),
  not_on_connection: msg('That player is no longer at this screen. Let them join again.'),
  not_host: msg('Only the host can do that. Ask them.'),
  not_seated: msg('You are watching. Ask for a seat to take part.'),
  room_locked: msg('The host has locked this room. Ask them to unlock it, and try again.'),
  removed: msg('The host has removed you from this room. You can start one of your own in the menu.'),
  solo_unwatchable: msg('That is a solo room, which nobody can watch. Ask for the replay afterwards.'),

  already_in_room: msg('You are in this room already. Reload the page if you don’t see it.'),
  not_between_rounds: msg('A round is in progress. Try again once it is over.'),
  no_round_yet: msg('No round has been played here yet. Start the first.'),
  no_round_running: msg('The round is over. Wait for the next one.'),
  not_in_round: onlyInARound(),
  field_ended: onlyInARound(),
  still_playing: msg('You are still playing. You can react once you are out.'),
  no_tv: msg('There is no TV in this room. Play on your own screen.'),
  people_still_playing: msg('Someone is still playing. You can end the round once only bots are left.'),
  removal_in_duel: msg('A rival cannot be removed in the middle of a duel. Finish the round first.'),
  already_paused: msg('The round is paused already. Resume it when you are ready.'),
  not_paused: msg('The round is running again. Play on.'),
  no_match: msg('No match is being played. Choose one in the lobby.'),
  match_running: msg('A match is being played. Finish or end it first.'),
  held_already: msg('The next round has been held once already, so it starts as planned.'),
  not_held: msg('The next round is on its way already. Get ready.'),
  not_closed: msg('The room is open again. Invite a rival.'),

  no_such_action: msg('These rules don’t have that move. Play on without it.'),
  packets_only: mixUp(),
  no_paddles: msg('Only Pon-Trix has paddles. Choose it in the menu to play with one.'),
  attacks_in_turn: msg('With automatic edges, attacks go round in turn.'),
  no_targets: msg('Only a party has targets. Here your attacks go to your rival.'),
  no_pausing: msg('A duel cannot be paused. Play on, or resign.'),
  solo_has_no_bots: msg('A solo round has no seat for a bot. Choose Versus in the menu to play one.'),
  solo_is_private: msg('A solo room is private. Choose Versus or Party in the menu to have guests.'),

  too_many_messages: tooFast(),
  too_many_connections: msg('Too many pages are open from your network. Close a few, and try again.'),
  too_many_guesses: msg('Too many wrong codes came from your network. Wait a few seconds, and try again.'),
  too_many_own_rooms: msg('Your network has too many rooms open. Leave one, and try again.'),
  too_many_reactions: msg('That is a lot of reactions. Wait a moment.'),
  too_many_waiting: msg('The last result is still being saved. Try again in a moment.'),
  journal_full: msg('This round grew too long to record, so it has ended for you. Start another.'),
  too_many_rooms: msg('The server has no space for another room. Try again in a while.'),
  too_many_bots: msg('The server is running all the bots that it can. Try again in a while.'),
  too_many_outside_bots: msg('The server is running all the outside bots that it can. Add a built-in one.'),

  bot_failed: ({ displayName, fault }) => msg(str`${isolate(displayName)} has lost its seat. ${botFaultWords()[fault]}`),
  internal_error: serverFault(),
});

// prettier-ignore
const failureWords = (): Readonly<Record<FailureReason, string>> => ({
  not_found: mixUp(),
  websocket_only: mixUp(),
  secure_only: msg('This server takes only secure connections. Open it with https.'),
  foreign_socket: msg('The server doesn’t know this address as its own. Ask its owner for the right link.'),
  foreign_post: msg('The server doesn’t know this address as its own. Ask its owner for the right link.'),
  too_many_requests: tooFast(),
  internal_error: serverFault(),
  store_unavailable: msg('The server cannot reach its records just now. Try again in a while.'),

  password_required: msg('This server wants its password. Reload the page to enter it.'),
  wrong_password: msg('That is the wrong password. Check it, and try again.'),
  password_too_long: msg('That is too long to be the password. Check what you pasted.'),
  too_many_passwords: msg('That was too many wrong passwords. Wait ten seconds, and try again.'),

  bad_qr_text: msg('The link is too long for a QR code. Copy it instead.'),
  bad_page: msg('The list has no such page. Go back to the first.'),
  bad_period: msg('A list covers this week or all time. Pick one of them.'),
  bad_name: msg('Nobody can have that name. Pick one from the scores.'),
  bad_board: msg('There is no such list. Pick another.'),
  no_such_replay: msg('The link is wrong, or the replay has been removed. Pick another from the scores.'),

  too_many_new_games: msg('That is a lot of new games. Wait a moment, and try again.'),
  invalid_arguments: mixUp(),
  inactive_session: msg('The game was left for too long, and has expired. Start a new one.'),
  finished_game: msg('The game is over. Start a new one.'),
  unfinished_game: gameMovedOn(),
  wrong_step: gameMovedOn(),
  no_piece_found: gameMovedOn(),
  piece_did_not_fit: msg('That piece doesn’t fit there. Try another place.'),
});

export function describeRefusal<Reason extends RefusalReason>(grounds: {
  readonly reason: Reason;
  readonly params: RefusalParams[Reason];
}): string {
  const words: string | ((params: RefusalParams[Reason]) => string) | undefined =
    refusalWords()[grounds.reason];
  return typeof words === 'function' ? words(grounds.params) : (words ?? mixUp());
}

/** Without a reason, it was not the server that answered. */
export function describeFailure({ reason }: { readonly reason: FailureReason | null }): string {
  if (!reason) return msg('The server is away. Try again in a moment.');
  return failureWords()[reason] ?? mixUp();
}

function describeClosure(closure: RefusalParams['room_closed']): string {
  const { displayName, departure, closedById, playerId } = closure;
  const isOwn = closedById === playerId;
  const name = isolate(displayName);
  if (departure === 'left') {
    return isOwn
      ? msg('You left, so the room closed. Anyone still in it can reopen it.')
      : msg(str`${name} left, so the room closed. Anyone still in it can reopen it.`);
  }
  return isOwn
    ? msg('You were away too long, so the room closed. Anyone still in it can reopen it.')
    : msg(str`${name} was away too long, so the room closed. Anyone still in it can reopen it.`);
}
