// The part of a build that a second thread can do. It takes and gives plain data, and touches no database.
import { createLexicon } from '../../src/analysis/lexicon/lexicon.ts';
import type { Product } from '../../src/analysis/product.ts';
import { BUILD_PACKS } from '../../src/build-plugins.ts';
import type { Writer } from '../../src/store/sqlite.ts';
import { createAnalyser } from '../analysis/analyse.ts';
import { readListings } from '../analysis/readings.ts';
import { writeListings } from './listings.ts';
import { writeNames } from './names.ts';
import { writeOffers } from './offers.ts';
import { writeQuotes } from './quotes.ts';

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
  writeQuotes(writer, products);
  return statements;
}

let source: Product[] = [];

const TASKS = {
  start: () => {},
  /** The products come as batches of JSON, which crosses threads in half the time of objects. */
  read(batches: string[], from: number) {
    source = batches.flatMap((batch) => JSON.parse(batch) as Product[]);
    return readListings(source.slice(from), createAnalyser(BUILD_PACKS, source), createLexicon(BUILD_PACKS));
  },
  store: (position: Uint32Array, currency: string) => storingStatements(source, position, currency),
};

type Tasks = typeof TASKS;
export type Task = { [Name in keyof Tasks]: [Name, ...Parameters<Tasks[Name]>] }[keyof Tasks];

/** What the second thread answers to a message. */
export const perform = ([name, ...parameters]: Task): unknown =>
  Reflect.apply(TASKS[name], TASKS, parameters);
