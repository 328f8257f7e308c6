import Sqlite from 'libsql';

/** libsql aborts the whole process on a boolean or a lone Buffer, so only these are ever bound. */
export type SqlValue = string | number | null;

const BUSY_TIMEOUT_MS = 1000;

/** The only file that touches the SQLite library. */
export class Database {
  private readonly sqlite: Sqlite.Database;
  private readonly statements = new Map<string, Sqlite.Statement>();

  constructor(path: string) {
    this.sqlite = new Sqlite(path);
    this.execute(`PRAGMA busy_timeout = ${BUSY_TIMEOUT_MS}`);
  }

  execute(script: string): void {
    this.sqlite.exec(script);
  }

  run(sql: string, ...values: SqlValue[]): { readonly changes: number; readonly rowId: number } {
    const { changes, lastInsertRowid } = this.using(sql, (statement) => statement.run(values));
    return { changes, rowId: Number(lastInsertRowid) };
  }

  all<Row>(sql: string, ...values: SqlValue[]): Row[] {
    return this.using(sql, (statement) => statement.all(values) as Row[]);
  }

  /** The first column of the first row. */
  value<Value extends SqlValue>(sql: string, ...values: SqlValue[]): Value | undefined {
    return Object.values(this.all<Record<string, Value>>(sql, ...values)[0] ?? {})[0];
  }

  transaction<Result>(work: () => Result): Result {
    this.execute('BEGIN IMMEDIATE');
    try {
      const result = work();
      this.execute('COMMIT');
      return result;
    } catch (error) {
      // After some errors, a full disk among them, SQLite has rolled back already.
      if (this.sqlite.inTransaction) this.execute('ROLLBACK');
      throw error;
    }
  }

  close(): void {
    this.statements.clear();
    this.sqlite.close();
  }

  /** A statement that has failed is not used again: it would report the same error for ever. */
  private using<Result>(sql: string, use: (statement: Sqlite.Statement) => Result): Result {
    const statement = this.statements.get(sql) ?? this.sqlite.prepare(sql);
    this.statements.delete(sql);
    const result = use(statement);
    this.statements.set(sql, statement);
    return result;
  }
}
