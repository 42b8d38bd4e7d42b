import type { Concept, Fact } from '../../src/text/concept.ts';
import { ancestorsOf, isKindOf, relation } from '../../src/text/lexicon.ts';
import { terms } from '../../src/text/normalize.ts';
import cues from './data/cues.json';
import { readPassage, type Passage } from './passage.ts';
import type { Goods } from './text-facts.ts';
import { listedTypes, openingType, titleTypes, type TypeName } from './type-names.ts';
import { remembered, termSet, wordSet } from './word-lists.ts';

export interface TypeEvidence {
  title: Passage;
  /** A name that only sometimes says what the product is. */
  styleName: Passage;
  /** The shop's own type for the product, if it has a field for one. */
  field: string | undefined;
  categories: readonly string[];
  /** The first bullets or paragraphs, any of which may open by naming the product. */
  openings: readonly Passage[];
}

interface Vote {
  names: readonly TypeName[];
  weight: number;
}

const WEIGHTS = { title: 3, field: 2.5, leaf: 2, opening: 2.1, styleName: 0.6, branch: 0.5, keyword: 0.4 };
const AGREEMENT = { match: 1, broader: 0.9, near: 0.4, rival: 0, unrelated: 0 };
/** More than any one source but the title or the type field gives alone. */
const FIRM_SUPPORT = 2.5;
const MAX_OWN_TYPE_LENGTH = 60;

const APPAREL_DEPARTMENTS = termSet(cues.apparelDepartments);
const OTHER_DEPARTMENTS = termSet(cues.otherDepartments);
const VAGUE_CATEGORIES = wordSet(cues.vagueCategories);

interface Label {
  types: TypeName[];
  department: 'apparel' | 'other' | null;
  /** It names no kind of product: "Sale", "Women". */
  vague: boolean;
}

const labels = remembered<Label>();

export const rootOf = (type: Concept) =>
  (ancestorsOf(type).find((each) => !ancestorsOf(each).length) ?? type).value;

function readLabel(text: string): Label {
  return labels(text, () => {
    const passage = readPassage(text);
    const types = listedTypes(passage);
    const holds = (words: ReadonlySet<string>) => terms(text).some((term) => words.has(term));
    const department = holds(APPAREL_DEPARTMENTS)
      ? 'apparel'
      : holds(OTHER_DEPARTMENTS) && !types.length
        ? 'other'
        : null;
    const described = passage.mentions.some(
      ({ attribute, from, to }) =>
        ['audience', 'use_case'].includes(attribute) && to - from === passage.tokens.length,
    );
    const mixed = new Set(types.map(rootOf)).size > 1;
    const vague =
      mixed || described || !passage.tokens.length || VAGUE_CATEGORIES.has(text.trim().toLowerCase());
    return { types: mixed ? [] : types, department, vague: vague || text.length > MAX_OWN_TYPE_LENGTH };
  });
}

function votesOf(
  { title, styleName, field, categories, openings }: TypeEvidence,
  inApparel: boolean,
): Vote[] {
  const { head, others } = titleTypes(title);
  const nickname = titleTypes(styleName).head;
  const levels = categories.map((level) => readLabel(level).types);
  const leaf = levels.at(-1) ?? [];
  const fieldTypes = field ? readLabel(field).types : [];
  const hasOwnType = ownType(field, categories) !== undefined;
  // Outside a clothes shop, "ring light" and "fish tank" must not make a ring and a tank top.
  const vouched = inApparel || leaf.length > 0 || fieldTypes.length > 0;
  const credible = (name: TypeName) =>
    vouched || (hasOwnType ? name.final && !name.ambiguous : name.final || !name.ambiguous);
  const opening = vouched || !hasOwnType ? openings.map(openingType).find(Boolean) : undefined;
  return [
    {
      names: head && credible(head) ? [head] : [],
      weight: head?.ambiguous && !head.final ? WEIGHTS.keyword : WEIGHTS.title,
    },
    {
      names: fieldTypes,
      weight: fieldTypes.every((name) => name.ambiguous) ? WEIGHTS.branch : WEIGHTS.field,
    },
    { names: leaf, weight: WEIGHTS.leaf },
    { names: opening ? [opening] : [], weight: WEIGHTS.opening },
    { names: nickname ? [nickname] : [], weight: WEIGHTS.styleName },
    { names: leaf.length ? [] : (levels.findLast((types) => types.length) ?? []), weight: WEIGHTS.branch },
    { names: others.filter((name) => !name.ambiguous && credible(name)), weight: WEIGHTS.keyword },
  ];
}

function ownType(field: string | undefined, categories: readonly string[]): string | undefined {
  return [field, categories.at(-1)]
    .find((name) => name && !readLabel(name).vague)
    ?.trim()
    .toLowerCase();
}

/** The votes for a type. Given `exact`, only those that name it or a kind of it. */
function support(type: Concept, votes: Vote[], exact: boolean): number {
  const agreement = (name: Concept) =>
    exact ? Number(isKindOf(name, type)) : AGREEMENT[relation(type, name)];
  return votes.reduce((sum, { names, weight }) => sum + weight * Math.max(0, ...names.map(agreement)), 0);
}

function mainType(votes: Vote[]): TypeName | undefined {
  const ranked = votes
    .flatMap((vote) => vote.names)
    .map((type) => ({ type, agreed: support(type, votes, false) }))
    .sort((a, b) => b.agreed - a.agreed)
    .map(({ type }) => type);
  // A broad type agrees with every vote, so it gives way to the best kind of it that a source names.
  const refines = (kind: TypeName, type: TypeName) =>
    isKindOf(kind, type) && support(kind, votes, true) > WEIGHTS.keyword;
  return ranked.length ? ranked.reduce((best, type) => (refines(type, best) ? type : best)) : undefined;
}

function electedTypes(allVotes: Vote[]): Fact[] {
  const main = mainType(allVotes);
  if (!main) return [];
  // "Jumpsuit/Playsuit" says nothing for playsuits once the product is known to be a jumpsuit.
  const votes = allVotes.map(({ names, weight }) => {
    const agreeing = names.filter((name) => isKindOf(main, name));
    return { names: agreeing.length && weight > WEIGHTS.keyword ? agreeing : names, weight };
  });
  const values = new Set([main, ...votes.flatMap((vote) => vote.names)].map((name) => name.value));
  return [...values].flatMap((value): Fact[] => {
    const type = { attribute: 'type', value };
    const named = support(type, votes, true);
    if (isKindOf(main, type)) return [{ ...type, reliability: named >= FIRM_SUPPORT ? 3 : 2 }];
    if (rootOf(type) !== rootOf(main) && named < WEIGHTS.title) return [];
    if (relation(type, main) !== 'rival') return [{ ...type, reliability: named >= WEIGHTS.leaf ? 2 : 1 }];
    return named >= WEIGHTS.leaf ? [{ ...type, reliability: named >= FIRM_SUPPORT ? 2 : 1 }] : [];
  });
}

/** Weighs the title, the type field, the category and the opening words, any of which may be wrong. */
export function productType(evidence: TypeEvidence): { facts: Fact[]; goods: Goods } {
  const { field, categories } = evidence;
  const departments = [...categories, field ?? ''].map((name) => readLabel(name).department);
  const inApparel = departments.includes('apparel');
  const facts = !inApparel && departments.includes('other') ? [] : electedTypes(votesOf(evidence, inApparel));
  if (facts.length) return { facts, goods: { apparel: true, type: facts[0].value } };
  const own = ownType(field, categories);
  return {
    facts: own ? [{ attribute: 'type', value: own, reliability: 3 }] : [],
    goods: { apparel: inApparel, type: null },
  };
}
