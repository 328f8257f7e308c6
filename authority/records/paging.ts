// One page of the rows of a query, whose last two parameters are its limit and offset.

import type { Paged } from '../../signalling/protocol/api.ts';
import type { Database, SqlValue } from './database.ts';
import { namesOf } from './handle.ts';

export const PAGE_SIZE = 20;

export function readPage<Row>(
  database: Database,
  page: number,
  sql: string,
  ...values: SqlValue[]
): Paged<Row> {
  const rows = database.all<Row>(sql, ...values, PAGE_SIZE + 1, rowsBefore(page));
  return { results: rows.slice(0, PAGE_SIZE), page, hasMore: rows.length > PAGE_SIZE };
}

/** Adds each row's rank and handle. */
export function rankedPage<Row extends { readonly displayName: string }>(
  database: Database,
  page: number,
  sql: string,
  ...values: SqlValue[]
): Paged<Row & { rank: number; name: string }> {
  const paged = readPage<Row>(database, page, sql, ...values);
  const results = paged.results.map((row, index) => ({
    rank: rowsBefore(page) + index + 1,
    ...namesOf(row.displayName),
    ...row,
  }));
  return { ...paged, results };
}

export function rowsBefore(page: number): number {
  return (page - 1) * PAGE_SIZE;
}
