import type { Lexicon } from '../../src/analysis/lexicon/lexicon.ts';
import type { Goods } from './goods.ts';
import type { Concept, Fact, Mention, Reliability } from '../../src/analysis/concept.ts';
import type { Passage } from '../../src/analysis/passage.ts';
import { remembered } from '../../src/common/remembered.ts';
import { isDenied, isLikeness, isMinor, isVerb } from './scope.ts';

export interface Source {
  reliability: Reliability;
  /** The attribute that the field is known to hold. Its ambiguous words count as well. */
  attribute?: string;
  /** A title or a tag: a few words that all describe the product. */
  label?: true;
}

/** How many words may stand between an ambiguous word and its noun. */
const LABEL_REACH = 5;
const OPENING_REACH = 9;

const suitability = remembered<boolean>();

/** Coffee, olive and cream are not colours in a grocery, so only names that hold their family's count there. */
function isPlainColor(color: Concept, { ancestorsOf, isMarked }: Lexicon): boolean {
  const families = ancestorsOf(color);
  return (
    isMarked(color, 'everyday') ||
    families.every((family) => isMarked(family, 'tinge')) ||
    families.some(({ value }) => color.value.endsWith(value))
  );
}

function suits(concept: Concept, { lexicon, known, pack, type }: Goods): boolean {
  const { attribute, value } = concept;
  return suitability([lexicon, type ?? known, attribute, value], () => {
    if (known && (!pack || attribute in pack.attributes))
      return type === null || lexicon.appliesTo(concept, type);
    return lexicon.traits(attribute).nature === 'hue'
      ? isPlainColor(concept, lexicon)
      : lexicon.appliesTo(concept, '');
  });
}

/** An ambiguous word counts where it describes the product's noun ("short, fitted dress") or is a whole tag. */
function contextConfirms(passage: Passage, mention: Mention, source: Source, goods: Goods): boolean {
  const { from, to } = mention;
  const { nature } = goods.lexicon.traits(mention.attribute);
  if (!goods.known || source.attribute || nature === 'sizing' || nature === 'recipient') return false;
  const precious = goods.lexicon.isMarked({ attribute: 'type', value: goods.type ?? '' }, 'precious');
  if (nature === 'substance') return precious && source.label === true;
  if (nature === 'hue' && !source.label) return false;
  if (from === 0 && to === passage.tokens.length) return true;
  if (!source.label && (from > 1 || (nature !== 'shape' && nature !== 'taste'))) return false;
  return passage.mentions.some(
    (noun) =>
      noun.attribute === 'type' &&
      noun.from >= to &&
      noun.from - to < (source.label ? LABEL_REACH : OPENING_REACH),
  );
}

function counts(passage: Passage, mention: Mention, source: Source, goods: Goods): boolean {
  const { attribute } = mention;
  const { nature } = goods.lexicon.traits(attribute);
  if (attribute === 'type' || isLikeness(passage, mention) || isVerb(passage, mention)) return false;
  if (attribute === source.attribute) return true;
  if (!suits(mention, goods)) return false;
  // Prose names people and sizes that are not the product's: "a gift for your wife", "size up to XL".
  if ((nature === 'recipient' || nature === 'sizing') && (!source.label || mention.lay)) return false;
  if (nature === 'hue' && !source.label && (!goods.known || goods.lexicon.isMarked(mention, 'notInProse')))
    return false;
  return !mention.ambiguous || contextConfirms(passage, mention, source, goods);
}

/** What a passage says of its product, types aside. */
export function textFacts(passage: Passage, source: Source, goods: Goods): Fact[] {
  const facts: Fact[] = [];
  for (const mention of passage.mentions) {
    if (!counts(passage, mention, source, goods)) continue;
    const { attribute, value } = mention;
    const { nature } = goods.lexicon.traits(attribute);
    const guessed =
      attribute !== source.attribute &&
      ((mention.lay && !(nature === 'hue' && source.label)) || !goods.known);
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
