import Sqlite from 'libsql';

/** libsql aborts the whole process on a boolean or a lone Buffer, so only these are ever bound. */
export type SqlValue = string | number | null;

/**
 * One open SQLite file. This is the only module that touches the library.
 *
 * libsql keeps a closed connection's file open until each of its statements has been collected.
 * So the file is attached, as `file`, to a connection in memory: detaching lets go of it at once.
 */
export class Database {
  private readonly sqlite = new Sqlite(':memory:');
  private readonly statements = new Map<string, Sqlite.Statement>();

  /** `location` is a path or a `file:` URL. `waitMs` is how long another's lock may block a call. */
  constructor(
    private readonly location: string,
    private readonly waitMs: number,
  ) {
    this.execute(`PRAGMA busy_timeout = ${waitMs}; PRAGMA foreign_keys = ON`);
    this.run('ATTACH ? AS file', location);
  }

  execute(script: string): void {
    this.sqlite.exec(script);
  }

  /** Runs a script as one transaction, where the tables that it creates go into the file. */
  changeSchema(script: string): void {
    const direct = new Sqlite(this.location);
    try {
      direct.exec(`PRAGMA busy_timeout = ${this.waitMs}; BEGIN IMMEDIATE; ${script}; COMMIT`);
    } finally {
      direct.close();
    }
  }

  pragma<Value extends SqlValue>(pragma: string): Value | undefined {
    return this.value<Value>(`PRAGMA file.${pragma}`);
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
    return this.atomically(work, 'BEGIN IMMEDIATE', 'COMMIT', 'ROLLBACK');
  }

  /** A part of a transaction, which is undone alone if it throws. */
  savepoint<Result>(work: () => Result): Result {
    return this.atomically(work, 'SAVEPOINT a', 'RELEASE a', 'ROLLBACK TO a; RELEASE a');
  }

  close(): void {
    if (this.sqlite.inTransaction) this.execute('ROLLBACK');
    this.execute('DETACH file');
    this.statements.clear();
    this.sqlite.close();
  }

  private atomically<Result>(work: () => Result, begin: string, end: string, undo: string): Result {
    this.execute(begin);
    try {
      const result = work();
      this.execute(end);
      return result;
    } catch (error) {
      // After some errors, a full disk among them, SQLite has rolled back already.
      if (this.sqlite.inTransaction) this.execute(undo);
      throw error;
    }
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
