// Bots that the operator's programs play: where they may sit, and how they lose their seats.

import { setupFor } from '../../rules/round/settings.ts';
import { refusal } from '../../signalling/protocol/refusals.ts';
import { unmetNeedIn } from '../bots/outside/messages.ts';
import { MAX_OUTSIDE_BOTS } from '../limits.ts';
import type { Context } from './context.ts';
import { isHere, isPerson, withoutMember } from './members.ts';
import { depart } from './presence.ts';
import type { Bot, RoomData } from './room-data.ts';

type OutsideBot = Bot & { readonly engine: string };

export function outsideBotsOf({ members }: RoomData): OutsideBot[] {
  return members.filter(
    (member): member is OutsideBot => !isPerson(member) && member.engine !== null,
  );
}

export function requireEngine(room: RoomData, engine: string, context: Context): void {
  if (!context.engines.includes(engine)) throw refusal('no_such_engine');
  requireRulesFor(room, engine);
  if (context.countOutsideBots() >= MAX_OUTSIDE_BOTS) {
    throw refusal('too_many_outside_bots', { limit: MAX_OUTSIDE_BOTS });
  }
}

export function requireRulesForOutsideBots(room: RoomData): void {
  for (const { engine } of outsideBotsOf(room)) requireRulesFor(room, engine);
}

function requireRulesFor({ settings }: RoomData, engine: string): void {
  const need = unmetNeedIn(setupFor(settings).ruleset);
  if (need) throw refusal('rules_unfit_for_engine', { engine, need });
}

/** Everyone is told why. The log also gets the detail, which may name the operator's files. */
export function unseatFailedBots(before: RoomData, context: Context): RoomData {
  const failures = context.game()?.botFailures ?? [];
  return failures.reduce((room, { playerId, fault, detail }) => {
    const bot = outsideBotsOf(room).find(({ id }) => id === playerId);
    if (!bot) return room;
    const { engine, displayName } = bot;
    context.log('bot failed', { engine, fault, detail });
    const reason = refusal('bot_failed', { playerId, displayName, engine, fault });
    for (const { id } of room.members.filter(isHere)) {
      context.emit({ event: 'warned', personId: id, refusal: reason });
    }
    return depart(room, [bot], 'removed', context);
  }, before);
}

/** A saved room may come back to a server that offers other programs. */
export function withEnginesOnOffer(room: RoomData, engines: readonly string[]): RoomData {
  const orphans = outsideBotsOf(room).filter(({ engine }) => !engines.includes(engine));
  return orphans.reduce((rest, bot) => withoutMember(rest, bot), room);
}
