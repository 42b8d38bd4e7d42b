import { createLexicon } from '../../src/analysis/lexicon/lexicon.ts';
import type { OwnerSay } from '../../src/analysis/owner.ts';
import type { Pack } from '../../src/analysis/pack.ts';
import { BUILD_PACKS } from '../../src/build-plugins.ts';
import {
  APPLICATION_ID,
  CATALOG_FORMAT_VERSION,
  SCHEMA,
  writeMeta,
  type CatalogSettings,
} from '../../src/store/format.ts';
import type { Sqlite } from '../../src/store/sqlite.ts';
import { WinnowError } from '../../src/common/errors.ts';
import { lazy } from '../../src/common/lazy.ts';
import type { Product } from '../../src/analysis/product.ts';
import { ANALYSER_VERSION } from '../analysis/version.ts';
import type { Readings } from '../analysis/readings.ts';
import { withChecksum } from '../checksum.ts';
import { writeAttributes } from './attributes.ts';
import { draftCatalog } from './draft.ts';
import { clusteredOrder, writeFacts } from './facts.ts';
import { listingReader, storingStatements, type Statement, type Task } from './helper.ts';
import { writeQuantities } from './quantities.ts';
import { writeCoarseCategories } from './quotes.ts';
import { writeTextIndex } from './text-index.ts';
import { writeSpellings } from './texts.ts';
import { writeTitledBrands, writeTitles } from './titles.ts';

export interface BuildOptions {
  /** ISO 4217. */
  currency?: string;
  synonyms?: Readonly<Record<string, string>>;
  demo?: boolean;
  owner?: OwnerSay;
  /** By default, those of `src/plugins.ts`. */
  packs?: readonly Pack[];
  /** `done` counts up to `total`, the number of products. */
  onProgress?: (done: number, total: number) => void;
}

const LEAST_FOR_HELPER = 10_000;
const BATCH = 2500;
/** Each stage's share of a product's time. The rest goes on storing it, which reports nothing until it ends. */
const WORK = { text: 0.3, facts: 0.4, index: 0.15 };
const PRODUCTS_PER_REPORT = 100;

function progressCounter(total: number, onProgress: BuildOptions['onProgress']): (work: number) => void {
  let [done, reported] = [0, 0];
  return (work) => {
    done += work;
    if (done >= reported + PRODUCTS_PER_REPORT) onProgress?.((reported = Math.floor(done)), total);
  };
}

function checkIds(products: readonly Product[]): void {
  if (!products.length) throw new WinnowError('There are no products to make a catalog of.');
  const ids = new Set<string>();
  for (const { parent_asin: id } of products) {
    if (ids.has(id))
      throw new WinnowError(`Two products have the id ${JSON.stringify(id)}. Give each its own.`);
    ids.add(id);
  }
}

/** A second thread that answers each task with `perform`, in the order in which they were asked. */
export interface Helper {
  ask(...task: Task): Promise<unknown>;
  stop(): void;
}

/** Where each batch of products starts and ends. */
const batchesIn = ({ length }: readonly Product[]): [from: number, to: number][] =>
  Array.from({ length: Math.ceil(length / BATCH) }, (_, at) => [
    at * BATCH,
    Math.min(length, (at + 1) * BATCH),
  ]);

/**
 * The build. The facts decide the order of the rows, so a helper reads those while this thread does what needs no order.
 * It yields only to wait for a helper, and without one runs to its end at once.
 */
function* building(
  sqlite: Sqlite,
  source: readonly Product[],
  options: BuildOptions,
  helper?: Helper,
): Generator<Promise<unknown>, Uint8Array> {
  checkIds(source);
  const { packs = BUILD_PACKS, currency = 'USD' } = options;
  const step = progressCounter(source.length, options.onProgress);
  const batches = batchesIn(source);
  const loading =
    helper && Promise.all(batches.map((batch) => helper.ask('load', JSON.stringify(source.slice(...batch)))));
  const reading = helper && batches.map((batch) => helper.ask('read', ...batch));
  // A failure is met when its answer is waited for.
  void Promise.allSettled([loading, ...(reading ?? [])]);

  const lexicon = createLexicon(packs);
  const draft = draftCatalog(source, lexicon, () => step(WORK.text));
  if (loading) yield loading;
  const reader = lazy(() => listingReader(source, packs, draft.columns));
  const parts: Readings[] = [];
  for (const [at, [from, to]] of batches.entries()) {
    parts.push(reading ? ((yield reading[at]) as Readings) : reader()(from, to));
    step(WORK.facts * (to - from));
  }
  const sourceSummaries = parts.flatMap((part) => part.summaries);
  const position = clusteredOrder(sourceSummaries, draft.titles);
  const storing = helper?.ask('store', position, currency);
  const inOrder = <T>(list: readonly T[]) => Array.from(position, (at) => list[at]);
  const [products, titles, summaries] = [inOrder(source), inOrder(draft.titles), inOrder(sourceSummaries)];
  const texts = Array.from(position, (at) => draft.textOf(at, sourceSummaries[at].strayTags));
  const settings: CatalogSettings = {
    analyserVersion: ANALYSER_VERSION,
    productCount: products.length,
    currency,
    demo: options.demo ?? false,
    synonyms: { ...options.synonyms },
    ...(Object.keys(options.owner ?? {}).length > 0 && { owner: options.owner }),
  };
  const database = sqlite.open();
  try {
    database.exec(`PRAGMA application_id = ${APPLICATION_ID}; PRAGMA user_version = ${CATALOG_FORMAT_VERSION};
      PRAGMA journal_mode = OFF; PRAGMA cache_size = -64000; ${SCHEMA} BEGIN`);
    writeMeta(database, 'settings', settings);
    const brands = writeFacts(database, parts, position).filter(({ attribute }) => attribute === 'brand');
    writeTitledBrands(database, products, titles, brands);
    const coarse = writeCoarseCategories(database, products);
    const uses = writeTextIndex(database, texts, titles, coarse, () => step(WORK.index));
    writeSpellings(database, draft.words);
    writeTitles(database, products, titles, new Uint16Array(texts.map(({ length }) => length)));
    writeAttributes(database, inOrder(draft.own), {
      columns: draft.columns,
      uses,
      summaries,
      quantities: writeQuantities(database, draft.quantities, source, position, lexicon),
    });
    const statements = storing
      ? ((yield storing) as Statement[])
      : storingStatements(source, position, currency);
    for (const statement of statements) database.run(...statement);
    draft.quotes.write(database, position);
    database.exec('COMMIT; VACUUM');
    options.onProgress?.(products.length, products.length);
    return withChecksum(database.export());
  } finally {
    database.close();
  }
}

/** Makes a catalog file. The same products give the same bytes. */
export function buildCatalog(
  sqlite: Sqlite,
  source: readonly Product[],
  options: BuildOptions = {},
): Uint8Array {
  return building(sqlite, source, options).next().value as Uint8Array;
}

/** The same bytes, made with a second thread where the catalog is large enough to repay starting one. */
export async function buildWithHelper(
  sqlite: Sqlite,
  source: readonly Product[],
  options: Omit<BuildOptions, 'packs'>,
  startHelper: () => Helper | undefined,
  least = LEAST_FOR_HELPER,
): Promise<Uint8Array> {
  const helper = source.length >= least ? startHelper() : undefined;
  const steps = building(sqlite, source, options, helper);
  try {
    // A browser loads a worker's script only while the thread that started it is idle.
    await helper?.ask('start');
    let next = steps.next();
    while (!next.done) next = steps.next(await next.value);
    return next.value;
  } finally {
    helper?.stop();
    steps.return(new Uint8Array());
  }
}
