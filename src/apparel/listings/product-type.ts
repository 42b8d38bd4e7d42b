import { shelfTypes, type Listing, type Recognition } from '../../analysis/listing.ts';
import type { Concept, Fact, Mention, Reliability } from '../../analysis/concept.ts';
import { isA, isKindOf, relation } from './lexicon.ts';
import { terms } from '../../analysis/normalize.ts';
import cues from './data/cues.json';
import weights from './data/type-weights.json';
import { readLabel, rootOf, type Label } from './labels.ts';
import type { Passage } from '../../analysis/passage.ts';
import { openingType, titleTypes, type TitleTypes, type TypeName } from './type-names.ts';
import { electTypes, type Vote } from './type-vote.ts';
import { termSet, wordSet } from '../../analysis/word-lists.ts';

interface TypeEvidence extends Listing {
  categories: readonly string[];
  /** The first bullets or paragraphs, any of which may open by naming the product. */
  openings: readonly Passage[];
}

const { sources, shares } = weights;
const OPENINGS_TRIED = 2;
const UNMISTAKABLE_NOUNS = termSet(cues.unmistakableNouns);
const YOUNG_WEARERS = wordSet(cues.youngWearers);
const SHARED_SHELVES = wordSet(cues.sharedShelves);
const WEARERS = wordSet(cues.wearers);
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

/** Among other goods, "wax ring" and "table skirt" name nothing to wear: it takes a wearer, a shelf or a name that no other trade uses. */
function isUnmistakable(
  { title, product }: Listing,
  main: Concept,
  heads: TypeName[],
  shelves: Label[],
): boolean {
  const { tokens, mentions } = title;
  const shared = SHARED_SHELVES.has(main.value);
  const options = Object.keys(product.variants?.[0]?.options ?? {});
  const wearer =
    tokens.some(({ word }) => WEARERS.has(word) || (!shared && YOUNG_WEARERS.has(word))) ||
    mentions.some(({ attribute, ambiguous }) => attribute === 'sleeve' && !ambiguous) ||
    Object.keys(product.details).some((key) => /^(?:department|gender)$/i.test(key));
  const shelved = shelves.some(({ types }) => types.some((type) => type.plain && isFirm(type)));
  if (shelved && (wearer || !shared || options.some((key) => /^size$/i.test(key)))) return true;
  return heads.some(
    (head) =>
      wearer || ((head.final || suggestsWearing(title)) && UNMISTAKABLE_NOUNS.has(tokens[head.to - 1].term)),
  );
}

/** A description that opens with another department's noun was written for another product. */
function isStray([first]: readonly Passage[], main: Concept): boolean {
  const opening = first && openingType(first);
  return Boolean(opening) && rootOf(opening!) !== rootOf(main);
}

/** Weighs the title, the type field, the category and the opening words, any of which may be wrong. */
export function recognize(listing: Listing, share: number): Recognition | null {
  const openings = [...listing.bullets, ...listing.prose].slice(0, OPENINGS_TRIED);
  const evidence = { ...listing, categories: listing.product.categories, openings };
  const field = readLabel(evidence.field);
  const levels = evidence.categories.map(readLabel);
  const departments = [...levels, field].map((label) => label.department);
  // Among other goods, "Jewelry Armoires" is no department of jewelry.
  const inApparel = [...levels, field].some(
    ({ department, name }) =>
      department === 'apparel' &&
      (share >= shares.plain ||
        readLabel(name.split(' ').at(-1)!).department === 'apparel' ||
        /[,&]/.test(name)),
  );
  const titled = titleTypes(evidence.title);
  const plainlyWorn =
    titled.heads.some((head) => head.final && isFirm(head)) && suggestsWearing(evidence.title);
  const elsewhere = !inApparel && departments.includes('other') && !plainlyWorn;
  const elected = elsewhere ? [] : electTypes(castVotes(evidence, titled, inApparel));
  const [main] = elected;
  const shelves = [field, ...levels.slice(-1)];
  if (!main || (isCatchAll(main) && !inApparel)) {
    const names = shelves.filter(({ vague }) => !vague).map(({ name }) => name);
    return inApparel ? { types: shelfTypes(names), type: null, plain: true } : null;
  }
  const plain =
    inApparel || titled.heads.some((head) => head.final) || shelves.some(({ types }) => types.some(isFirm));
  const believed =
    inApparel ||
    share >= (plain ? shares.plain : shares.any) ||
    isUnmistakable(listing, main, titled.heads, shelves);
  if (!believed) return null;
  const companions = titled.companions.filter((other) => isOutfit(main, other));
  const outfit = companions.length ? ['set', ...companions.map(({ value }) => value)] : [];
  return {
    types: [...elected, ...outfit.map((value) => typeFact(value, 2)), ...narrowerKinds(evidence, main)],
    type: main.value,
    plain,
    strayProse: isStray(listing.prose, main),
  };
}

/** "Top with palazzos" is sold as both, and as a set. */
function isOutfit(main: Concept, companion: Concept): boolean {
  const is = ({ value }: Concept, general: string) => isA(value, general);
  return (is(main, 'top') && is(companion, 'bottoms')) || (is(main, 'bottoms') && is(companion, 'top'));
}
