import type { Offer, Product, Variant } from '../../../src/analysis/product.ts';
import { LIMITS } from '../../import/limits.ts';
import { isOptionName } from '../table/usual-names.ts';
import { publicValues } from './details.ts';
import type { Entry, Named } from './entry.ts';
import { codesOf, linkOf, photoFrom, photoOf } from './fields.ts';
import type { Group } from './groups.ts';
import { cheapestOffer, offerOf, pricesOf, stockOf } from './offers.ts';
import type { Platform } from './platform.ts';
import { sharedTitle } from './shared-title.ts';

const PRODUCT_PAGE = /^(https?:\/\/[^?#]+?)\/products?\//;

/** A row's prices and stock. What a variant leaves blank is its parent's. */
function offerIn(entry: Entry, group: Group, platform: Platform): Offer {
  const { head } = group;
  const own = pricesOf(entry);
  const inherits = own.listed === undefined && entry !== head && !group.variants.includes(head);
  const parents = inherits ? pricesOf(head) : undefined;
  const prices = parents ? (own.reduced ? { ...own, listed: parents.listed } : parents) : own;
  const inStock = platform.stock
    ? platform.stock(entry, group)
    : (stockOf(entry) ?? (inherits ? stockOf(head) : undefined));
  return offerOf(platform.prices?.(prices, entry, group) ?? prices, inStock, entry);
}

function cartOf(
  entry: Entry,
  group: Group,
  { cart }: Platform,
  page: string | undefined,
): Pick<Offer, 'cart'> {
  const id = cart?.id(entry, group);
  const shop = entry.shopUrl ?? PRODUCT_PAGE.exec(page ?? '')?.[1];
  return cart && id && shop ? { cart: { platform: cart.platform, shop, id } } : {};
}

function variantOf(
  entry: Entry,
  group: Group,
  platform: Platform,
  { url: page, image: main }: Product,
): Variant {
  const photos = entry.context.columns.of('image');
  const own = photos.toSorted(
    (a, b) => Number(b.key.startsWith('varia')) - Number(a.key.startsWith('varia')),
  );
  const image = platform.variantPhoto
    ? photoFrom(platform.variantPhoto(entry), entry, platform)
    : photoOf([entry], own, platform);
  const query = platform.variantQuery?.(entry, group) ?? [];
  const url =
    page && query.length > 0
      ? `${page}${page.includes('?') ? '&' : '?'}${new URLSearchParams(query)}`
      : linkOf(entry);
  return {
    options: publicValues(platform.options?.(entry, group) ?? entry.options(group.head)),
    ...offerIn(entry, group, platform),
    ...codesOf(entry, platform),
    ...(image && image !== main && { image }),
    ...(url && { url }),
    ...cartOf(entry, group, platform, page),
  };
}

/** Every way to pick one value of each option. It stops once there are too many to keep. */
function combinations(choices: [string, string[]][]): Named[][] {
  return choices
    .filter(([, values]) => values.length > 0)
    .reduce<Named[][]>(
      (made, [name, values]) =>
        made.length > LIMITS.variants
          ? made
          : made.flatMap((options) =>
              values
                .slice(0, LIMITS.variants / made.length + 1)
                .map((value): Named[] => [...options, [name, value]]),
            ),
      [[]],
    );
}

/** Takes out of the variants, and returns, the options that are no choice. */
function takeSharedOptions(variants: Variant[]): Named[] {
  const [first] = variants;
  const shared = Object.entries(first.options).filter(
    ([name, value]) =>
      variants.length === 1 ||
      (!isOptionName(name) && variants.every(({ options }) => options[name] === value)),
  );
  for (const { options } of variants) for (const [name] of shared) delete options[name];
  return shared;
}

/** Gives the product its variants and their best offer. Returns the options that turned out to be details. */
export function addOffers(product: Product, group: Group, platform: Platform): Named[] {
  const { head, members = [] } = group;
  const hasParent = !group.variants.includes(head);
  const variants = group.variants.map((entry) => variantOf(entry, group, platform, product));
  // A link that all the variants share with their product picks none of them.
  if (variants.every(({ url }) => url === product.url)) for (const variant of variants) delete variant.url;
  const shared = platform.guessesOptions && variants.length > 0 ? takeSharedOptions(variants) : [];
  if (!hasParent && variants.length > 1)
    product.title = sharedTitle(
      group.variants.map((entry) => entry.title || product.title),
      variants,
    );
  if (hasParent) Object.assign(product, codesOf(head, platform));

  if (variants.length === 0) {
    const offers = members.map((member) => offerIn(member, { head: member, variants: [] }, platform));
    const offer = offers.length > 0 ? cheapestOffer(offers) : offerIn(head, group, platform);
    const picks = combinations(platform.choices?.(head) ?? []).filter((options) => options.length > 0);
    if (picks.length > 0)
      product.variants = picks.map((options) => ({ options: publicValues(options), ...offer }));
    Object.assign(product, offer, cartOf(head, group, platform, product.url));
  } else if (variants.length === 1 && Object.keys(variants[0].options).length === 0) {
    const { options, url, image, ...offer } = variants[0];
    Object.assign(product, offer);
  } else {
    const best = cheapestOffer(variants);
    const { sku, barcode }: Partial<Offer> = variants.length === 1 ? variants[0] : {};
    const offer = best.price === null && hasParent ? { ...best, ...offerIn(head, group, platform) } : best;
    Object.assign(product, offer, sku && { sku }, barcode && { barcode }, { variants });
  }
  return shared;
}
