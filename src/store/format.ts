import type { Reliability } from '../analysis/concept.ts';
import type { OwnerSay } from '../analysis/owner.ts';
import type { Database, Writer } from './sqlite.ts';

/** "Wnnw", in the SQLite header. */
export const APPLICATION_ID = 0x576e6e77;
/**
 * Kept as SQLite's `user_version`. Whatever else changes, the settings in `meta` and all that `readProducts` reads stay
 * readable, so that any file can be re-indexed.
 */
export const CATALOG_FORMAT_VERSION = 2;
export const TEXT_COLUMNS = ['title', 'category', 'features', 'details', 'store', 'description'] as const;
export type TextColumn = (typeof TEXT_COLUMNS)[number];

// A product's row is its place in every table and array. Rows are clustered by type, so that a search can be scoped by range.
// Tables lie in the file in this order, which is also that of a download: what a search reads comes before whole listings.
export const SCHEMA = `
  CREATE TABLE meta (key TEXT PRIMARY KEY, json TEXT NOT NULL);
  CREATE TABLE arrays (name TEXT PRIMARY KEY, width INTEGER NOT NULL, size INTEGER NOT NULL, data BLOB NOT NULL);
  CREATE TABLE listings (row INTEGER PRIMARY KEY, id TEXT NOT NULL, title TEXT NOT NULL, brand TEXT, currency TEXT, image TEXT, url TEXT);
  CREATE TABLE terms (term TEXT PRIMARY KEY, products INTEGER, titles INTEGER, heads INTEGER) WITHOUT ROWID;
  CREATE VIRTUAL TABLE search USING fts5(${TEXT_COLUMNS.join(', ')}, scope, content='', tokenize="ascii tokenchars '.+#'");
  CREATE TABLE blocks (id INTEGER PRIMARY KEY, products BLOB NOT NULL);
  CREATE TABLE daily_blocks (id INTEGER PRIMARY KEY, offers BLOB NOT NULL);
  CREATE TABLE daily_arrays (name TEXT PRIMARY KEY, width INTEGER NOT NULL, size INTEGER NOT NULL, data BLOB NOT NULL);
  CREATE TABLE price_steps (since REAL, offer INTEGER, price REAL, regular REAL, PRIMARY KEY (since, offer)) WITHOUT ROWID;
`;

export interface CatalogSettings {
  analyserVersion: number;
  productCount: number;
  currency: string;
  demo: boolean;
  synonyms: Record<string, string>;
  owner?: OwnerSay;
}

export function writeMeta(database: Writer, key: string, value: unknown): void {
  database.run('INSERT INTO meta VALUES (?, ?)', [key, JSON.stringify(value)]);
}

export function readMeta<T>(database: Database, key: string): T | undefined {
  const [row] = database.rows<[string]>('SELECT json FROM meta WHERE key = ?', [key]);
  return row && (JSON.parse(row[0]) as T);
}

/** The token in the `scope` column for a coarse category. The normaliser never gives its first character. */
export function scopeToken(coarseCategory: number | '*'): string {
  return `§${coarseCategory}`;
}

export const FACT_BITS = 3;
export const FACT_DENIED = 4;
export const FACT_RELIABILITY = 3;
export const FACT_FLAGS = FACT_DENIED | FACT_RELIABILITY;

/** A concept's id, with how reliable the fact is and whether it is a denial, in one number. */
export function packFact(id: number, reliability: Reliability, denied: boolean): number {
  return (id << FACT_BITS) | (denied ? FACT_DENIED : 0) | reliability;
}
