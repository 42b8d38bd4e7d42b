// The part of a build that a second thread can do. It takes and gives plain data, and touches no database.
import { createLexicon } from '../../src/analysis/lexicon/lexicon.ts';
import type { Pack } from '../../src/analysis/pack.ts';
import type { Product } from '../../src/analysis/product.ts';
import { BUILD_PACKS } from '../../src/build-plugins.ts';
import { lazy } from '../../src/common/lazy.ts';
import type { Writer } from '../../src/store/sqlite.ts';
import { createAnalyser } from '../analysis/analyse.ts';
import type { Column } from '../analysis/columns.ts';
import { readListings } from '../analysis/readings.ts';
import { writeListings } from './listings.ts';
import { writeNames } from './names.ts';
import { writeOffers } from './offers.ts';

export type Statement = Parameters<Writer['run']>;

/** The statements that store the products as they were imported, in the order of `position`. */
export function storingStatements(
  source: readonly Product[],
  position: Uint32Array,
  currency: string,
): Statement[] {
  const statements: Statement[] = [];
  const writer: Writer = { run: (...statement) => void statements.push(statement) };
  const products = Array.from(position, (at) => source[at]);
  writeOffers(writer, products, currency);
  writeNames(writer, products);
  writeListings(writer, products, position);
  return statements;
}

/** Reads stretches of an export's listings. */
export function listingReader(
  source: readonly Product[],
  packs: readonly Pack[],
  columns?: ReadonlyMap<string, Column>,
) {
  const [analyser, lexicon] = [createAnalyser(packs, source, columns), createLexicon(packs)];
  return (from: number, to: number) => readListings(source.slice(from, to), analyser, lexicon);
}

const source: Product[] = [];
const reader = lazy(() => listingReader(source, BUILD_PACKS));

const TASKS = {
  start: () => {},
  /** The products come as batches of JSON, which crosses threads in half the time of objects. */
  load: (batch: string) => void source.push(...(JSON.parse(batch) as Product[])),
  read: (from: number, to: number) => reader()(from, to),
  store: (position: Uint32Array, currency: string) => storingStatements(source, position, currency),
};

type Tasks = typeof TASKS;
export type Task = { [Name in keyof Tasks]: [Name, ...Parameters<Tasks[Name]>] }[keyof Tasks];

/** What the second thread answers to a message. */
export const perform = ([name, ...parameters]: Task): unknown =>
  Reflect.apply(TASKS[name], TASKS, parameters);
