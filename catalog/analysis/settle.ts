import type { Lexicon } from '../../src/analysis/lexicon/lexicon.ts';
import type { ListingReader } from '../../src/analysis/listing.ts';
import type { Fact } from '../../src/analysis/concept.ts';

/** Keeps the stronger word on the concept. On a tie having beats lacking: "lined top, unlined skirt" is lined. */
function record(byAttribute: Map<string, Fact[]>, fact: Fact): void {
  const group = byAttribute.get(fact.attribute);
  if (!group) return void byAttribute.set(fact.attribute, [fact]);
  const at = group.findIndex((known) => known.value === fact.value);
  if (at < 0) return void group.push(fact);
  const lead = fact.reliability - group[at].reliability;
  if (lead > 0 || (lead === 0 && group[at].denied)) group[at] = fact;
}

function supersedes(other: Fact, fact: Fact, { isKindOf, relation, traits }: Lexicon): boolean {
  if (other === fact || other.denied || other.reliability < fact.reliability) return false;
  if (isKindOf(other, fact)) return true;
  if (fact.denied || other.reliability === fact.reliability) return false;
  // Shops tag their PU leather "leather".
  if (other.value === `faux ${fact.value}`) return true;
  // Where a product has one value, a weaker source that names a rival is mistaken.
  return traits(fact.attribute).oneAtATime === true && relation(other, fact) === 'rival';
}

function settleGroup(attribute: string, group: Fact[], lexicon: Lexicon, reader?: ListingReader): Fact[] {
  // A shop's own values have no relations, and variants can bring thousands of them.
  if (lexicon.traits(attribute).nature === 'sizing' || !lexicon.isBuiltInAttribute(attribute)) return group;
  const facts = reader?.settle?.(group) ?? group;
  const kept = facts.filter((fact) => !facts.some((other) => supersedes(other, fact, lexicon)));
  if (attribute === 'type') return kept;
  return kept.sort(
    (a, b) => Number(a.denied ?? false) - Number(b.denied ?? false) || b.reliability - a.reliability,
  );
}

/**
 * One fact per concept, grouped by attribute with the main value first. A general concept stays beside a
 * specific one only where its source is the more reliable.
 */
export function settle(found: readonly Fact[], lexicon: Lexicon, reader?: ListingReader): Fact[] {
  const byAttribute = new Map<string, Fact[]>();
  for (const fact of found) record(byAttribute, fact);
  const settled: Fact[] = [];
  for (const [attribute, group] of byAttribute)
    settled.push(...(group.length === 1 ? group : settleGroup(attribute, group, lexicon, reader)));
  return settled;
}
