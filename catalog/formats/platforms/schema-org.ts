import { gather, ofEquals } from '../listings/groups.ts';
import type { Platform } from '../listings/platform.ts';
import { isObject, listOf, textOf, type JsonObject } from '../values/json.ts';

const PRODUCT = /(?:^|[/:])(?:Product(?:Group|Model)?|IndividualProduct|SomeProducts|Book|Vehicle|Car)\s*$/i;
const OPTIONS = ['color', 'size', 'material', 'pattern'];
const DETAILS = [
  'model',
  'mpn',
  'weight',
  'width',
  'height',
  'depth',
  'countryOfOrigin',
  'author',
  'bookFormat',
  'numberOfPages',
];
const BARCODES = ['gtin', 'gtin13', 'gtin12', 'gtin14', 'gtin8', 'isbn'];
const FORMER_PRICE = /Strikethrough|ListPrice|MSRP|SRP/;
const UNIT_CODES: Record<string, string> = {
  KGM: 'kg',
  GRM: 'g',
  LBR: 'lb',
  ONZ: 'oz',
  CMT: 'cm',
  MMT: 'mm',
  MTR: 'm',
  INH: 'in',
};

const objects = (value: unknown) => listOf(value).filter(isObject);
const isProduct = (node: JsonObject) => listOf(node['@type']).some((type) => PRODUCT.test(textOf(type)));

/** A property may be text, a thing with a name, a quantity or a list of those. */
function wordsOf(value: unknown): string {
  if (Array.isArray(value)) return value.map(wordsOf).filter(Boolean).join(', ');
  if (!isObject(value)) return textOf(value).replace(/^https?:\/\/schema\.org\//, '');
  const unit = value.unitText ?? UNIT_CODES[textOf(value.unitCode)] ?? '';
  return value.value === undefined
    ? wordsOf(value.name ?? value['@value'])
    : `${wordsOf(value.value)} ${textOf(unit)}`.trim();
}

function productsIn(node: unknown): JsonObject[] {
  return objects(node).flatMap((one) =>
    isProduct(one)
      ? [one]
      : productsIn([one['@graph'], one.itemListElement, one.item, one.mainEntity].flat()),
  );
}

function offerOf(offer: JsonObject): JsonObject {
  const specifications = objects(offer.priceSpecification).filter((one) => !one.validForMemberTier);
  const former = specifications.find(({ priceType }) => FORMER_PRICE.test(textOf(priceType)));
  const paid = specifications.find((one) => one !== former);
  return {
    // The standard allows only a decimal point.
    price: [offer.price ?? offer.lowPrice ?? paid?.price].map((price) =>
      /^\d+\.\d+$/.test(textOf(price)) ? Number(price) : price,
    )[0],
    listPrice: former?.price,
    priceCurrency: offer.priceCurrency ?? paid?.priceCurrency,
    availability: wordsOf(offer.availability),
    condition: wordsOf(offer.itemCondition).replace(/Condition$/, ''),
  };
}

/** One record for each offer of each variant, which takes from its group what it lacks. */
function recordsOf(product: JsonObject, group: string): JsonObject[] {
  const offers = objects(product.offers).flatMap((offer): JsonObject[] =>
    objects(offer.offers).length > 0 ? objects(offer.offers).map((one) => ({ ...offer, ...one })) : [offer],
  );
  const [rating = {}] = objects(product.aggregateRating);
  const [image] = listOf(product.image);
  return (offers.length > 0 ? offers : [{}]).map((offer: JsonObject) => ({
    group,
    sku: wordsOf(offer.sku ?? product.sku ?? product.productID),
    name: wordsOf(product.name),
    description: wordsOf(product.description),
    brand: wordsOf(product.brand ?? product.manufacturer),
    category: listOf(product.category).map(wordsOf),
    gtin: BARCODES.map((name) => wordsOf(offer[name] ?? product[name])).find(Boolean),
    image: isObject(image) ? (image.contentUrl ?? image.url) : image,
    url: offers.length > 1 || product.isVariant ? (offer.url ?? product.url) : (product.url ?? offer.url),
    rating: Number(rating.ratingValue)
      ? `${textOf(rating.ratingValue)}/${textOf(rating.bestRating ?? 5)}`
      : '',
    ratingCount: rating.ratingCount ?? rating.reviewCount,
    option: offers.length > 1 ? wordsOf(offer.name) : '',
    ...offerOf(offer),
    ...Object.fromEntries(
      [...OPTIONS, ...DETAILS].filter((name) => product[name]).map((name) => [name, wordsOf(product[name])]),
    ),
    additionalProperty: objects(product.additionalProperty).map((one) => ({
      name: wordsOf(one.name),
      value: wordsOf(one),
    })),
  }));
}

function reshape(record: JsonObject): JsonObject[] {
  return productsIn(record).flatMap(({ hasVariant, ...product }) => {
    const [parent] = objects(product.isVariantOf);
    const named =
      product.productGroupID ?? product.inProductGroupWithID ?? parent?.productGroupID ?? parent?.['@id'];
    const variants = objects(hasVariant).filter((variant) => Object.keys(variant).length > 1);
    const hasSeveral =
      variants.length > 0 || objects(product.offers).flatMap((offer) => offer.offers ?? offer).length > 1;
    const group = textOf(
      named ?? (hasSeveral ? (product.sku ?? product['@id'] ?? product.url ?? product.name) : ''),
    );
    if (variants.length > 0)
      return variants.flatMap((variant) =>
        recordsOf({ ...product, ...variant, name: product.name ?? variant.name, isVariant: true }, group),
      );
    return recordsOf(product, group);
  });
}

/** JSON-LD: a `Product` or `ProductGroup`, by itself, in a `@graph` or in an `ItemList`. */
export const schemaOrg: Platform = {
  recognises: () => false,
  records: { recognises: (record) => productsIn(record).length > 0, reshape },
  columns: {
    group: ['group'],
    sku: ['sku'],
    barcode: ['gtin'],
    title: ['name'],
    description: ['description'],
    brand: ['brand'],
    category: ['category'],
    image: ['image'],
    url: ['url'],
    price: ['price'],
    compare_at: ['listPrice'],
    currency: ['priceCurrency'],
    stock: ['availability'],
    rating: ['rating'],
    rating_count: ['ratingCount'],
    option: [...OPTIONS, 'option'],
    detail: [...DETAILS, 'condition'],
  },
  guess: (name) =>
    name.startsWith('additionalProperty.')
      ? { field: 'detail', rank: 99, label: name.replace(/^[^.]*\./, '') }
      : undefined,
  group: (entries) =>
    gather(entries, (entry) => entry.code('group')).map((rows) => {
      // A group that its variants point to has no offer of its own.
      const parent = rows.length > 1 && !rows[0].column('price') ? rows[0] : undefined;
      const id = rows[0].code('group') || undefined;
      return parent ? { id, head: parent, variants: rows.slice(1) } : ofEquals(rows, id);
    }),
  guessesOptions: true,
};
