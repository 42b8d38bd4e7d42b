import { lazy } from '../../common/lazy.ts';
import { remembered } from '../../common/remembered.ts';
import type { Concept, Relation } from '../concept.ts';
import { listOf, type Definitions } from './definitions.ts';
import { terms } from '../normalize.ts';
import { kinIn, type Kin } from './kin.ts';

export type Relations = ReturnType<typeof relate>;

function meets<T>(some: readonly T[], others: readonly T[]): boolean {
  for (let at = 0; at < some.length; at++) if (others.includes(some[at])) return true;
  return false;
}

function builtInRelation(had: Kin, wanted: Kin): Relation {
  if (had.line.includes(wanted.concept) || had.implied.includes(wanted.concept)) return 'match';
  if (wanted.near.includes(had.concept)) return 'near';
  if (wanted.line.includes(had.concept)) return 'broader';
  if (meets(had.opposed, wanted.line) || meets(wanted.opposed, had.line)) return 'rival';
  // Mint is not near navy merely because its ancestor, a light colour, is shared or listed as close.
  if (wanted.near.some((near) => had.line.includes(near) && !wanted.line.includes(near))) return 'near';
  if (meets(had.implied, wanted.near)) return 'near';
  if (meets(had.overlapping, wanted.line)) return 'broader';
  return meets(had.groups, wanted.groups) ? 'rival' : 'unrelated';
}

const typeNames = remembered<string[]>();
const namesOf = (type: string) =>
  typeNames([type], () =>
    type
      .split(/,|&|\/| and /)
      .map((name) => ` ${terms(name).join(' ')}`)
      .filter((name) => name.trim()),
  );

/** A catalog's own types go by their last words: a gaming laptop is a laptop, and so is one of "laptops & tablets". */
function ownTypeRelation(had: string, wanted: string): Relation {
  const [hadNames, wantedNames] = [namesOf(had), namesOf(wanted)];
  const endsIn = (names: string[], ends: string[]) =>
    names.some((name) => ends.some((end) => name.endsWith(end)));
  if (endsIn(hadNames, wantedNames)) return 'match';
  return endsIn(wantedNames, hadNames) ? 'broader' : 'rival';
}

export function relate(definitions: Definitions) {
  const allKin = lazy(() => kinIn(definitions));
  const kinOf = ({ attribute, value }: Concept) => allKin().get(attribute)?.get(value);

  /** What a product's having one concept says about a wish for another. The two may be of different attributes. */
  function relation(had: Concept, wanted: Concept): Relation {
    const sameAttribute = had.attribute === wanted.attribute;
    if (sameAttribute && had.value === wanted.value) return 'match';
    const wantedKin = kinOf(wanted);
    const hadKin = (wantedKin || sameAttribute) && kinOf(had);
    if (wantedKin && hadKin) return builtInRelation(hadKin, wantedKin);
    if (!sameAttribute) return 'unrelated';
    if (had.attribute === 'type') return ownTypeRelation(had.value, wanted.value);
    // A shop's own name may well mean a built-in one: nutmeg is brown, and a 38 may be medium.
    if (wantedKin || hadKin) return 'unrelated';
    const file = definitions.attributes.get(had.attribute);
    return !file || file.group ? 'rival' : 'unrelated';
  }

  /** What the concept is a kind of, nearest first. A colour's family comes before its tone (`light`, `dark`). */
  function ancestorsOf(concept: Concept): Concept[] {
    return kinOf(concept)?.line.slice(1) ?? [];
  }

  /** Whether `kind` is `general` or descends from it. */
  function isKindOf(kind: Concept, general: Concept): boolean {
    if (kind.attribute !== general.attribute) return false;
    if (kind.value === general.value) return true;
    const ancestor = kinOf(general)?.concept;
    return ancestor !== undefined && (kinOf(kind)?.line.includes(ancestor) ?? false);
  }

  /** What having the concept entails in other attributes: jeans are denim. */
  function impliedBy(concept: Concept): readonly Concept[] {
    return kinOf(concept)?.implied ?? [];
  }

  /** The attributes that a concept's entry refers to. Concepts of two attributes relate only through these. */
  function linkedAttributes(concept: Concept): Set<string> {
    const linked = new Set<string>();
    const kin = kinOf(concept);
    if (!kin) return linked;
    for (const { attribute } of kin.line.concat(kin.implied, kin.near, kin.opposed)) linked.add(attribute);
    for (const group of kin.groups) linked.add(group.slice(0, group.indexOf(':')));
    return linked;
  }

  /** Whether an attribute, or one concept, makes sense for a type of product: shoes have no sleeves. */
  function appliesTo(subject: string | Concept, type: string): boolean {
    const attribute = typeof subject === 'string' ? subject : subject.attribute;
    const kin = typeof subject === 'string' ? undefined : kinOf(subject);
    const types = kin?.types ?? listOf(definitions.attributes.get(attribute)?.for);
    if (!types.length) return true;
    const given = { attribute: 'type', value: type };
    return types.some((value) => {
      const suited = { attribute: 'type', value };
      return isKindOf(given, suited) || isKindOf(suited, given);
    });
  }

  return { relation, ancestorsOf, isKindOf, impliedBy, linkedAttributes, appliesTo };
}
