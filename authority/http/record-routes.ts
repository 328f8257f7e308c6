import { Hono } from 'hono';
import { SOLO_LEADERBOARDS, TEN_LEADERBOARD } from '../../rules/round/leaderboard.ts';
import type { Store } from '../records/store.ts';
import { fail, type AppContext, type AppEnv } from './context.ts';

const LEADERBOARDS = [...SOLO_LEADERBOARDS.map(({ name }) => name), TEN_LEADERBOARD];

export function pageOf(context: AppContext): number {
  const page = context.req.query('page') ?? '1';
  return /^[1-9]\d{0,5}$/.test(page) ? Number(page) : fail('bad_page');
}

export function recordRoutes(store: Store): Hono<AppEnv> {
  return new Hono<AppEnv>()
    .get('/scores', async (context) => {
      const leaderboard = context.req.query('board') ?? '';
      if (!LEADERBOARDS.includes(leaderboard)) {
        fail('bad_board', { boards: LEADERBOARDS });
      }
      return context.json(await store.scores(leaderboard, pageOf(context)));
    })
    .get('/duels', async (context) => context.json(await store.duels(pageOf(context))))
    .get('/rounds', async (context) => context.json(await store.recentRounds(pageOf(context))))
    .get('/matches', async (context) => context.json(await store.recentMatches(pageOf(context))))
    .get('/replays/:id', async (context) => {
      const file = (await store.replayFile(context.req.param('id'))) ?? fail('no_such_replay');
      return context.body(file, 200, { 'Content-Type': 'application/json' });
    });
}
