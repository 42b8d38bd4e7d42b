import type { Product } from '../../src/analysis/product.ts';
import { pick, type Random } from '../../src/common/random.ts';
import wording from './data/wording.json';
import type { Design } from './design.ts';
import { BRANDS, FEATURES, MATERIALS, OCCASIONS } from './tables.ts';

type Listing = Pick<Product, 'title' | 'features' | 'description' | 'categories' | 'details' | 'store'>;

const POSSESSIVES: Record<string, string> = wording.possessives;
const PATTERN_NAMES: Record<string, string> = wording.patterns;
const ADVICE: Record<string, string[]> = wording.advice;
const CHILDREN = ['Girls', 'Boys', 'Baby'];

export function listing(random: Random, design: Design): Listing {
  const { kind, cut, brand, department } = design;
  const line = pick(random, wording.lines);
  const occasions = design.occasions.map((name) => OCCASIONS[name].phrase);
  return {
    title: title(random, design, line),
    features: [
      cut.bullet,
      pick(random, MATERIALS[design.material].notes),
      ...design.features.map((name) => FEATURES[name].bullet),
      fill(pick(random, wording.uses), { occasions: occasions.join(' or ') }),
    ],
    description: [
      fill(pick(random, wording.openings), { line, look: look(design), occasion: occasions[0] }),
      `${brand.name} ${brand.motto}. ${pick(random, ADVICE[kind.name] ?? ADVICE[kind.section])}`,
    ],
    categories: [
      ...(CHILDREN.includes(department) ? ['Kids'] : []),
      department,
      kind.section,
      kind.name,
    ].filter((name, index, path) => path.indexOf(name) === index),
    details: details(design),
    store: brand.name,
  };
}

function title(random: Random, design: Design, line: string): string {
  const { cut, brand, department, color, pattern } = design;
  const selling = design.features.map((name) => FEATURES[name].title).filter(Boolean);
  const qualifiers = [selling[0], titleOption(random, design)].filter(Boolean);
  const implied = design.kind.materials.every((name) => name === design.material) && !cut.materials;
  const material = implied || MATERIALS[design.material].understated ? '' : titleCase(design.material);
  // A pattern takes the place of one qualifier, to keep the title short.
  const name = [...(pattern ? [qualifiers[0], PATTERN_NAMES[pattern]] : qualifiers), material, cut.name]
    .filter(Boolean)
    .join(' ');
  const slots = { whose: POSSESSIVES[department], department, line, name, color };
  if (material.includes(color)) return fill(wording.titleWithoutColor, slots);
  // Each brand keeps to one house style.
  const styles = wording.titles.filter((style) => department !== 'Unisex' || !style.includes('{department}'));
  return fill(styles[BRANDS.indexOf(brand) % styles.length], slots);
}

/** One of the kind's own options. Those that the cut fixes are implied by its name. */
function titleOption(random: Random, { kind, cut, options }: Design): string | undefined {
  const open = kind.options.filter(
    ({ name, values }) =>
      values.length > 1 &&
      wording.titleOptions.includes(name) &&
      !cut.options?.some((fixed) => fixed.name === name),
  );
  const telling = open
    .map(({ name }) => options[name])
    .filter((value) => !wording.plainOptions.includes(value));
  return pick(random, telling);
}

function look({ color, material, pattern }: Design): string {
  const shade = color.toLowerCase();
  if (material.includes(shade)) return MATERIALS[material].noun ?? material;
  return [shade, pattern && PATTERN_NAMES[pattern].toLowerCase(), material].filter(Boolean).join(' ');
}

function details({
  kind,
  department,
  color,
  material,
  pattern,
  options,
  occasions,
}: Design): Listing['details'] {
  const isClothing = kind.section === 'Clothing';
  const { care, traits } = MATERIALS[material];
  return {
    Department: department,
    Color: color,
    Material: titleCase(material),
    ...((pattern || isClothing) && { Pattern: pattern ? PATTERN_NAMES[pattern] : 'Solid' }),
    ...options,
    Occasion: occasions.map((name) => OCCASIONS[name].label).join(', '),
    Care: traits.includes('cloth') && wording.spotCleaned.includes(kind.section) ? wording.spotClean : care,
  };
}

function fill(template: string, slots: Record<string, string>): string {
  return template.replace(/\{(\w+)\}/g, (_, name: string) => slots[name]);
}

function titleCase(words: string): string {
  return words.replace(/\b[a-z]/g, (letter) => letter.toUpperCase());
}
