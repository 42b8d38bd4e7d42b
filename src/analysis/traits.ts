import { capitalize } from '../common/format.ts';
import core from './data/traits.json';

/** The part that an attribute plays in English. The grammar goes by this, and never by a pack's own names. */
export type Nature =
  | 'type'
  | 'brand'
  | 'budget'
  /** Words of no known attribute. */
  | 'other'
  /** Who it is for. */
  | 'recipient'
  /** Which of a range of sizes: a bare number or letter can give it. */
  | 'sizing'
  /** What it is for. */
  | 'purpose'
  | 'hue'
  /** What it is made of. */
  | 'substance'
  /** What is shown on it. */
  | 'motif'
  | 'taste'
  /** Something that it has or does. */
  | 'extra'
  /** The form of the whole. */
  | 'shape'
  /** The form of one part. */
  | 'part'
  /** Any other choice, such as a catalog's own. */
  | 'choice';

/** How an attribute behaves. */
export interface Traits {
  /** As a heading: `Occasion`, `Screen size`. */
  label: string;
  nature: Nature;
  /** What shoppers call the attribute itself, as phrases of the reader's tables. */
  names?: string;
  /** What goes without saying after an answer: "long" (sleeves). */
  noun?: string;
  /** A product has many values at once, so a new wish displaces only its rivals. */
  manyValued?: boolean;
  /** A product has one, so "small and medium" offers a choice where "black and white" does not. */
  oneAtATime?: boolean;
  /** A wish is a preference unless it is stressed. */
  soft?: boolean;
  /** A lay description points to a value without settling on it. */
  loose?: boolean;
  /** "No …" names one of its values, and excludes nothing. */
  lackIsValue?: boolean;
  /** How a chip words a value: the first pattern that fits gives the template. `{VALUE}` is in capitals. */
  chip?: Record<string, string>;
  /** The word that excludes a value: "not black", "no leather". */
  denial: string;
  /** Its place among the adjectives before a noun. Without one, it follows the noun. */
  adjectiveOrder?: number;
  /** A product comes "with" its values. */
  detail?: boolean;
  /** What a product's picture shows of it: the `main` value, or `all`. */
  drawn?: string;
  /** How much it hurts to give up a wish. */
  importance: number;
  /** How far a listing's word on it is believed. */
  trust: number;
  /** How likely a shopper is to have an answer, and how to ask. `{item}` and `{attribute}` are filled in. */
  cares: number;
  questions: string[];
  /** Its place among facets. */
  facetOrder: number;
  /** Values too broad to offer as answers. */
  tooGeneral?: string[];
}

/** How chips word each attribute, as plain data that the page can hold without the lexicon. */
export type Wording = Readonly<Record<string, Pick<Traits, 'chip' | 'denial'>>>;

const CORE = new Map<string, object>(Object.entries(core.attributes));

/** What a pack declares, over the core's own traits and the defaults. */
export function traitsOf(attribute: string, declared?: object): Traits {
  const known = declared ?? CORE.get(attribute);
  return {
    label: capitalize(attribute.replaceAll('_', ' ')),
    ...core.defaults,
    oneAtATime: !known,
    ...CORE.get(attribute),
    ...declared,
  } as Traits;
}

/** It can be said of one part as well as of the whole: "blue dial". */
export const isSurface = (nature: Nature | undefined): boolean =>
  nature === 'hue' || nature === 'substance' || nature === 'motif';
