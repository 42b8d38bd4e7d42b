import { pick, shuffled, type Random } from '../../src/common/random.ts';
import { BRANDS, FEATURES, MATERIALS, PALETTES, type Brand, type Cut, type Kind } from './tables.ts';

/** What a product is. Its words and its price are both derived from this, so they cannot disagree. */
export interface Design {
  kind: Kind;
  cut: Cut;
  department: string;
  brand: Brand;
  material: string;
  color: string;
  pattern: string | null;
  features: string[];
  occasions: string[];
  options: Record<string, string>;
}

const PATTERN_CHANCE = 0.38;
const FEATURE_CHANCE = 0.45;
/** A material this costly is left to brands of at least middling price. */
const LUXURY_COST = 2;

export function design(random: Random, kind: Kind): Design {
  const department = pick(random, kind.departments);
  const sells = ({ only }: Cut | Brand) => !only || only === department;
  const cut = pick(random, kind.cuts.filter(sells));
  const material = pick(random, cut.materials ?? kind.materials);
  const brand = pick(
    random,
    BRANDS.filter((brand) => brand.ranges.includes(kind.range) && sells(brand) && worksIn(brand, material)),
  );
  const options = [...kind.options, ...(cut.options ?? [])];
  return {
    kind,
    cut,
    department,
    brand,
    material,
    color: pick(random, PALETTES[paletteOf(kind, material)]),
    pattern: choosePattern(random, cut.patterns ?? kind.patterns, material),
    features: chooseFeatures(random, kind, cut, material, brand),
    occasions: [...new Set(shuffled(random, cut.occasions ?? kind.occasions).slice(0, 2))],
    options: Object.fromEntries(options.map(({ name, values }) => [name, pick(random, values)])),
  };
}

function worksIn(brand: Brand, material: string): boolean {
  const { cost, traits } = MATERIALS[material];
  return !(brand.vegan && traits.includes('animal')) && (cost < LUXURY_COST || brand.tier >= 1);
}

function paletteOf(kind: Kind, material: string): string {
  const { palette, traits } = MATERIALS[material];
  const dyedToOrder = kind.dyed && traits.includes('dye');
  return palette && !dyedToOrder ? palette : kind.palette;
}

function choosePattern(random: Random, patterns: string[], material: string): string | null {
  const { pattern, traits } = MATERIALS[material];
  if (pattern) return pattern;
  return patterns.length && traits.includes('print') && random() < PATTERN_CHANCE
    ? pick(random, patterns)
    : null;
}

function chooseFeatures(random: Random, kind: Kind, cut: Cut, material: string, brand: Brand): string[] {
  const { traits } = MATERIALS[material];
  const optional = kind.features.filter((name) => {
    const { needs } = FEATURES[name];
    return (!needs || traits.includes(needs)) && random() < FEATURE_CHANCE;
  });
  const vegan = brand.vegan || traits.includes('vegan') ? ['vegan'] : [];
  return [...new Set([...(cut.always ?? []), ...kind.always, ...vegan, ...optional])];
}
