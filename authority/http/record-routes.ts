import { Hono } from 'hono';
import { SOLO_BOARDS, TEN_BOARD } from '../../rules/round/leaderboard.ts';
import { replayFile } from '../records/archive.ts';
import { duels, recentRounds, scores } from '../records/leaderboards.ts';
import type { Store } from '../records/store.ts';
import { fail, type AppContext, type AppEnv } from './context.ts';

const BOARDS = [...SOLO_BOARDS.map(({ name }) => name), TEN_BOARD];

export function pageOf(context: AppContext): number {
  const page = context.req.query('page') ?? '1';
  return /^[1-9]\d{0,5}$/.test(page)
    ? Number(page)
    : fail(400, 'page must be a whole number from 1');
}

export function recordRoutes(store: Store): Hono<AppEnv> {
  return new Hono<AppEnv>()
    .get('/scores', (context) => {
      const board = context.req.query('board') ?? '';
      if (!BOARDS.includes(board)) fail(400, `board must be one of ${BOARDS.join(', ')}`);
      return context.json(scores(store.database, board, pageOf(context)));
    })
    .get('/duels', (context) => context.json(duels(store.database, pageOf(context))))
    .get('/rounds', (context) => context.json(recentRounds(store.database, pageOf(context))))
    .get('/replays/:id', (context) => {
      const file =
        replayFile(store.database, context.req.param('id')) ?? fail(404, 'no such replay');
      return context.body(file, 200, { 'Content-Type': 'application/json' });
    });
}
