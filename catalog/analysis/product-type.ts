import type { Concept, Fact, Mention, Reliability } from '../../src/analysis/concept.ts';
import { isKindOf, relation } from './lexicon.ts';
import { terms } from '../../src/analysis/normalize.ts';
import cues from './data/cues.json';
import weights from './data/type-weights.json';
import { readLabel, rootOf, type Label } from './labels.ts';
import type { Passage } from './passage.ts';
import type { Goods } from './text-facts.ts';
import { openingType, titleTypes, type TitleTypes, type TypeName } from './type-names.ts';
import { electTypes, type Vote } from './type-vote.ts';
import { wordSet } from './word-lists.ts';

export interface TypeEvidence {
  title: Passage;
  /** A name that only sometimes says what the product is. */
  styleName: Passage;
  /** The shop's own type for the product, or empty. */
  field: string;
  categories: readonly string[];
  tags: readonly string[];
  /** The first bullets or paragraphs, any of which may open by naming the product. */
  openings: readonly Passage[];
}

const { sources } = weights;
/** Other trades sell pumps, slides and wedges too. */
const SHARED_TYPES = wordSet(cues.sharedTypes);
const WORN_ATTRIBUTES = wordSet(cues.wornAttributes);
const WORN_VALUES = wordSet(cues.wornValues);

const typeFact = (value: string, reliability: Reliability): Fact => ({
  attribute: 'type',
  value,
  reliability,
});
const isCatchAll = (type: Concept) => type.value === 'accessories';

/** Whether the words name something to wear even with nothing around them to say so. */
function isFirm(type: TypeName): boolean {
  if (type.ambiguous) return type.final && type.plain && type.value === 'top';
  return !SHARED_TYPES.has(type.value) && !isCatchAll(type);
}

function suggestsWearing({ mentions }: Passage): boolean {
  return mentions.some(
    ({ attribute, value, ambiguous }) =>
      !ambiguous && (WORN_ATTRIBUTES.has(attribute) || WORN_VALUES.has(value)),
  );
}

/** Whether the title bears out a category that the lexicon doesn't know: "Green Tea Bags" in "Tea". */
function repeats({ tokens, mentions }: Passage, { name }: Label): boolean {
  const noun = terms(name).at(-1);
  return tokens.some(
    ({ term }, at) => term === noun && !mentions.some(({ from, to }) => from <= at && at < to),
  );
}

function firstOpening(openings: readonly Passage[]): TypeName | undefined {
  for (const passage of openings) {
    const type = openingType(passage);
    if (type) return type;
  }
  return undefined;
}

/** A vote for ambiguous words or a catch-all counts for little. */
function labelVote({ types }: Label, weight: number, weak: (type: TypeName) => boolean): Vote {
  return { names: types, weight: types.every(weak) ? sources.branch : weight };
}

function castVotes(evidence: TypeEvidence, { heads, others }: TitleTypes, inApparel: boolean): Vote[] {
  const { title, styleName, openings } = evidence;
  const field = readLabel(evidence.field);
  const levels = evidence.categories.map(readLabel);
  const leaf = levels.at(-1) ?? readLabel('');
  const filed = inApparel || [field, ...levels].some((label) => label.types.some(isFirm));
  const worn = filed || [title, ...openings].some(suggestsWearing);
  // Outside a clothes shop, "ring light", "fish tank" and "floor pump" are not things to wear.
  const hasOwnType = !field.vague || !leaf.vague;
  const credible = (name: TypeName) =>
    filed ||
    (hasOwnType
      ? name.final && (worn || (isFirm(name) && !repeats(title, field.vague ? leaf : field)))
      : isFirm(name) || (worn && name.final));

  const opening = filed || !hasOwnType ? firstOpening(openings) : undefined;
  // "Set with a hat and mittens" is no set of clothes.
  const fitsLeaf = (name: TypeName) =>
    !name.ambiguous || !leaf.types.length || leaf.types.some((type) => rootOf(type) === rootOf(name));
  const vote = (names: readonly TypeName[], weight: number): Vote => ({
    names: names.filter((name) => credible(name) && fitsLeaf(name)),
    weight,
  });
  const filings = [
    labelVote(field, sources.field, (type) => type.ambiguous === true || isCatchAll(type)),
    labelVote(leaf, sources.leaf, isCatchAll),
    {
      names: leaf.types.length ? [] : (levels.findLast((level) => level.types.length)?.types ?? []),
      weight: sources.branch,
    },
  ];
  return [
    vote(heads, heads.some((head) => head.final || !head.ambiguous) ? sources.title : sources.keyword),
    ...(worn ? filings : []),
    vote(opening ? [opening] : [], sources.opening),
    vote(titleTypes(styleName).heads, sources.styleName),
    vote(others.filter(isFirm), sources.keyword),
  ];
}

const addsTo = (kind: Mention, main: Concept) => !kind.ambiguous && !isKindOf(main, kind);

/** Tags and bullets are too loose to choose the type, but they can narrow it: "stud earrings" on earrings. */
function narrowerKinds({ tags, openings }: TypeEvidence, main: Concept): Fact[] {
  const kinds: Fact[] = [];
  for (const tag of tags) {
    for (const kind of readLabel(tag).types) {
      const compatible = ['match', 'broader'].includes(relation(kind, main));
      if (compatible && addsTo(kind, main)) kinds.push(typeFact(kind.value, 2));
    }
  }
  for (const { mentions } of openings) {
    for (const kind of mentions)
      if (isKindOf(kind, main) && addsTo(kind, main)) kinds.push(typeFact(kind.value, 1));
  }
  return kinds;
}

/** The shop's own names for the goods, the most specific first, so that "laptops" finds an ultrabook. */
function ownTypes(field: Label, levels: Label[]): Fact[] {
  const names = [field, ...levels.toReversed()].filter((label) => !label.vague).map((label) => label.name);
  return [...new Set(names)].map((name, at) => typeFact(name, at === 0 ? 3 : 2));
}

/** Weighs the title, the type field, the category and the opening words, any of which may be wrong. */
export function productType(evidence: TypeEvidence): { facts: Fact[]; goods: Goods } {
  const field = readLabel(evidence.field);
  const levels = evidence.categories.map(readLabel);
  const departments = [...levels, field].map((label) => label.department);
  const inApparel = departments.includes('apparel');
  const titled = titleTypes(evidence.title);
  const plainlyWorn =
    titled.heads.some((head) => head.final && isFirm(head)) && suggestsWearing(evidence.title);
  const elsewhere = !inApparel && departments.includes('other') && !plainlyWorn;
  const elected = elsewhere ? [] : electTypes(castVotes(evidence, titled, inApparel));
  const [main] = elected;
  if (!main || (isCatchAll(main) && !inApparel)) {
    return {
      facts: ownTypes(field, inApparel ? levels.slice(-1) : levels),
      goods: { apparel: inApparel, type: null },
    };
  }
  const companions = titled.companions.filter((other) => isOutfit(main, other));
  const outfit = companions.length ? ['set', ...companions.map(({ value }) => value)] : [];
  return {
    facts: [...elected, ...outfit.map((value) => typeFact(value, 2)), ...narrowerKinds(evidence, main)],
    goods: { apparel: true, type: main.value },
  };
}

/** "Top with palazzos" is sold as both, and as a set. */
function isOutfit(main: Concept, companion: Concept): boolean {
  const is = (type: Concept, value: string) => isKindOf(type, { attribute: 'type', value });
  return (is(main, 'top') && is(companion, 'bottoms')) || (is(main, 'bottoms') && is(companion, 'top'));
}
