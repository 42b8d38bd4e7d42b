import { buildCatalog } from '../../../../catalog/build/build.ts';
import type { Offer, Product } from '../../../analysis/product.ts';
import { addCatalogParts } from '../../../cli/site/catalog-parts.ts';
import { seededRandom } from '../../../common/random.ts';
import { loadSqlite } from '../../../store/sqlite.ts';
import type { Figures } from '../figures.ts';
import type { SiteTrial } from '../site-trial.ts';

const CHANGED_SHARE = 0.01;

function nextDay(products: readonly Product[]): Product[] {
  const random = seededRandom(1);
  const change = <Each extends Offer>(offer: Each): Each => ({
    ...offer,
    ...(offer.price !== null && random() < CHANGED_SHARE && { price: Math.round(offer.price * 90) / 100 }),
    ...(random() < CHANGED_SHARE && { inStock: offer.inStock === false }),
  });
  return products.map((product) => ({ ...change(product), variants: product.variants?.map(change) }));
}

/** The share of the catalog that a shopper downloads again after 1% of its prices and 1% of its stock changed. */
export async function measureUpdate({ workload: { products } }: SiteTrial): Promise<Figures> {
  const sqlite = await loadSqlite();
  const partsOf = async (day: Product[]) =>
    (await addCatalogParts(new Map(), sqlite, buildCatalog(sqlite, day), day.length)).parts;
  const [before, after] = [await partsOf(products), await partsOf(nextDay(products))];
  const bytesIn = (parts: typeof after) => parts.reduce((sum, { bytes }) => sum + bytes, 0);
  return { updateShare: bytesIn(after.filter(({ file }, at) => file !== before[at]?.file)) / bytesIn(after) };
}
