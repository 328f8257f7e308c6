import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import type { TestContext } from 'node:test';
import { Database } from '../../authority/records/database.ts';
import { roundEntry } from '../../authority/records/entry.ts';
import { STORE_LIMITS, StoreService } from '../../authority/records/store-service.ts';
import type { RoundRecord } from '../../rules/round/record.ts';
import { scratchFolder } from './in-process.ts';
import { soloRecord } from './records.ts';

export const DATE = '2026-01-01T00:00:00.000Z';

/** A log whose lines are an event and its first detail. */
export function shortLog(lines: string[]) {
  return (event: string, details = {}) =>
    void lines.push(`${event} ${String(Object.values(details)[0])}`);
}

/** What the store's worker runs, in the test's own thread, on real files. */
export function openService(t: TestContext, folder = scratchFolder(), limits = {}) {
  const log: string[] = [];
  const service = new StoreService(
    folder,
    { log: shortLog(log), onStatus() {} },
    { ...STORE_LIMITS, retryMs: 10, ...limits },
  );
  service.flush();
  let closing: Promise<void> | undefined;
  const close = () => (closing ??= service.close());
  t.after(close);

  async function save(record: RoundRecord) {
    const entry = roundEntry(record, DATE);
    const saved = await service.saveRound(entry);
    return saved && { ...saved, replayId: entry.replayId };
  }
  return {
    service,
    log,
    folder,
    file: join(folder, 'records.sqlite'),
    close,
    save,
    saveAll: (records: RoundRecord[]) => Promise.all(records.map(save)),
    /** Saves one after another. */
    async ranksOf(records: RoundRecord[]) {
      const ranks: (number | null)[] = [];
      for (const record of records) ranks.push((await save(record))!.rank);
      return ranks;
    },
    rounds: (page = 1) => service.recentRounds(page)!.value,
    leaderboard: (name: string) =>
      service
        .scores(name, 1)!
        .value.results.map(({ rank, displayName, score }) => `${rank} ${displayName} ${score}`),
  };
}

/** Runs SQL on a file, as another program would. */
export function changeFile(file: string, script: string): void {
  const database = new Database(file, 1000);
  database.changeSchema(script);
  database.close();
}

/** Takes a file's write lock, as an operator's command does, and gives what lets go of it. */
export function holdLock(file: string): () => void {
  const database = new Database(file, 5000);
  database.execute('BEGIN IMMEDIATE');
  return () => database.close();
}

/** A data folder as a crash leaves it: its one round, ann's 7, is only in the write-ahead log. */
export async function crashedFolder(t: TestContext): Promise<string> {
  const [{ save, file }, folder] = [openService(t), scratchFolder()];
  await save(soloRecord('ann', 7));
  for (const ending of ['', '-wal', '-shm'])
    copyFileSync(file + ending, join(folder, `records.sqlite${ending}`));
  return folder;
}
