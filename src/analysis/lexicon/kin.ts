import { conceptKey, type Concept } from '../concept.ts';
import { keysOf, listOf, type Definitions } from './definitions.ts';

/** A concept with all that it inherits. The lists are short, and hold the lexicon's own concept objects. */
export interface Kin {
  concept: Concept;
  /** Itself, then its ancestors, nearest first. */
  line: Concept[];
  /** The concepts of other attributes that having it entails. */
  implied: Concept[];
  /** What comes close to it, in its own right: a neighbour of blue is not thereby one of navy. */
  near: Concept[];
  opposed: Concept[];
  groups: string[];
  overlapping: Concept[];
  types: string[];
}

/** A concept that no pack in hand defines is passed over, so that part of a pack can stand alone. */
function conceptsIn({ concepts }: Definitions, field: string | undefined, attribute: string): Concept[] {
  return keysOf(field, attribute).flatMap((key) => concepts.get(key)?.concept ?? []);
}

const entryOf = ({ concepts }: Definitions, concept: Concept) => concepts.get(conceptKey(concept))!.entry;

function addNew<T>(list: T[], more: readonly T[]): void {
  for (const each of more) if (!list.includes(each)) list.push(each);
}

function lineOf(all: Definitions, concept: Concept): Concept[] {
  const line = [concept];
  for (const member of line) addNew(line, conceptsIn(all, entryOf(all, member).is, member.attribute));
  return line;
}

function buildKin(all: Definitions, concept: Concept): Kin {
  const { near, servedBy } = entryOf(all, concept);
  const { attribute } = concept;
  const file = all.attributes.get(attribute)!;
  const kin: Kin = {
    concept,
    line: lineOf(all, concept),
    implied: [],
    near: conceptsIn(all, near, attribute).concat(conceptsIn(all, servedBy, attribute)),
    opposed: [],
    groups: [],
    overlapping: [],
    types: [],
  };
  for (const member of kin.line) {
    const entry = entryOf(all, member);
    if (entry.has)
      for (const had of conceptsIn(all, entry.has, attribute)) addNew(kin.implied, lineOf(all, had));
    if (entry.not) addNew(kin.opposed, conceptsIn(all, entry.not, attribute));
    if (entry.group) addNew(kin.groups, keysOf(entry.group, attribute));
    if (entry.kindsOverlap) kin.overlapping.push(member);
    if (entry.for && !kin.types.length) kin.types = listOf(entry.for);
  }
  if (!kin.groups.length) kin.groups = keysOf(file.group, attribute);
  if (!kin.types.length) kin.types = listOf(file.for);
  return kin;
}

/** By attribute, and then by value. */
export function kinIn(all: Definitions): Map<string, Map<string, Kin>> {
  const kin = new Map([...all.attributes.keys()].map((attribute) => [attribute, new Map<string, Kin>()]));
  for (const { concept } of all.concepts.values())
    kin.get(concept.attribute)!.set(concept.value, buildKin(all, concept));
  for (const { concept, entry } of all.concepts.values()) {
    for (const { attribute, value } of conceptsIn(all, entry.near, concept.attribute))
      addNew(kin.get(attribute)!.get(value)!.near, [concept]);
  }
  return kin;
}
