import initSqlJs from 'sql.js/dist/sql-wasm.js';
import type { Database as SqlJsDatabase, Statement } from 'sql.js';

export type SqlValue = number | string | Uint8Array | null;

/** All that Winnow asks of SQLite, so that another build of it can take this one's place. */
export interface Database {
  /** Runs any number of statements that take no parameters. */
  exec(sql: string): void;
  run(sql: string, parameters?: SqlValue[]): void;
  /** Each BLOB comes in a buffer of its own. */
  rows<Row extends SqlValue[]>(sql: string, parameters?: SqlValue[]): Row[];
  export(): Uint8Array;
  close(): void;
}

/** Enough of a database to add rows to it. */
export type Writer = Pick<Database, 'run'>;

export interface Sqlite {
  /** Opens a file's bytes, which it keeps, or a new database in memory. */
  open(bytes?: Uint8Array): Database;
}

function adapt(database: SqlJsDatabase): Database {
  const statements = new Map<string, Statement>();
  const prepared = (sql: string): Statement => {
    const statement = statements.get(sql) ?? database.prepare(sql);
    statements.set(sql, statement);
    return statement;
  };
  return {
    exec: (sql) => void database.exec(sql),
    run: (sql, parameters = []) => void prepared(sql).run(parameters),
    rows<Row extends SqlValue[]>(sql: string, parameters: SqlValue[] = []) {
      const statement = prepared(sql);
      const rows: Row[] = [];
      try {
        statement.bind(parameters);
        while (statement.step()) rows.push(statement.get() as Row);
      } finally {
        statement.reset();
      }
      return rows;
    },
    export() {
      // sql.js frees every statement when it exports.
      statements.clear();
      return database.export();
    },
    close: () => database.close(),
  };
}

/** In a browser, pass the way to start the WASM. Node finds it by itself. */
export async function loadSqlite(instantiateWasm?: EmscriptenModule['instantiateWasm']): Promise<Sqlite> {
  const SQL = await initSqlJs({ instantiateWasm });
  return { open: (bytes) => adapt(new SQL.Database(bytes)) };
}
