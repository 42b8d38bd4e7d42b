import type { Fact } from '../../src/analysis/concept.ts';
import { impliedBy, isKindOf } from './lexicon.ts';
import rules from './data/kinds.json';
import { remembered } from './remembered.ts';

const isA = (value: string, general: string) =>
  isKindOf({ attribute: 'type', value }, { attribute: 'type', value: general });

const RULES = rules.map((rule) => {
  const [attribute, value] = rule.with.split(':');
  return { ...rule, sign: { attribute, value } };
});

const rulesOfType = remembered<typeof RULES>();

/** The kinds that a listing describes without naming them: denim shorts, a hooded sweatshirt. */
export function describedKinds(type: string | null, facts: readonly Fact[]): Fact[] {
  if (type === null) return [];
  const applicable = rulesOfType([type], () =>
    RULES.filter(
      (rule) =>
        (rule.exactly ? type === rule.type : isA(type, rule.type)) &&
        !isA(type, rule.is) &&
        !(rule.unless && isA(type, rule.unless)),
    ),
  );
  const shows = (fact: Fact, { sign }: (typeof RULES)[number]) =>
    fact.attribute === sign.attribute && fact.reliability > 1 && !fact.denied && isKindOf(fact, sign);
  return applicable
    .filter((rule) => facts.some((fact) => shows(fact, rule)))
    .map((rule) => ({ attribute: 'type', value: rule.is, reliability: 2 }));
}

/** What the facts entail in other attributes, one step less reliably: jeans are denim. */
export function impliedFacts(facts: readonly Fact[]): Fact[] {
  const implied: Fact[] = [];
  for (const fact of facts) {
    if (fact.denied || (fact.attribute === 'type' && fact.reliability === 1)) continue;
    const reliability = fact.reliability === 3 ? 2 : 1;
    for (const { attribute, value } of impliedBy(fact)) implied.push({ attribute, value, reliability });
  }
  return implied;
}
