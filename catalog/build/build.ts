import { createAnalyser } from '../analysis/analyse.ts';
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
import type { Product } from '../../src/analysis/product.ts';
import { ANALYSER_VERSION } from '../analysis/version.ts';
import { describeColumns } from '../analysis/columns.ts';
import { readListings, type Readings } from '../analysis/readings.ts';
import { readTitles } from '../analysis/title-heads.ts';
import { withChecksum } from '../checksum.ts';
import { writeAttributes } from './attributes.ts';
import { clusteredOrder, writeFacts } from './facts.ts';
import { storingStatements, type Statement, type Task } from './helper.ts';
import { writeCoarseCategories } from './quotes.ts';
import { writeTextIndex } from './text-index.ts';
import { writeTitledBrands } from './titles.ts';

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

const STEPS_PER_REPORT = 250;
const LEAST_FOR_HELPER = 10_000;
/** Of the listings to read. Both threads then finish together, as this one reads all the titles too. */
const OWN_SHARE = 0.46;
const BATCH = 5000;

function progressCounter(
  stepCount: number,
  total: number,
  onProgress: BuildOptions['onProgress'],
): () => void {
  let steps = 0;
  return () => {
    if (++steps % STEPS_PER_REPORT === 0) onProgress?.(Math.floor(((total - 1) * steps) / stepCount), total);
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

/** A second thread that answers each task with `perform`. */
export interface Helper {
  ask(...task: Task): Promise<unknown>;
  stop(): void;
}

function batchesOf(products: readonly Product[]): string[] {
  return Array.from({ length: Math.ceil(products.length / BATCH) }, (_, at) =>
    JSON.stringify(products.slice(at * BATCH, (at + 1) * BATCH)),
  );
}

/** The build. It yields only to wait for a helper, so without one it runs to its end at once. */
function* building(
  sqlite: Sqlite,
  source: readonly Product[],
  options: BuildOptions,
  helper?: Helper,
): Generator<Promise<unknown>, Uint8Array> {
  checkIds(source);
  const { packs = BUILD_PACKS, currency = 'USD' } = options;
  const ownCount = helper ? Math.floor(OWN_SHARE * source.length) : source.length;
  const step = progressCounter(ownCount + source.length, source.length, options.onProgress);
  const reading = helper?.ask('read', batchesOf(source), ownCount);
  const lexicon = createLexicon(packs);
  const columns = describeColumns(source);
  const analyser = createAnalyser(packs, source, columns);
  const parts = [readListings(source.slice(0, ownCount), analyser, lexicon, step)];
  const sourceTitles = readTitles(source);
  if (reading) parts.push((yield reading) as Readings);

  const sourceSummaries = parts.flatMap((part) => part.summaries);
  const position = clusteredOrder(sourceSummaries, sourceTitles);
  const storing = helper?.ask('store', position, currency);
  const inOrder = <T>(list: readonly T[]) => Array.from(position, (at) => list[at]);
  const [products, titles, summaries] = [inOrder(source), inOrder(sourceTitles), inOrder(sourceSummaries)];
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
    const own = products.map((product, row) => analyser.ownText(product, summaries[row].strayTags));
    const uses = writeTextIndex(
      database,
      own,
      titles,
      columns,
      writeCoarseCategories(database, products),
      step,
    );
    writeAttributes(database, own, { columns, uses, summaries, lexicon });
    const statements = storing
      ? ((yield storing) as Statement[])
      : storingStatements(source, position, currency);
    for (const statement of statements) database.run(...statement);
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
