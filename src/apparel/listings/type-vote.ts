import type { Concept, Fact, Reliability } from '../../analysis/concept.ts';
import { isKindOf, relation } from './lexicon.ts';
import weights from './data/type-weights.json';
import { rootOf } from './labels.ts';
import { remembered } from '../../common/remembered.ts';
import type { TypeName } from './type-names.ts';

/** One source's word on the type. Several names are alternatives: "Jumpsuit/Playsuit". */
export interface Vote {
  names: readonly TypeName[];
  weight: number;
}

const { sources, agreement, firmSupport, certainSupport } = weights;

function tally(votes: readonly Vote[], credit: (name: TypeName) => number): number {
  return votes.reduce((sum, { names, weight }) => sum + weight * Math.max(0, ...names.map(credit)), 0);
}

/** The votes that do not speak against the type. */
const agreed = (type: Concept, votes: readonly Vote[]) =>
  tally(votes, (name) => agreement[relation(type, name)]);
/** The votes that name the type or a kind of it. */
const named = (type: Concept, votes: readonly Vote[]) => tally(votes, (name) => Number(isKindOf(name, type)));

function winner(votes: readonly Vote[]): Concept {
  const ranked = votes
    .flatMap((vote) => vote.names)
    .map((type) => ({ type, support: agreed(type, votes) }))
    .sort((a, b) => b.support - a.support)
    .map(({ type }) => type);
  // A broad type agrees with every vote, so it gives way to the best kind of it that a source names.
  return ranked.reduce((best, type) =>
    isKindOf(type, best) && named(type, votes) > sources.keyword ? type : best,
  );
}

function reliabilityOf(type: Concept, main: Concept, votes: readonly Vote[]): Reliability | null {
  const support = named(type, votes);
  if (isKindOf(main, type)) return support >= firmSupport ? 3 : 2;
  if (rootOf(type) !== rootOf(main) && support < sources.title) return null;
  if (relation(type, main) !== 'rival') return support >= sources.leaf ? 2 : 1;
  if (support < sources.leaf) return null;
  if (support >= firmSupport || named(main, votes) < sources.title) return 2;
  return agreed(main, votes) < certainSupport ? 1 : null;
}

function count(cast: readonly Vote[]): Fact[] {
  const main = winner(cast);
  // "Jumpsuit/Playsuit" says nothing for playsuits once the product is known to be a jumpsuit.
  const votes = cast.map(({ names, weight }) => {
    const agreeing = names.filter((name) => isKindOf(main, name));
    return { names: agreeing.length && weight > sources.keyword ? agreeing : names, weight };
  });
  const values = new Set([main, ...votes.flatMap((vote) => vote.names)].map((name) => name.value));
  return [...values].flatMap((value) => {
    const type = { attribute: 'type', value };
    const reliability = reliabilityOf(type, main, votes);
    return reliability ? [{ ...type, reliability }] : [];
  });
}

const results = remembered<Fact[]>();

/** The winning type first, then those that a source names and that may hold as well. */
export function electTypes(votes: readonly Vote[]): Fact[] {
  const cast = votes.filter((vote) => vote.names.length);
  const ballot = cast.map(({ names, weight }) => weight + names.map((name) => name.value).join()).join();
  return cast.length ? results([ballot], () => count(cast)) : [];
}
