import { openDB, type DBSchema, type IDBPDatabase, type IDBPTransaction, type StoreNames } from 'idb';

type Stores<Schema extends DBSchema> = StoreNames<Schema>[];
export type Writing<Schema extends DBSchema> = IDBPTransaction<Schema, Stores<Schema>, 'readwrite'>;
export type Reading<Schema extends DBSchema> = IDBPTransaction<Schema, Stores<Schema>, 'readonly'>;

/** An IndexedDB database that is opened when needed, and again after the browser has closed or cleared it. */
export class Database<Schema extends DBSchema> {
  readonly #name: string;
  readonly #migrations: ((database: IDBPDatabase<Schema>) => void)[];
  readonly #lossListeners: (() => void)[] = [];
  #connection: Promise<IDBPDatabase<Schema>> | null = null;

  /** The database's version is the number of its migrations. */
  constructor(name: string, migrations: ((database: IDBPDatabase<Schema>) => void)[]) {
    this.#name = name;
    this.#migrations = migrations;
  }

  /** The listener is called when the database is taken away while in use. */
  onLoss(listener: () => void): void {
    this.#lossListeners.push(listener);
  }

  async read<Result>(work: (transaction: Reading<Schema>) => Promise<Result>): Promise<Result> {
    const database = await this.#open();
    const transaction = database.transaction([...database.objectStoreNames], 'readonly');
    return (await Promise.all([work(transaction), transaction.done]))[0];
  }

  /** All of the work is stored, or none of it. */
  async write<Result>(work: (transaction: Writing<Schema>) => Promise<Result>): Promise<Result> {
    const database = await this.#open();
    const transaction = database.transaction([...database.objectStoreNames], 'readwrite');
    const worked = work(transaction).catch((error: unknown) => {
      // Where a request failed, the transaction has ended already and knows the cause.
      if (transaction.error) throw transaction.error;
      transaction.abort();
      throw error;
    });
    return (await Promise.all([worked, transaction.done]))[0];
  }

  #open(): Promise<IDBPDatabase<Schema>> {
    return (this.#connection ??= this.#connect().catch((error: unknown) => {
      this.#connection = null;
      throw error;
    }));
  }

  async #connect(): Promise<IDBPDatabase<Schema>> {
    const database = await openDB<Schema>(this.#name, this.#migrations.length, {
      upgrade: (upgrading, from) => this.#migrations.slice(from).forEach((migrate) => migrate(upgrading)),
      blocking: (_version, wanted) => {
        database.close();
        if (wanted === null) this.#lose();
        else this.#connection = null;
      },
      terminated: () => this.#lose(),
    });
    return database;
  }

  #lose(): void {
    this.#connection = null;
    for (const listener of this.#lossListeners) listener();
  }
}
