import { scores } from '../../authority/records/leaderboards.ts';
import { Store } from '../../authority/records/store.ts';
import { seededDice } from '../support/fuzz.ts';
import { scratchFolder } from '../support/in-process.ts';
import { soloRecord } from '../support/records.ts';
import { percentile, report } from './report.ts';

function timed(runs: number, work: (run: number) => unknown): number[] {
  return Array.from({ length: runs }, (_, run) => {
    const began = performance.now();
    work(run);
    return performance.now() - began;
  });
}

export function store(): void {
  const [records, dice] = [new Store(scratchFolder(), console.error), seededDice(1)];
  const anyRound = () => soloRecord(`name${dice(10_000)}`, 1 + dice(1e6));
  records.write('rounds', (_, archive) => {
    for (let round = 0; round < 100_000; round++)
      archive.addRound(anyRound(), `replay${round}`, new Date().toISOString());
  });
  const pages = percentile(
    timed(500, (run) => scores(records.database, 'classic', run + 1)),
    99,
  );
  const saves = percentile(
    timed(200, () => records.saveRound(anyRound())),
    99,
  );
  report({
    figure: 'A leaderboard page among 100,000 rounds, p99',
    measured: `${pages.toFixed(1)} ms`,
    target: '10 ms',
    holds: pages < 10,
  });
  report({ figure: 'Storing one more round, p99', measured: `${saves.toFixed(1)} ms` });
  records.close();
}
