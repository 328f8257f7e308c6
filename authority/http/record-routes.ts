import { Hono } from 'hono';
import { LEADERBOARD_NAMES } from '../../rules/round/leaderboard.ts';
import { parseDisplayName } from '../../signalling/protocol/names.ts';
import type { Store } from '../records/store.ts';
import { startOfWeek } from '../records/week.ts';
import { fail, type AppContext, type AppEnv } from './context.ts';

export function pageOf(context: AppContext): number {
  const page = context.req.query('page') ?? '1';
  return /^[1-9]\d{0,5}$/.test(page) ? Number(page) : fail('bad_page');
}

/** The date from which a leaderboard counts, or none for all time. */
function sinceOf(context: AppContext): string | undefined {
  const period = context.req.query('period') ?? 'all';
  if (period === 'week') return startOfWeek(new Date());
  return period === 'all' ? undefined : fail('bad_period');
}

function nameOf(context: AppContext): string {
  const parsed = parseDisplayName(context.req.query('name') ?? '');
  return 'name' in parsed ? parsed.name : fail('bad_name');
}

export function recordRoutes(store: Store): Hono<AppEnv> {
  return new Hono<AppEnv>()
    .get('/scores', async (context) => {
      const leaderboard = context.req.query('board') ?? '';
      if (!LEADERBOARD_NAMES.includes(leaderboard)) {
        fail('bad_board', { boards: LEADERBOARD_NAMES });
      }
      return context.json(await store.scores(leaderboard, pageOf(context), sinceOf(context)));
    })
    .get('/duels', async (context) =>
      context.json(await store.duels(pageOf(context), sinceOf(context))),
    )
    .get('/progress', async (context) => context.json(await store.progress(nameOf(context))))
    .get('/rivals', async (context) =>
      context.json(await store.rivals(nameOf(context), pageOf(context))),
    )
    .get('/rounds', async (context) => context.json(await store.recentRounds(pageOf(context))))
    .get('/matches', async (context) => context.json(await store.recentMatches(pageOf(context))))
    .get('/replays/:id', async (context) => {
      const file = (await store.replayFile(context.req.param('id'))) ?? fail('no_such_replay');
      return context.body(file, 200, { 'Content-Type': 'application/json' });
    });
}
