import * as v from 'valibot';
import { tokenize } from '../src/analysis/normalize.ts';
import type { OwnerSay } from '../src/analysis/owner.ts';
import { codesOf, type Product } from '../src/analysis/product.ts';
import { WinnowError } from '../src/common/errors.ts';

const MOST_EXAMPLES = 4;

const text = (most: number) =>
  v.pipe(
    v.string('must be text'),
    v.trim(),
    v.nonEmpty('cannot be empty'),
    v.maxLength(most, `must be at most ${most} characters`),
  );
const words = v.pipe(
  text(200),
  v.check((given) => tokenize(given).length > 0, 'must have a word in it'),
);
/** One value stands for a list of one. */
const oneOrMore = <Schema extends v.GenericSchema>(item: Schema) =>
  v.pipe(
    v.unknown(),
    v.transform((given) => (Array.isArray(given) ? given : [given]) as unknown[]),
    v.array(item),
    v.nonEmpty('cannot be an empty list'),
  );
const entry = <Entries extends v.ObjectEntries>(entries: Entries) =>
  v.strictObject(entries, ({ expected, path }) =>
    expected === 'never' || expected === 'Object' || !path
      ? `${expected === 'never' ? 'is unknown' : 'must be an object'}: an entry has ${Object.keys(entries)
          .map((key) => `"${key}"`)
          .join(', ')}`
      : 'is missing',
  );
const product = v.pipe(
  v.union([text(1000), v.number()], "must be a product's id, SKU or title"),
  v.transform(String),
);
const products = v.array(product, 'must be a list of products');
const address = v.pipe(
  text(2000),
  v.regex(/^https?:\/\/[^\s/]+\S*$/i, 'must be a whole address, such as "https://shop.example/returns"'),
);

/** The owner's say, as the config file and the library take it. */
export const OWNER_ENTRIES = {
  greeting: text(300),
  examples: v.pipe(
    v.array(words, 'must be a list of requests'),
    v.maxLength(MOST_EXAMPLES, `can hold at most ${MOST_EXAMPLES}`),
  ),
  answers: v.array(
    entry({ about: oneOrMore(words), text: text(1000), url: v.optional(address) }),
    'must be a list',
  ),
  pin: v.array(entry({ search: words, products: oneOrMore(product) }), 'must be a list'),
  boost: products,
  hide: products,
};

/** Products are given by id, SKU, barcode or whole title. */
export type OwnerSettings = OwnerSay & { hide?: string[] };

export function checkedOwner(given: OwnerSettings): OwnerSettings {
  const result = v.safeParse(v.partial(v.object(OWNER_ENTRIES)), given, { abortEarly: true });
  if (result.success) return { ...result.output, shopUrl: given.shopUrl };
  throw new WinnowError(`"${v.getDotPath(result.issues[0])}" ${result.issues[0].message}.`);
}

function finder(all: readonly Product[]): (name: string, where: string) => string[] {
  const byName = new Map<string, string[]>();
  const ids = new Set(all.map(({ parent_asin: id }) => id));
  for (const each of all) {
    const names = [each.parent_asin, each.title, ...[each, ...(each.variants ?? [])].flatMap(codesOf)];
    for (const name of new Set(names.map((written) => written.toLowerCase()))) {
      if (!byName.has(name)) byName.set(name, []);
      byName.get(name)!.push(each.parent_asin);
    }
  }
  return (name, where) => {
    const found = ids.has(name) ? [name] : byName.get(name.toLowerCase());
    if (found) return found;
    throw new WinnowError(
      `"${where}" names ${JSON.stringify(name)}, which is no product's id, SKU or title. Correct it or take it out.`,
    );
  };
}

/** Turns the owner's names for products into ids. A hidden product is to be left out of the catalog altogether. */
export function resolveOwner(
  all: readonly Product[],
  settings: OwnerSettings,
): { owner: OwnerSay; hidden: Set<string> } {
  const { greeting, examples, answers, shopUrl, pin, boost, hide } = settings;
  const find = finder(pin || boost || hide ? all : []);
  const hidden = new Set(hide?.flatMap((name, at) => find(name, `hide.${at}`)));
  if (hide && hidden.size === all.length) throw new WinnowError('"hide" leaves no product in the shop.');
  const shown = (names: readonly string[], where: string) =>
    names.flatMap((name, at) => {
      const ids = find(name, `${where}.${at}`);
      if (ids.some((id) => hidden.has(id)))
        throw new WinnowError(
          `"${where}.${at}" names ${JSON.stringify(name)}, which is also under "hide". Keep one of the two.`,
        );
      return ids;
    });
  const owner = {
    greeting,
    examples,
    answers,
    shopUrl: shopUrl && (/^https?:\/\//i.test(shopUrl) ? shopUrl : `https://${shopUrl}`),
    pin: pin?.map(({ search, products: names }, at) => ({
      search,
      products: shown(names, `pin.${at}.products`),
    })),
    boost: boost && shown(boost, 'boost'),
  };
  return {
    owner: Object.fromEntries(Object.entries(owner).filter(([, value]) => value !== undefined)),
    hidden,
  };
}
