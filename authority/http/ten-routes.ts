import { Hono } from 'hono';
import { TEN_BOARD } from '../../rules/round/leaderboard.ts';
import { SLOT_COUNT } from '../../rules/ten/game.ts';
import { TEN_PIECES } from '../../rules/ten/pieces.ts';
import { NAME_PATTERN } from '../../signalling/protocol/names.ts';
import { AddressThrottle } from '../../signalling/server/address-throttle.ts';
import { NEW_TEN_GAMES } from '../limits.ts';
import { scores } from '../records/leaderboards.ts';
import type { Store } from '../records/store.ts';
import { TenGames, type TenError } from '../records/ten-games.ts';
import { fail, type AppContext, type AppEnv } from './context.ts';
import { pageOf } from './record-routes.ts';

const INVALID = 'invalid arguments';

function answer(context: AppContext, result: object | TenError): Response {
  if (typeof result !== 'string') return context.json(result);
  return fail(result === 'inactive session' ? 404 : 409, result);
}

function wholeNumber(context: AppContext, name: string, limit = Infinity): number {
  const text = context.req.param(name) ?? '';
  return /^\d{1,9}$/.test(text) && Number(text) < limit ? Number(text) : fail(400, INVALID);
}

export function tenRoutes(store: Store): Hono<AppEnv> {
  const games = new TenGames(store);
  const newGames = new AddressThrottle(NEW_TEN_GAMES);
  return new Hono<AppEnv>()
    .get('/pieces', (context) => context.json(TEN_PIECES.map(({ cells }) => ({ cells }))))
    .post('/new-game', (context) => {
      if (!newGames.take(context.var.visitor.address, performance.now())) {
        fail(429, 'too many new games; wait a moment');
      }
      return context.json(games.create());
    })
    .get('/get/:id', (context) => answer(context, games.get(context.req.param('id'))))
    .post('/play/:id/:step/:slot/:x/:y', (context) => {
      const step = wholeNumber(context, 'step');
      const slot = wholeNumber(context, 'slot', SLOT_COUNT);
      const move = { slot, x: wholeNumber(context, 'x'), y: wholeNumber(context, 'y') };
      return answer(context, games.play(context.req.param('id'), step, move));
    })
    .post('/highscore/:id/:name', (context) => {
      const { id, name } = context.req.param();
      return NAME_PATTERN.test(name) ? answer(context, games.enter(id, name)) : fail(400, INVALID);
    })
    .post('/:route{play|highscore}/*', () => fail(400, INVALID))
    .get('/highscores', (context) =>
      context.json(scores(store.database, TEN_BOARD, pageOf(context))),
    )
    .get('/active-sessions', (context) => context.json(games.active));
}
