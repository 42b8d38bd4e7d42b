import type { Fact } from '../../analysis/concept.ts';
import { isKindOf, relation } from './lexicon.ts';

/** These say that there is no fastening or print, which passing prose cannot gainsay. */
const ABSENCES = new Set(['open front', 'solid']);
const KIDS = { attribute: 'audience', value: 'kids' };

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

function overrules(other: Fact, fact: Fact): boolean {
  if (other.denied || fact.denied || other.reliability <= fact.reliability) return false;
  // Shops tag their moissanite "diamond".
  if (fact.value === 'diamond' && relation(other, fact) === 'near') return true;
  return fact.reliability === 1 && ABSENCES.has(other.value) && relation(other, fact) === 'rival';
}

export function settle(group: Fact[]): Fact[] {
  const [{ attribute }] = group;
  const facts =
    attribute === 'audience' ? settleAudience(group) : attribute === 'pattern' ? settleSolid(group) : group;
  return facts.filter((fact) => !facts.some((other) => overrules(other, fact)));
}
