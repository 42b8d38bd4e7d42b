import type { Offer, Product } from '../../src/analysis/product.ts';
import wooColumns from './data/woocommerce-columns.json';
import type { Job } from './job.ts';
import { textIn } from './table/columns.ts';
import { dictionaryOf, pairPartOf, type Guess } from './table/dictionary.ts';
import { ListingReader, publicValues, UNPUBLISHED, type Named } from './table/listings.ts';
import { cellText, type Row, type Table } from './table/table.ts';
import { linkInShop, pathSegment } from './values/address.ts';
import { splitAtCommas, splitPath } from './values/lists.ts';
import { readStock, readTruth } from './values/states.ts';
import { cheapestOffer, foldVariants, variantOf } from './variants.ts';

const dictionary = dictionaryOf(wooColumns);
const TYPE_COLUMN = /^(?:type|typ|tipo)$/i;
const PRODUCT_TYPE = /\b(?:simple|variable|variation|grouped|external)\b/i;
/** Page builders leave these in a description: `[vc_row]`, `[/caption]`, `[gallery ids="1,2"]`. */
const SHORTCODE = /\[(?:\/[a-z][\w-]*|[a-z]+_[\w-]+|[a-z][\w-]* [\w-]+=[^[\]]*)\]|\[[a-z]+_[\w-]+ [^[\]]*\]/g;

export function isWooCommerce({ names, rows }: Table): boolean {
  const type = names.findIndex((name) => TYPE_COLUMN.test(name));
  const fields = new Set(names.map((name) => dictionary(name)?.field));
  const typed = rows.slice(0, 50).some(({ cells }) => PRODUCT_TYPE.test(cellText(cells[type])));
  return (
    typed &&
    fields.has('title') &&
    fields.has('price') &&
    !names.some((name) => /^(?:permalink|images\.src)$/.test(name))
  );
}

const guess = (name: string): Guess | undefined =>
  pairPartOf(name) || /global$/.test(name) ? { field: 'option', rank: 0 } : dictionary(name);

const unescape = (text: string) =>
  text.replace(/\\\\n|(?:\\r)?\\n/g, (found) => (found === '\\\\n' ? '\\n' : '\n')).replace(SHORTCODE, ' ');

class WooCommerceExport {
  readonly #listings: ListingReader;
  readonly #rows: Row[];
  /** By SKU and by `id:N`, the two ways in which one row names another. */
  readonly #named = new Map<string, Row>();
  readonly #column;

  constructor(table: Table, job: Job) {
    this.#listings = new ListingReader(table, table.names.map(guess), job);
    this.#rows = table.rows;
    const { columns } = this.#listings;
    const type = columns.named(TYPE_COLUMN);
    const members = columns.named(/grou?p|grupad/);
    const backorders = columns.named(/^backorders/);
    const parent = columns.of('group').find((column) => column !== type && column !== members);
    this.#column = {
      type,
      members,
      parent,
      backorders,
      stock: columns.of('stock').filter((column) => column !== backorders),
    };
    for (const row of table.rows.filter((one) => !this.#is('variation', one)).reverse()) {
      const [id, sku] = [this.#listings.code(row, 'id'), this.#listings.code(row, 'sku')];
      for (const name of [id, id && `id:${id}`, sku].filter(Boolean)) this.#named.set(name, row);
    }
  }

  read(): void {
    const { report, keep } = this.#listings.job;
    const variations = new Map<Row, Row[]>();
    const products = this.#rows.filter((row) => {
      const title = this.#listings.title(row);
      const isVariation = this.#is('variation', row);
      const parent = isVariation
        ? this.#named.get(textIn(row, this.#column.parent).replace(/^'/, ''))
        : undefined;
      if (isVariation && !parent)
        report.leaveOut(row.at, 'a variation whose parent is not in the file', title);
      else if ([row, parent].some((one) => one && this.#listings.isUnpublished(one)))
        report.leaveOut(row.at, UNPUBLISHED, title);
      else if (!this.#listings.title(parent ?? row)) report.leaveOut(row.at, 'no title');
      else if (!parent) return true;
      else if (!variations.get(parent)?.push(row)) variations.set(parent, [row]);
      return false;
    });
    for (const row of products) keep(this.#product(row, variations), row.at);
  }

  #is(type: string, row: Row): boolean {
    return textIn(row, this.#column.type).toLowerCase().includes(type);
  }

  #offer(row: Row): Offer {
    const { stock, backorders } = this.#column;
    const allowed = textIn(row, backorders);
    const states = stock.map((column) => readStock(textIn(row, column)));
    // "In stock?" comes first, and already allows for backorders. A bare count does not.
    const oversells = /^notify$/i.test(allowed) || readTruth(allowed);
    return this.#listings.offers.read(
      row,
      () => states[0] ?? (oversells || states.find((state) => state !== undefined)),
    );
  }

  #attributes(row: Row, shownOnly = false): Named[] {
    return this.#listings.pairs
      .filter(({ visible }) => !shownOnly || readTruth(textIn(row, visible)) !== false)
      .map(({ name, value }): Named => [textIn(row, name), splitAtCommas(textIn(row, value)).join(', ')]);
  }

  #links(row: Row, page?: string): Pick<Offer, 'url' | 'cart'> {
    const slug = (text: string) => text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '-');
    const { columns, job } = this.#listings;
    const attributes = this.#attributes(row);
    const query = attributes.flatMap(([name, value], at): Named[] => {
      const isGlobal = readTruth(textIn(row, columns.named(new RegExp(`${at + 1}global$`))));
      if (!value) return [];
      return [isGlobal ? [`attribute_pa_${slug(name)}`, slug(value)] : [`attribute_${slug(name)}`, value]];
    });
    const [id, shop] = [this.#listings.code(row, 'id'), job.settings.shopUrl];
    const isSettled = !page || attributes.every(([name, value]) => value || !name);
    return {
      ...(page?.includes('?p=') && { url: `${page}&${new URLSearchParams(query)}` }),
      ...(id && shop && isSettled && { cart: { platform: 'woocommerce', shop, id } }),
    };
  }

  #product(row: Row, variations: Map<Row, Row[]>): Product {
    const listings = this.#listings;
    const own = variations.get(row) ?? [];
    const product = listings.product([row, ...own], unescape);
    Object.assign(product, listings.codes(row));
    const id = listings.code(row, 'id');
    product.parent_asin = id || listings.code(row, 'sku');
    const url =
      product.url ??
      linkInShop(
        id ? `/?p=${pathSegment(id)}` : `/?s=${pathSegment(product.title)}&post_type=product`,
        listings.job,
      );
    if (url) product.url = url;
    if (this.#is('simple', row)) Object.assign(product, this.#links(row));

    const paths = splitAtCommas(listings.columns.text(row, 'category'))
      .map(splitPath)
      .sort((a, b) => b.length - a.length);
    product.categories = paths[0] ?? [];
    const otherLevels = paths.flat().filter((level) => !product.categories.includes(level));

    const choices = new Map(this.#attributes(row));
    const variants = own.map((variation) => {
      // A variation that leaves an attribute blank comes in all of its parent's values.
      const options = this.#attributes(variation).map(([name, value]): Named => [
        name,
        value || (choices.get(name) ?? ''),
      ]);
      return variantOf(
        { ...this.#offer(variation), ...listings.codes(variation), ...this.#links(variation, url) },
        publicValues(options),
        listings.code(variation, 'sku'),
        listings.image([variation]),
      );
    });
    product.details = publicValues([
      ...this.#attributes(row, true).filter(
        ([name]) => !variants.some(({ options }) => Object.hasOwn(options, name)),
      ),
      ...listings.details([row]).map(([name, value]): Named => [name, value.replaceAll('\\,', ',')]),
      ...otherLevels.map((level): Named => ['Also In', level]),
    ]);
    if (variants.length > 0) {
      const { price, sale } = this.#offer(row);
      for (const variant of variants)
        if (variant.price === null) Object.assign(variant, { price }, sale && { sale });
      return foldVariants(product, variants);
    }
    const members = [...new Set(splitAtCommas(textIn(row, this.#column.members)))].flatMap(
      (name) => this.#named.get(name) ?? [],
    );
    const offers = members
      .filter((member) => !listings.isUnpublished(member))
      .flatMap((member) => variations.get(member) ?? member);
    return Object.assign(
      product,
      offers.length > 0 ? cheapestOffer(offers.map((member) => this.#offer(member))) : this.#offer(row),
    );
  }
}

export function readWooCommerce(table: Table, job: Job): void {
  new WooCommerceExport(table, job).read();
}
