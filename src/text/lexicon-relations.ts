import type { Concept, Relation } from './concept.ts';
import { ATTRIBUTES, DEFINITIONS, keysOf, listOf, type Entry } from './lexicon-data.ts';
import { terms } from './normalize.ts';

/** A concept with all that it inherits. Sets hold concept keys. */
interface Kin {
  key: string;
  concept: Concept;
  /** Itself, then its ancestors, nearest first. */
  line: Set<string>;
  /** The concepts of other attributes that having it entails. */
  implied: Set<string>;
  /** What comes close to it, in its own right: a neighbour of blue is not thereby one of navy. */
  near: Set<string>;
  opposed: Set<string>;
  groups: string[];
  overlapping: string[];
  types: string[];
}

function lineOf(key: string): Set<string> {
  const line = new Set([key]);
  for (const member of line) {
    const definition = DEFINITIONS.get(member);
    if (!definition) throw new Error(`The lexicon refers to ${member}, which it does not define.`);
    for (const parent of keysOf(definition.entry.is, definition.concept.attribute)) line.add(parent);
  }
  return line;
}

function buildKin(): Map<string, Kin> {
  const all = new Map<string, Kin>();
  for (const [key, { concept, entry }] of DEFINITIONS) {
    const { attribute } = concept;
    const file = ATTRIBUTES.get(attribute)!;
    const line = lineOf(key);
    const entries = [...line].map((member) => DEFINITIONS.get(member)!.entry);
    const inherited = (field: Exclude<keyof Entry, 'kindsOverlap'>) =>
      entries.flatMap((each) => keysOf(each[field], attribute));
    const groups = inherited('group');
    all.set(key, {
      key,
      concept,
      line,
      implied: new Set(inherited('has').flatMap((implied) => [...lineOf(implied)])),
      near: new Set([...keysOf(entry.near, attribute), ...keysOf(entry.servedBy, attribute)]),
      opposed: new Set(inherited('not')),
      groups: groups.length ? groups : keysOf(file.group, attribute),
      overlapping: [...line].filter((_, index) => entries[index].kindsOverlap),
      types: listOf(entries.find((each) => each.for)?.for ?? file.for),
    });
  }
  for (const [key, { concept, entry }] of DEFINITIONS) {
    for (const neighbour of keysOf(entry.near, concept.attribute)) all.get(neighbour)?.near.add(key);
  }
  return all;
}

let byAttribute: Map<string, Map<string, Kin>> | undefined;

function allKin(): Map<string, Map<string, Kin>> {
  if (!byAttribute) {
    byAttribute = new Map([...ATTRIBUTES.keys()].map((attribute) => [attribute, new Map()]));
    for (const kin of buildKin().values())
      byAttribute.get(kin.concept.attribute)!.set(kin.concept.value, kin);
  }
  return byAttribute;
}

const kinOf = ({ attribute, value }: Concept) => allKin().get(attribute)?.get(value);

function meets(members: Iterable<string>, set: ReadonlySet<string>): boolean {
  for (const member of members) if (set.has(member)) return true;
  return false;
}

function builtInRelation(had: Kin, wanted: Kin): Relation {
  if (had.line.has(wanted.key) || had.implied.has(wanted.key)) return 'match';
  if (wanted.near.has(had.key)) return 'near';
  if (wanted.line.has(had.key)) return 'broader';
  if (meets(had.opposed, wanted.line) || meets(wanted.opposed, had.line)) return 'rival';
  // Mint is not near navy merely because its ancestor, a light colour, is shared or listed as close.
  for (const key of had.line) if (wanted.near.has(key) && !wanted.line.has(key)) return 'near';
  if (meets(had.implied, wanted.near)) return 'near';
  if (meets(had.overlapping, wanted.line)) return 'broader';
  return had.groups.some((group) => wanted.groups.includes(group)) ? 'rival' : 'unrelated';
}

/** A catalog's own types go by their last words: a gaming laptop is a laptop, and so is one of "laptops & tablets". */
function ownTypeRelation(had: string, wanted: string): Relation {
  const [hadNames, wantedNames] = [had, wanted].map((value) =>
    value
      .split(/,|&|\/| and /)
      .map((name) => ` ${terms(name).join(' ')}`)
      .filter((name) => name.trim()),
  );
  const endsIn = (names: string[], ends: string[]) =>
    names.some((name) => ends.some((end) => name.endsWith(end)));
  if (endsIn(hadNames, wantedNames)) return 'match';
  return endsIn(wantedNames, hadNames) ? 'broader' : 'rival';
}

/** What a product's having one concept says about a wish for another. The two may be of different attributes. */
export function relation(had: Concept, wanted: Concept): Relation {
  const sameAttribute = had.attribute === wanted.attribute;
  if (sameAttribute && had.value === wanted.value) return 'match';
  const wantedKin = kinOf(wanted);
  const hadKin = (wantedKin || sameAttribute) && kinOf(had);
  if (wantedKin && hadKin) return builtInRelation(hadKin, wantedKin);
  if (!sameAttribute) return 'unrelated';
  if (had.attribute === 'type') return ownTypeRelation(had.value, wanted.value);
  // A shop's own name may well mean a built-in one: nutmeg is brown, and a 38 may be medium.
  if (wantedKin || hadKin) return 'unrelated';
  const file = ATTRIBUTES.get(had.attribute);
  return !file || file.group ? 'rival' : 'unrelated';
}

const conceptsAt = (keys: Iterable<string>) => [...keys].map((key) => DEFINITIONS.get(key)!.concept);

/** What the concept is a kind of, nearest first. A colour's family comes before its tone (`light`, `dark`). */
export function ancestorsOf(concept: Concept): Concept[] {
  return conceptsAt(kinOf(concept)?.line ?? []).slice(1);
}

/** Whether `kind` is `general` or descends from it. */
export function isKindOf(kind: Concept, general: Concept): boolean {
  if (kind.attribute !== general.attribute) return false;
  return kind.value === general.value || (kinOf(kind)?.line.has(kinOf(general)?.key ?? '') ?? false);
}

/** What having the concept entails in other attributes: jeans are denim. */
export function impliedBy(concept: Concept): Concept[] {
  const implied = kinOf(concept)?.implied;
  return implied?.size ? conceptsAt(implied) : [];
}

/** The attributes that a concept's entry refers to. Concepts of two attributes relate only through these. */
export function linkedAttributes(concept: Concept): Set<string> {
  const kin = kinOf(concept);
  const keys = kin ? [...kin.line, ...kin.implied, ...kin.near, ...kin.opposed, ...kin.groups] : [];
  return new Set(keys.map((key) => key.slice(0, key.indexOf(':'))));
}

/** Whether an attribute, or one concept, makes sense for a type of product: shoes have no sleeves. */
export function appliesTo(subject: string | Concept, type: string): boolean {
  const attribute = typeof subject === 'string' ? subject : subject.attribute;
  const kin = typeof subject === 'string' ? undefined : kinOf(subject);
  const types = kin?.types ?? listOf(ATTRIBUTES.get(attribute)?.for);
  if (!types.length) return true;
  const given = { attribute: 'type', value: type };
  return types.some((value) => {
    const suited = { attribute: 'type', value };
    return isKindOf(given, suited) || isKindOf(suited, given);
  });
}
