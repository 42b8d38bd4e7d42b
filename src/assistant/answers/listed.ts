import type { Product } from '../../analysis/product.ts';
import type { Catalog } from '../../store/catalog.ts';
import type { Turn } from '../engine.ts';
import { statementsOf, type Statement } from './statements.ts';

/** One product, ready to be asked about. */
export interface Listed {
  catalog: Catalog;
  id: string;
  row: number;
  /** The variant that suits the request, as on its card. */
  offer: number;
  product: Product;
  /** Its title, short enough for a sentence. */
  name: string;
  statements: Statement[];
}

const MAX_NAME_LENGTH = 48;

export function shortName(title: string): string {
  if (title.length <= MAX_NAME_LENGTH) return title;
  const characters = [...title.replace(/(?<=.{15})(?:[,|(]| [-–] ).*/, '').trim()];
  if (characters.length <= MAX_NAME_LENGTH) return characters.join('');
  return `${characters
    .slice(0, MAX_NAME_LENGTH)
    .join('')
    .replace(/[\s,|-]+\S*$/, '')}…`;
}

export function listedAt({ catalog, findings, ranking }: Turn, row: number): Listed {
  const product = catalog.product(row);
  const short = shortName(product.title);
  const shown = ranking.top(10);
  const isShared = shown.some((other) => other !== row && shortName(catalog.listing(other).title) === short);
  const name = isShared && shown.includes(row) ? `${short} (no. ${shown.indexOf(row) + 1})` : short;
  return {
    catalog,
    id: product.parent_asin,
    row,
    offer: findings.offerOf(row),
    product,
    name,
    statements: statementsOf(product),
  };
}

/** What is told of a product, as a sentence. Without a name, it is "it". */
export function sentence(name: string | null, told: string): string {
  const quoted = /^is listed with (.*)/s.exec(told)?.[1];
  if (quoted === undefined) return `${name ?? 'It'} ${told}.`;
  return `${name === null ? 'Its listing' : `The listing of ${name}`} says ${quoted}.`;
}
