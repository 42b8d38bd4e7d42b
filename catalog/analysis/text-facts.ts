import type { Concept, Fact, Mention, Reliability } from '../../src/analysis/concept.ts';
import { ancestorsOf, appliesTo, isKindOf } from './lexicon.ts';
import cues from './data/cues.json';
import type { Passage } from './passage.ts';
import { remembered } from './remembered.ts';
import { isDenied, isLikeness, isMinor, isVerb } from './scope.ts';
import { wordSet } from './word-lists.ts';

/** What a listing is of, which decides what its words can mean. */
export interface Goods {
  /** False for goods that the lexicon was not written for, such as electronics and groceries. */
  apparel: boolean;
  /** The main type, where the lexicon knows it. */
  type: string | null;
}

export interface Source {
  reliability: Reliability;
  /** The attribute that the field is known to hold. Its ambiguous words count as well. */
  attribute?: string;
  /** A title or a tag: a few words that all describe the product. */
  label?: true;
}

const GENERAL_FEATURES = wordSet(cues.generalFeatures);
const JEWELRY = { attribute: 'type', value: 'jewelry' };
/** How many words may stand between an ambiguous word and its noun. */
const LABEL_REACH = 5;
const OPENING_REACH = 9;
const SHAPE_ATTRIBUTES = new Set(['length', 'fit', 'style']);
const UNSAFE_PROSE_COLORS = wordSet(cues.unsafeProseColors);
const suitability = remembered<boolean>();

/** Coffee, olive and cream are not colours in a grocery, so only names that hold their family's count there. */
function isPlainColor(color: Concept): boolean {
  const families = ancestorsOf(color).map((family) => family.value);
  const isTone = (name: string) => ['light', 'dark', 'metallic', 'neutral'].includes(name);
  return (
    color.value === 'navy' || families.every(isTone) || families.some((name) => color.value.endsWith(name))
  );
}

function suits(concept: Concept, { apparel, type }: Goods): boolean {
  const { attribute, value } = concept;
  return suitability([type ?? apparel, attribute, value], () => {
    if (apparel) return type === null || appliesTo(concept, type);
    if (attribute === 'color') return isPlainColor(concept);
    if (attribute === 'material') return appliesTo(concept, '');
    return attribute === 'audience' || (attribute === 'feature' && GENERAL_FEATURES.has(value));
  });
}

/** An ambiguous word counts where it describes the product's noun ("short, fitted dress") or is a whole tag. */
function contextConfirms(passage: Passage, mention: Mention, source: Source, goods: Goods): boolean {
  const { attribute, from, to } = mention;
  if (!goods.apparel || source.attribute || attribute === 'size' || attribute === 'audience') return false;
  const onJewelry = goods.type !== null && isKindOf({ attribute: 'type', value: goods.type }, JEWELRY);
  if (attribute === 'material') return onJewelry && source.label === true;
  if (attribute === 'color' && !source.label) return false;
  if (from === 0 && to === passage.tokens.length) return true;
  if (!source.label && (from > 1 || !SHAPE_ATTRIBUTES.has(attribute))) return false;
  return passage.mentions.some(
    (noun) =>
      noun.attribute === 'type' &&
      noun.from >= to &&
      noun.from - to < (source.label ? LABEL_REACH : OPENING_REACH),
  );
}

function counts(passage: Passage, mention: Mention, source: Source, goods: Goods): boolean {
  const { attribute } = mention;
  if (attribute === 'type' || isLikeness(passage, mention) || isVerb(passage, mention)) return false;
  if (attribute === source.attribute) return true;
  if (!suits(mention, goods)) return false;
  // Prose names people and sizes that are not the product's: "a gift for your wife", "size up to XL".
  if ((attribute === 'audience' || attribute === 'size') && (!source.label || mention.lay)) return false;
  if (attribute === 'color' && !source.label && (!goods.apparel || UNSAFE_PROSE_COLORS.has(mention.value)))
    return false;
  return !mention.ambiguous || contextConfirms(passage, mention, source, goods);
}

/** What a passage says of its product, types aside. */
export function textFacts(passage: Passage, source: Source, goods: Goods): Fact[] {
  const facts: Fact[] = [];
  for (const mention of passage.mentions) {
    if (!counts(passage, mention, source, goods)) continue;
    const { attribute, value } = mention;
    const guessed =
      attribute !== source.attribute &&
      ((mention.lay && !(attribute === 'color' && source.label)) || !goods.apparel);
    const lowered = isMinor(passage, mention, goods.type) ? (source.label ? 1 : 2) : guessed ? 1 : 0;
    const fact: Fact = {
      attribute,
      value,
      reliability: Math.max(1, source.reliability - lowered) as Reliability,
    };
    if (isDenied(passage, mention)) fact.denied = true;
    facts.push(fact);
  }
  return facts;
}
