/** A table whose last entry also stands for everything beyond its end. */
export type Table<Entry> = readonly [Entry, ...Entry[]];

export function lookUp<Entry>(table: Table<Entry>, index: number): Entry {
  return table[Math.min(index, table.length - 1)] ?? table[0];
}
