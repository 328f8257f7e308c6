import assert from 'node:assert/strict';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { roundEntry } from '../../authority/records/entry.ts';
import { startOfWeek } from '../../authority/records/week.ts';
import { scratchFolder, serve } from '../support/in-process.ts';
import { duelRecord, soloRecord } from '../support/records.ts';
import { openService } from '../support/store.ts';

const MONDAY = '2026-01-05T00:00:00.000Z';
const tally = ({ displayName, wins, losses }) => `${displayName} ${wins}-${losses}`;

it('a week runs from Monday, 00:00 UTC, to the end of Sunday', () => {
  const dates = ['2026-01-04T23:59:59.999Z', MONDAY, '2026-01-11T23:59:59Z'];
  assert.deepEqual(
    dates.map((date) => startOfWeek(new Date(date))),
    ['2025-12-29T00:00:00.000Z', MONDAY, MONDAY],
  );
});

it('a week’s leaderboards hold its own bests and duels, the earlier of equals first', async (t) => {
  const { service, saveAll } = openService(t);
  await saveAll([soloRecord('ann', 900), soloRecord('old', 800), duelRecord('ann', 'bob')]);
  const week = [
    soloRecord('ann', 10),
    soloRecord('bob', 50),
    soloRecord('ann', 50),
    soloRecord('bob', 50),
    duelRecord('bob', 'ann'),
  ];
  await Promise.all(week.map((record) => service.saveRound(roundEntry(record, MONDAY))));
  const { results } = service.scores('classic', 1, MONDAY)!.value;
  assert.deepEqual(
    results.map(({ rank, name, score }) => `${rank} ${name} ${score}`),
    ['1 bob 50', '2 ann 50'],
  );
  assert.deepEqual(service.duels(1, MONDAY)!.value.results.map(tally), ['bob 1-0', 'ann 0-1']);
});

it('a name has its latest runs in order, its best of all, and a record against each rival', async (t) => {
  const { service, saveAll } = openService(t);
  const scores = Array.from({ length: 50 }, (_, index) => 60 - index);
  await saveAll([
    soloRecord('bob', 999),
    ...[500, ...scores].map((score) => soloRecord('李明', score)),
    ...[
      ['李明', 'ann'],
      ['bob', '李明'],
      ['李明', 'bob'],
      ['bob', '李明'],
      ['ann', 'bob'],
    ].map(([winner, loser]) => duelRecord(winner, loser)),
    duelRecord('李明', 'robot', 'bot'),
  ]);
  const progress = service.progress('李明')!.value;
  assert.deepEqual(
    progress.boards.map(({ board, rank, count, best, runs }) => [
      board,
      rank,
      count,
      best.score,
      runs.map(({ score }) => score),
    ]),
    [['classic', 2, 51, 500, scores]],
  );
  assert.deepEqual([progress, ...service.rivals('李明', 1)!.value.results].map(tally), [
    '李明 2-2',
    'bob 1-2',
    'ann 1-0',
  ]);
});

it('the routes know the names of version 1, and say what is wrong with a request', async (t) => {
  const folder = scratchFolder();
  cpSync('test/fixtures/v1/records.sqlite', join(folder, 'records.sqlite'));
  const { api } = await serve(t, [], folder);
  const [{ displayName, timeMs }] = (await api('scores?board=sprint')).results;
  const { boards } = await api(`progress?name=${displayName}`);
  assert.equal(boards.find(({ board }) => board === 'sprint').best.timeMs, timeMs);
  const [champion] = (await api('duels')).results;
  assert.equal((await api(`rivals?name=${champion.name}`)).results[0].wins, champion.wins);
  assert.deepEqual((await api('progress?name=nobody')).boards, []);
  const refused = await Promise.all(
    ['progress', 'rivals?name=%0A', 'duels?period=day'].map((route) => api(route)),
  );
  assert.deepEqual(
    refused.map(({ status, reason }) => `${status} ${reason}`),
    ['400 bad_name', '400 bad_name', '400 bad_period'],
  );
});
