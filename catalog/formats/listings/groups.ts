import { checkProductCount } from '../../import/limits.ts';
import type { Entry } from './entry.ts';
import { statesStatus, whyUnpublished } from './status.ts';

/** The rows of one product. */
export interface Group {
  /** Left out, it is the head's id or SKU. */
  id?: string;
  /** It holds the product's own fields. It is a parent, or one of the variants. */
  head: Entry;
  variants: Entry[];
  /** Rows that add only a photo or a rule. */
  extras?: Entry[];
  /** The products that a set is made of. It costs what the cheapest does. */
  members?: Entry[];
}

/** Rows under their keys, in the order in which the keys first appear. A row with no key stands alone. */
export function gather(entries: Entry[], keyOf: (entry: Entry) => string | number | undefined): Entry[][] {
  const groups = new Map<unknown, Entry[]>();
  for (const entry of entries) {
    const key = keyOf(entry) || entry;
    if (!groups.get(key)?.push(entry)) checkProductCount(groups.set(key, [entry]).size);
  }
  return [...groups.values()];
}

/** Each row that starts a product, with the rows below it. */
export function runs(entries: Entry[], startsProduct: (entry: Entry) => boolean): Entry[][] {
  let count = 1;
  return gather(entries, (entry) => (count += Number(startsProduct(entry))));
}

/** Rows that are all variants. The first speaks for the product, unless each says for itself whether it is published. */
export function ofEquals(rows: Entry[], id?: string): Group {
  const live =
    rows.length > 1 && rows.every(statesStatus) ? rows.find((row) => !whyUnpublished(row)) : undefined;
  return { id, head: live ?? rows[0], variants: rows };
}

/** A parent row and the rest, sorted by what a column such as `fieldType` calls them. */
export function byKind(rows: Entry[], kindOf: (entry: Entry) => string, variant: RegExp, id?: string): Group {
  const head = rows.find((row) => /^product$/i.test(kindOf(row))) ?? rows[0];
  const others = rows.filter((row) => row !== head);
  const isVariant = (row: Entry) => variant.test(kindOf(row));
  return { id, head, variants: others.filter(isVariant), extras: others.filter((row) => !isVariant(row)) };
}
