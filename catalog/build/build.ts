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
import { readTitles } from '../analysis/title-heads.ts';
import { withChecksum } from '../checksum.ts';
import { writeAttributes } from './attributes.ts';
import { FactWriter } from './facts.ts';
import { writeListings } from './listings.ts';
import { writeNames } from './names.ts';
import { writeOffers } from './offers.ts';
import { writeQuotes } from './quotes.ts';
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

const PASSES = 4;
const STEPS_PER_REPORT = 500;

function progressCounter(total: number, onProgress: BuildOptions['onProgress']): () => void {
  let steps = 0;
  return () => {
    if (++steps % STEPS_PER_REPORT === 0)
      onProgress?.(Math.min(total - 1, Math.floor(steps / PASSES)), total);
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

/** Makes a catalog file. The same products give the same bytes. */
export function buildCatalog(
  sqlite: Sqlite,
  source: readonly Product[],
  options: BuildOptions = {},
): Uint8Array {
  checkIds(source);
  const step = progressCounter(source.length, options.onProgress);
  const { packs = BUILD_PACKS } = options;
  const lexicon = createLexicon(packs);
  const columns = describeColumns(source);
  const analyser = createAnalyser(packs, source, columns);
  const facts = new FactWriter(source, analyser, lexicon, step);
  const sourceTitles = readTitles(source);
  const position = facts.clusteredOrder(sourceTitles);
  const inOrder = <T>(list: readonly T[]) => Array.from(position, (at) => list[at]);
  const [products, titles, summaries] = [inOrder(source), inOrder(sourceTitles), inOrder(facts.summaries)];
  const settings: CatalogSettings = {
    analyserVersion: ANALYSER_VERSION,
    productCount: products.length,
    currency: options.currency ?? 'USD',
    demo: options.demo ?? false,
    synonyms: { ...options.synonyms },
    ...(Object.keys(options.owner ?? {}).length > 0 && { owner: options.owner }),
  };
  const database = sqlite.open();
  try {
    database.exec(`PRAGMA application_id = ${APPLICATION_ID}; PRAGMA user_version = ${CATALOG_FORMAT_VERSION};
      PRAGMA journal_mode = OFF; PRAGMA temp_store = MEMORY; PRAGMA cache_size = -64000; ${SCHEMA} BEGIN`);
    writeMeta(database, 'settings', settings);
    const concepts = facts.write(database, position);
    writeTitledBrands(
      database,
      products,
      titles,
      concepts.filter(({ attribute }) => attribute === 'brand'),
    );
    writeOffers(database, products, settings.currency);
    writeNames(database, products);
    writeListings(database, products, position, step);
    const coarse = writeQuotes(database, products, step);
    const own = products.map(analyser.ownText);
    const uses = writeTextIndex(database, own, titles, columns, coarse, step);
    writeAttributes(database, own, { columns, uses, summaries, lexicon });
    database.exec('COMMIT; VACUUM');
    options.onProgress?.(products.length, products.length);
    return withChecksum(database.export());
  } finally {
    database.close();
  }
}
