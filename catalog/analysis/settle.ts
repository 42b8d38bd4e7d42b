import { conceptKey, type Fact } from '../../src/text/concept.ts';
import { impliedBy, isKindOf, relation } from '../../src/text/lexicon.ts';

/** A product has one of each, so a weaker source that names a rival is mistaken. */
const SINGLE_VALUED = new Set(['audience', 'sleeve', 'neckline', 'length', 'rise', 'fit']);

function strongestOfEach(facts: readonly Fact[]): Fact[] {
  const strongest = new Map<string, Fact>();
  for (const fact of facts) {
    const key = conceptKey(fact);
    const known = strongest.get(key);
    // "Lined top, unlined skirt" is lined: on a tie, having beats lacking.
    const wins =
      !known ||
      fact.reliability > known.reliability ||
      (fact.reliability === known.reliability && known.denied && !fact.denied);
    if (wins) strongest.set(key, fact);
  }
  return [...strongest.values()];
}

function supersedes(other: Fact, fact: Fact): boolean {
  if (other === fact || other.denied || other.reliability < fact.reliability) return false;
  if (isKindOf(other, fact)) return true;
  return (
    !fact.denied &&
    other.reliability > fact.reliability &&
    SINGLE_VALUED.has(fact.attribute) &&
    relation(other, fact) === 'rival'
  );
}

/** Men's and women's together is unisex; a child's unisex is not for adults. */
function settleAudience(facts: Fact[]): Fact[] {
  const find = (value: string) => facts.find((fact) => fact.value === value && !fact.denied);
  const [women, men] = [find('women'), find('men')];
  if (women && men && women.reliability === men.reliability) return [{ ...women, value: 'unisex' }, ...facts];
  const forChildren = facts.some((fact) => isKindOf(fact, { attribute: 'audience', value: 'kids' }));
  return forChildren && !women && !men ? facts.filter((fact) => fact.value !== 'unisex') : facts;
}

/**
 * One fact per concept, grouped by attribute with the main value first. A general concept stays beside a
 * specific one only where its source is the more reliable.
 */
export function settle(found: readonly Fact[]): Fact[] {
  const stated = strongestOfEach(found);
  const implied = stated.flatMap((fact) =>
    fact.denied
      ? []
      : impliedBy(fact).map((concept): Fact => ({ ...concept, reliability: fact.reliability === 3 ? 2 : 1 })),
  );
  const byAttribute = new Map<string, Fact[]>();
  for (const fact of implied.length ? strongestOfEach([...stated, ...implied]) : stated) {
    const group = byAttribute.get(fact.attribute);
    if (group) group.push(fact);
    else byAttribute.set(fact.attribute, [fact]);
  }
  return [...byAttribute].flatMap(([attribute, group]) => {
    if (group.length === 1) return group;
    const facts = attribute === 'audience' ? settleAudience(group) : group;
    const kept = facts.filter((fact) => !facts.some((other) => supersedes(other, fact)));
    if (attribute === 'type') return kept;
    return kept.sort(
      (a, b) => Number(a.denied ?? false) - Number(b.denied ?? false) || b.reliability - a.reliability,
    );
  });
}
