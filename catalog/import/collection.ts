import { formatCount } from '../../src/common/format.ts';
import type { Product } from '../../src/analysis/product.ts';
import { checkProductCount, LIMITS } from './limits.ts';
import type { FileReport } from './report.ts';

const MAX_MADE_ID_LENGTH = 60;

function idFromTitle(title: string): string {
  const words = title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ['product'];
  return [...words.join('-')].slice(0, MAX_MADE_ID_LENGTH).join('');
}

const content = (product: Product) => JSON.stringify({ ...product, parent_asin: '' });

/** The products of all the files, each under an id of its own. */
export class Collection {
  readonly products: Product[] = [];
  readonly #indexOf = new Map<string, number>();
  readonly #lastSuffix = new Map<string, number>();

  /** A product without an id gets one from its title, so that it keeps it when rows are added or moved. */
  add(product: Product, at: number, report: FileReport): void {
    if ((product.variants?.length ?? 0) > LIMITS.variants) {
      return report.leaveOut(
        at,
        `more than the limit of ${formatCount(LIMITS.variants)} variants`,
        product.title,
      );
    }
    const given = product.parent_asin;
    const id = given || idFromTitle(product.title);
    const holder = this.#indexOf.get(id);
    if (holder !== undefined && this.#repeats(product, holder, report)) {
      return report.leaveOut(at, 'duplicate of an earlier id', id);
    }
    if (holder !== undefined && given)
      report.warn(at, 'duplicate id on a different product, kept under a new id', id);
    checkProductCount(this.products.length + 1);
    product.parent_asin = holder === undefined ? id : this.#freeId(id);
    this.#indexOf.set(product.parent_asin, this.products.push(product) - 1);
    report.kept++;
  }

  #repeats(product: Product, holder: number, report: FileReport): boolean {
    if (report.format === 'contest') return true;
    const earlier = this.products[holder];
    const inEarlierFile = holder < this.products.length - report.kept;
    if (!product.parent_asin) return inEarlierFile && content(earlier) === content(product);
    return inEarlierFile ? earlier.title === product.title : content(earlier) === content(product);
  }

  #freeId(id: string): string {
    let suffix = (this.#lastSuffix.get(id) ?? 1) + 1;
    while (this.#indexOf.has(`${id}-${suffix}`)) suffix++;
    this.#lastSuffix.set(id, suffix);
    return `${id}-${suffix}`;
  }
}
