import type { Fact } from '../../src/analysis/concept.ts';
import { isBuiltInAttribute, isKindOf, relation } from './lexicon.ts';

/** A product has one of each, so a weaker source that names a rival is mistaken. */
const SINGLE_VALUED = new Set(['audience', 'sleeve', 'neckline', 'length', 'rise', 'fit']);

/** These say that there is no fastening or print, which passing prose cannot gainsay. */
const ABSENCES = new Set(['open front', 'solid']);

const KIDS = { attribute: 'audience', value: 'kids' };

/** Keeps the stronger word on the concept. On a tie having beats lacking: "lined top, unlined skirt" is lined. */
function record(byAttribute: Map<string, Fact[]>, fact: Fact): void {
  const group = byAttribute.get(fact.attribute);
  if (!group) return void byAttribute.set(fact.attribute, [fact]);
  const at = group.findIndex((known) => known.value === fact.value);
  if (at < 0) return void group.push(fact);
  const lead = fact.reliability - group[at].reliability;
  if (lead > 0 || (lead === 0 && group[at].denied)) group[at] = fact;
}

function supersedes(other: Fact, fact: Fact): boolean {
  if (other === fact || other.denied || other.reliability < fact.reliability) return false;
  if (isKindOf(other, fact)) return true;
  if (fact.denied || other.reliability === fact.reliability) return false;
  // Shops tag their PU leather "leather", and their moissanite "diamond".
  if (other.value === `faux ${fact.value}`) return true;
  if (fact.value === 'diamond' && relation(other, fact) === 'near') return true;
  const exclusive =
    SINGLE_VALUED.has(fact.attribute) || (fact.reliability === 1 && ABSENCES.has(other.value));
  return exclusive && relation(other, fact) === 'rival';
}

/** Men's and women's together is unisex; a child's unisex is not for adults. */
function settleAudience(facts: Fact[]): Fact[] {
  const find = (value: string) => facts.find((fact) => fact.value === value && !fact.denied);
  const [women, men] = [find('women'), find('men')];
  if (women && men && women.reliability === men.reliability)
    return [{ ...women, value: 'unisex' }, ...facts.filter((fact) => fact.value !== 'unisex')];
  const unisex = find('unisex');
  const forChildren =
    unisex && facts.some((fact) => fact.reliability >= unisex.reliability && isKindOf(fact, KIDS));
  return forChildren && !women && !men ? facts.filter((fact) => fact.value !== 'unisex') : facts;
}

/** Beside a named print, "solid" is a trim's or a scarf's. Beside "solid", a bare "pattern" is the weave or the stitching. */
function settleSolid(facts: Fact[]): Fact[] {
  const solid = facts.find(({ value, denied }) => value === 'solid' && !denied);
  const print =
    solid &&
    facts.find(
      (fact) => !fact.denied && fact.reliability >= solid.reliability && relation(fact, solid) === 'rival',
    );
  if (!print) return facts;
  if (print.value === 'patterned' && print.reliability === solid.reliability)
    return facts.filter((fact) => fact !== print);
  return facts.indexOf(print) < facts.indexOf(solid) && print.reliability === 3
    ? facts.filter((fact) => fact !== solid)
    : facts;
}

function settleGroup(attribute: string, group: Fact[]): Fact[] {
  // A shop's own values have no relations, and variants can bring thousands of them.
  if (attribute === 'size' || !isBuiltInAttribute(attribute)) return group;
  const facts =
    attribute === 'audience' ? settleAudience(group) : attribute === 'pattern' ? settleSolid(group) : group;
  const kept = facts.filter((fact) => !facts.some((other) => supersedes(other, fact)));
  if (attribute === 'type') return kept;
  return kept.sort(
    (a, b) => Number(a.denied ?? false) - Number(b.denied ?? false) || b.reliability - a.reliability,
  );
}

/**
 * One fact per concept, grouped by attribute with the main value first. A general concept stays beside a
 * specific one only where its source is the more reliable.
 */
export function settle(found: readonly Fact[]): Fact[] {
  const byAttribute = new Map<string, Fact[]>();
  for (const fact of found) record(byAttribute, fact);
  const settled: Fact[] = [];
  for (const [attribute, group] of byAttribute)
    settled.push(...(group.length === 1 ? group : settleGroup(attribute, group)));
  return settled;
}
