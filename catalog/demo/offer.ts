import type { Offer, Product, Variant } from '../../src/analysis/product.ts';
import { pick, type Random } from '../../src/common/random.ts';
import type { Design } from './design.ts';
import { FEATURES, MATERIALS, SIZES } from './tables.ts';

const SALE_CHANCE = 0.14;
const SALE_FACTORS = [0.85, 0.8, 0.75, 0.7, 0.6];
const SOLD_OUT_CHANCE = 0.02;
const SIZE_GONE_CHANCE = 0.12;

export function offer(random: Random, design: Design): Offer & Pick<Product, 'variants'> {
  const price = regularPrice(random, design);
  const onSale = random() < SALE_CHANCE;
  // A sale has no dates, so the shop looks the same whenever it is opened.
  const prices = {
    price,
    ...(onSale && { sale: { price: Math.floor(price * pick(random, SALE_FACTORS)) } }),
  };
  const stocked = random() >= SOLD_OUT_CHANCE;
  const scale = SIZES[design.kind.sizes];
  const variants: Variant[] = (scale[design.department] ?? scale.default).map((size) => ({
    options: { Size: size },
    ...prices,
    inStock: stocked && random() >= SIZE_GONE_CHANCE,
  }));
  if (!variants.length) return { ...prices, inStock: stocked };
  return { ...prices, inStock: variants.some((variant) => variant.inStock), variants };
}

function regularPrice(random: Random, { kind, brand, material, features }: Design): number {
  const base = kind.price * brand.tier * MATERIALS[material].cost * (0.85 + 0.3 * random());
  const exact = features.reduce((price, name) => price * FEATURES[name].cost, base);
  if (brand.tier < 1) return (Math.round(exact) * 100 - 1) / 100;
  return exact < 100 ? Math.round(exact) : Math.round(exact / 5) * 5;
}
