import type { AttributeSchema, QuantityAttribute } from '../../src/analysis/attributes.ts';
import { LINKS } from '../../src/analysis/heads.ts';
import type { Product } from '../../src/analysis/product.ts';
import type { TermUse } from '../../src/analysis/vocabulary.ts';
import { writeArray } from '../../src/store/arrays.ts';
import { writeMeta } from '../../src/store/format.ts';
import type { Database } from '../../src/store/sqlite.ts';
import type { Column } from '../analysis/columns.ts';
import details from '../analysis/data/details.json';
import type { Summary } from '../analysis/readings.ts';

/** Sellers put in the title what shoppers choose by. */
const ADVERTISED_SHARE = 0.02;
const SHARED = { columns: 3, byShare: 0.7 };
/** In a shop of one kind of goods, one noun heads this share of the titles, or else they are model names and no noun heads many. */
const HEAD_SHARE = { dominant: 0.4, scattered: 0.08 };
const FILED_BY_KIND = 0.3;
const CONTENTS = new RegExp(details.contents, 'i');
const CHOSEN_BY = new RegExp(details.chosenBy);

function tellingChoices(products: readonly Product[], columns: ReadonlyMap<string, Column>): string[] {
  const counts = new Map<string, { filled: number; advertised: number }>();
  const options = new Set<string>();
  for (const { title, details: cells, variants = [] } of products) {
    const lower = title.toLowerCase();
    for (const header in cells) {
      const count = counts.get(header) ?? counts.set(header, { filled: 0, advertised: 0 }).get(header)!;
      count.filled++;
      if (cells[header].length > 2 && lower.includes(cells[header].toLowerCase())) count.advertised++;
    }
    for (const variant of variants) for (const header in variant.options) options.add(header);
  }
  return Array.from(columns).flatMap(([header, { is, name }]) => {
    const { filled = 0, advertised = 0 } = counts.get(header) ?? {};
    const isTelling = options.has(header) || CHOSEN_BY.test(name) || advertised > ADVERTISED_SHARE * filled;
    return is === 'choice' && isTelling && !LINKS.has(name.split(' ').at(-1)!) ? [name] : [];
  });
}

function isOfOneKind(
  products: readonly Product[],
  columns: ReadonlyMap<string, Column>,
  uses: readonly TermUse[],
): boolean {
  const shareOf = (holds: (product: Product) => boolean) => products.filter(holds).length / products.length;
  const shared = [...columns].filter(
    ([header]) => shareOf((product) => header in product.details) >= SHARED.byShare,
  );
  if (shared.length < SHARED.columns || shared.every(([, { is }]) => is === 'choice')) return false;
  const [first = 0, second = 0] = uses.map(({ heads }) => heads / products.length).sort((a, b) => b - a);
  const isFiledByKind = ({ title, categories }: Product) =>
    categories.some((name) => title.toLowerCase().includes(name.toLowerCase().replace(/e?s$/, '')));
  if (first >= HEAD_SHARE.dominant) return second < first / 2;
  return second < HEAD_SHARE.scattered && shareOf(isFiledByKind) < FILED_BY_KIND;
}

function listsContents({ details: cells, features, description }: Product): boolean {
  return [...Object.keys(cells).map((header) => `${header}:`), ...features, ...description].some((text) =>
    CONTENTS.test(text),
  );
}

/** Stores the one description of the shop's attributes. */
export function writeAttributes(
  database: Database,
  products: readonly Product[],
  found: {
    columns: ReadonlyMap<string, Column>;
    uses: readonly TermUse[];
    summaries: readonly Summary[];
    quantities: QuantityAttribute[];
  },
): void {
  const { columns, uses, summaries, quantities } = found;
  const packShare = summaries.filter(({ inPack }) => inPack).length / products.length;
  const schema: AttributeSchema = {
    quantities,
    flags: [...new Set([...columns.values()].flatMap(({ is, name }) => (is === 'flag' ? [name] : [])))],
    telling: tellingChoices(products, columns),
    isOfOneKind: packShare < 0.5 && isOfOneKind(products, columns, uses),
    packShare,
  };
  writeMeta(database, 'attributes', schema);
  const lists = (product: Product, row: number) =>
    Number((summaries[row].inPack && summaries[row].hasSubstance) || listsContents(product));
  writeArray(database, 'listsContents', Uint8Array.from(products, lists));
}
