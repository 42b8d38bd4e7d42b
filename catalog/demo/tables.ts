import brands from './data/brands.json';
import features from './data/features.json';
import accessories from './data/kinds/accessories.json';
import active from './data/kinds/active.json';
import bags from './data/kinds/bags.json';
import bottoms from './data/kinds/bottoms.json';
import children from './data/kinds/children.json';
import dresses from './data/kinds/dresses.json';
import jewelry from './data/kinds/jewelry.json';
import outerwear from './data/kinds/outerwear.json';
import shoes from './data/kinds/shoes.json';
import tops from './data/kinds/tops.json';
import underwear from './data/kinds/underwear.json';
import watches from './data/kinds/watches.json';
import materials from './data/materials.json';
import occasions from './data/occasions.json';
import palettes from './data/palettes.json';
import sizes from './data/sizes.json';

// In every list that is picked from, naming an entry twice makes it twice as likely.

interface Option {
  name: string;
  values: string[];
}

/** One model of a kind, such as Chelsea boots. Its lists replace the kind's; `always` and `options` add to them. */
export interface Cut {
  name: string;
  bullet: string;
  /** The one department that sells it. */
  only?: string;
  materials?: string[];
  patterns?: string[];
  occasions?: string[];
  always?: string[];
  options?: Option[];
}

export interface Kind {
  name: string;
  section: string;
  departments: string[];
  /** Brands with this range make it. */
  range: string;
  /** Its weight in the shop's mix. */
  share: number;
  /** In a plain material, from a mid-priced brand. */
  price: number;
  sizes: string;
  materials: string[];
  palette: string;
  /** Its palette holds even for leather and other materials with the `dye` trait. */
  dyed?: boolean;
  patterns: string[];
  /** Features that every one has. */
  always: string[];
  features: string[];
  occasions: string[];
  options: Option[];
  cuts: Cut[];
}

export interface Material {
  /** Multiplies the price, as do a feature's cost and a brand's tier. */
  cost: number;
  care: string;
  notes: string[];
  /** No selling point, so titles leave it out. */
  understated?: boolean;
  /** What it allows: `print` takes a pattern, `animal` is not for vegan brands, the rest are features' needs. */
  traits: string[];
  /** The only colours that it comes in. */
  palette?: string;
  pattern?: string;
  /** How a sentence names it, where its name is an adjective. */
  noun?: string;
}

export interface Feature {
  bullet: string;
  cost: number;
  title?: string;
  /** A trait that the material must have. */
  needs?: string;
}

export interface Brand {
  name: string;
  tier: number;
  ranges: string[];
  motto: string;
  only?: string;
  vegan?: boolean;
}

export const KINDS: Kind[] = [
  ...tops,
  ...outerwear,
  ...dresses,
  ...bottoms,
  ...active,
  ...underwear,
  ...shoes,
  ...bags,
  ...accessories,
  ...jewelry,
  ...watches,
  ...children,
];
export const BRANDS: Brand[] = brands;
export const MATERIALS: Record<string, Material> = materials;
export const FEATURES: Record<string, Feature> = features;
export const PALETTES: Record<string, string[]> = palettes;
export const OCCASIONS: Record<string, { label: string; phrase: string }> = occasions;
/** Size scales by name, then by department. */
export const SIZES: Record<string, Record<string, string[]>> = sizes;
