import { Hono } from 'hono';
import { TEN_LEADERBOARD } from '../../rules/round/leaderboard.ts';
import { SLOT_COUNT } from '../../rules/ten/game.ts';
import { TEN_PIECES } from '../../rules/ten/pieces.ts';
import type { Named } from '../../signalling/protocol/api.ts';
import { NAME_PATTERN, parseDisplayName } from '../../signalling/protocol/names.ts';
import { AddressThrottle } from '../../signalling/server/address-throttle.ts';
import { NEW_TEN_GAMES } from '../limits.ts';
import type { Store } from '../records/store.ts';
import type { TenError } from '../records/ten-games.ts';
import { fail, type AppContext, type AppEnv } from './context.ts';
import { pageOf } from './record-routes.ts';

async function answer(context: AppContext, call: Promise<object | TenError>): Promise<Response> {
  const result = await call;
  return typeof result === 'string' ? fail(result) : context.json(result);
}

function wholeNumber(context: AppContext, name: string, limit = Infinity): number {
  const text = context.req.param(name) ?? '';
  return /^\d{1,9}$/.test(text) && Number(text) < limit ? Number(text) : fail('invalid_arguments');
}

function namesIn(context: AppContext): Named {
  const name = context.req.param('name') ?? '';
  const parsed = parseDisplayName(context.req.query('displayName') ?? name);
  if (!NAME_PATTERN.test(name) || 'fault' in parsed) fail('invalid_arguments');
  return { name, displayName: parsed.name };
}

export function tenRoutes(store: Store): Hono<AppEnv> {
  const { ten } = store;
  const newGames = new AddressThrottle(NEW_TEN_GAMES);
  return new Hono<AppEnv>()
    .get('/pieces', (context) => context.json(TEN_PIECES.map(({ cells }) => ({ cells }))))
    .post('/new-game', (context) => {
      if (!newGames.take(context.var.visitor.address, performance.now())) {
        fail('too_many_new_games');
      }
      return answer(context, ten.createTenGame());
    })
    .get('/get/:id', (context) => answer(context, ten.getTenGame(context.req.param('id'))))
    .post('/play/:id/:step/:slot/:x/:y', (context) => {
      const step = wholeNumber(context, 'step');
      const slot = wholeNumber(context, 'slot', SLOT_COUNT);
      const move = { slot, x: wholeNumber(context, 'x'), y: wholeNumber(context, 'y') };
      return answer(context, ten.playTenMove(context.req.param('id'), step, move));
    })
    .post('/highscore/:id/:name', (context) =>
      answer(context, ten.enterTenScore(context.req.param('id'), namesIn(context))),
    )
    .post('/:route{play|highscore}/*', () => fail('invalid_arguments'))
    .get('/highscores', (context) =>
      answer(context, store.scores(TEN_LEADERBOARD, pageOf(context))),
    )
    .get('/active-sessions', (context) => answer(context, ten.activeTenGames()));
}
