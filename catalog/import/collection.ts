import type { Product } from '../../src/analysis/product.ts';
import { formatCount } from '../../src/common/format.ts';
import { checkProductCount, LIMITS } from './limits.ts';
import type { FileReport } from './report.ts';

const content = (product: Product) => JSON.stringify(product);

/** The products of all the files, without repeats. */
export class Collection {
  readonly products: Product[] = [];
  /** The place of the first product under each id, or under each title where it has no id. */
  readonly #first = new Map<string, number>();

  add(product: Product, at: number, report: FileReport): void {
    const { parent_asin: id, title, variants = [] } = product;
    if (variants.length > LIMITS.variants)
      return report.leaveOut(at, `more than the limit of ${formatCount(LIMITS.variants)} variants`, title);
    const key = id ? `id ${id}` : `title ${title}`;
    const holder = this.#first.get(key);
    if (holder !== undefined && this.#repeats(product, holder, report))
      return report.leaveOut(at, 'duplicate of an earlier id', id || title);
    if (holder === undefined) this.#first.set(key, this.products.length);
    else if (id) report.warn(at, 'duplicate id on a different product, so each has a new id', id);
    checkProductCount(this.products.push(product));
    report.kept++;
  }

  #repeats(product: Product, holder: number, report: FileReport): boolean {
    if (report.format === 'contest') return true;
    const earlier = this.products[holder];
    const inEarlierFile = holder < this.products.length - report.kept;
    if (!product.parent_asin) return inEarlierFile && content(earlier) === content(product);
    return inEarlierFile ? earlier.title === product.title : content(earlier) === content(product);
  }
}
