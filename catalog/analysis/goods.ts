import { terms } from '../../src/analysis/normalize.ts';
import { generalPart } from '../../src/analysis/lexicon/definitions.ts';
import { createLexicon, type Lexicon } from '../../src/analysis/lexicon/lexicon.ts';
import {
  isVagueShelf,
  shelfName,
  shelfTypes,
  type Listing,
  type ListingReader,
  type Recognition,
} from '../../src/analysis/listing.ts';
import type { Fact } from '../../src/analysis/concept.ts';
import type { Pack } from '../../src/analysis/pack.ts';
import { readPassage, type Passage } from '../../src/analysis/passage.ts';
import type { Product } from '../../src/analysis/product.ts';
import { remembered } from '../../src/common/remembered.ts';
import { detailWithRole, valuesIn } from './fields.ts';
import { headType, withoutOtherGoods } from './own-text.ts';

/** What a listing is of, which decides what its words can mean. */
export interface Goods {
  /** Every pack's words, which the keys of details are read with. */
  all: Lexicon;
  /** What holds for these goods: their own pack, and the general part of the others. */
  lexicon: Lexicon;
  /** A pack was written for them. */
  known: boolean;
  pack?: Pack;
  /** The main type, where the pack has a name for it. */
  type: string | null;
}

export interface Identified {
  goods: Goods;
  listing: Listing;
  types: Fact[];
  reader?: ListingReader;
}

const SAMPLE = 500;
/** A very small shop tells little, so it counts as having this many more products of a pack's goods. */
const BENEFIT_OF_DOUBT = 2;

export const brandOf = ({ store, details }: Product) =>
  (store || detailWithRole(details, 'brand')).trim().toLowerCase();

function readListing(product: Product, lexicon: Lexicon, reader?: ListingReader): Listing {
  const brand = brandOf(product);
  const brandTerms = terms(brand);
  const read = (text: string) => readPassage(text, lexicon, brandTerms);
  const own = (text: string) => withoutOtherGoods(text, lexicon);
  const { title, styleName } = reader?.splitTitle?.(product) ?? { title: product.title, styleName: '' };
  return {
    product,
    title: read(title),
    styleName: read(styleName),
    field: detailWithRole(product.details, 'type'),
    tags: valuesIn(detailWithRole(product.details, 'tags')).filter((tag) => tag !== brand),
    bullets: product.features.map(own).map(read),
    prose: product.description.map(own).map(read),
  };
}

const shelves = remembered<Passage>();

/** The most specific first. */
function shelvesOf({ field, product }: Listing, lexicon: Lexicon): Passage[] {
  return [field, ...product.categories.toReversed()]
    .map((text) => shelves([lexicon, text], () => readPassage(shelfName(text), lexicon)))
    .filter((shelf) => !isVagueShelf(shelf));
}

/** For a pack that is only data. */
const BY_NAME: ListingReader = {
  recognize(listing): Recognition | null {
    const named = [listing.title, ...shelvesOf(listing, listing.title.lexicon)].flatMap(
      (passage) => headType(passage)?.value ?? [],
    );
    return named.length ? { types: shelfTypes(named.slice(0, 1)), type: named[0], plain: true } : null;
  },
};

/** Tells which pack's goods a product is, by its listing and by the shop as a whole. */
export function identifier(
  packs: readonly Pack[],
  products: readonly Product[],
): (product: Product) => Identified {
  const all = createLexicon(packs);
  const typed = packs.filter((pack) => pack.attributes.type);
  // A pack that names no types holds for all goods.
  const lexiconFor = (own?: Pack) =>
    typed.every((pack) => pack === own)
      ? all
      : createLexicon(
          packs.map((pack) => (pack === own || !typed.includes(pack) ? pack : generalPart(pack))),
        );
  const size = Math.min(SAMPLE, products.length);
  const sample = Array.from({ length: size }, (_, at) => products[Math.floor((at * products.length) / size)]);
  const trades = typed.map((pack) => {
    const [lexicon, reader] = [lexiconFor(pack), pack.listings ?? BY_NAME];
    const plain = sample.filter(
      (product) => reader.recognize(readListing(product, lexicon, reader), 1)?.plain,
    );
    return { pack, lexicon, reader, share: (plain.length + BENEFIT_OF_DOUBT) / (size + BENEFIT_OF_DOUBT) };
  });
  trades.sort((a, b) => b.share - a.share);
  const other: Goods = { all, lexicon: lexiconFor(), known: false, type: null };

  return (product) => {
    for (const { pack, lexicon, reader, share } of trades) {
      const listing = readListing(product, lexicon, reader);
      const found = reader.recognize(listing, share);
      if (!found) continue;
      const goods = { all, lexicon, pack, known: true, type: found.type };
      return {
        goods,
        reader,
        types: found.types,
        listing: found.strayProse ? { ...listing, prose: [] } : listing,
      };
    }
    const listing = readListing(product, other.lexicon);
    return { goods: other, listing, types: shelfTypes(shelvesOf(listing, all).map(({ text }) => text)) };
  };
}
