import type { Passage } from '../../analysis/passage.ts';
import type { Fact } from '../../analysis/concept.ts';
import { isA, isKindOf } from './lexicon.ts';
import rules from './data/kinds.json';
import { remembered } from '../../common/remembered.ts';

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

/** The garments that make up a set, since a shopper may ask for it by one of them. */
export function pieceFacts(type: string | null, passages: readonly Passage[]): Fact[] {
  if (type === null || !isA(type, 'set')) return [];
  return passages
    .flatMap(({ mentions }) => mentions)
    .filter((mention) => mention.attribute === 'type' && !isA(mention.value, 'set'))
    .map(({ attribute, value }) => ({ attribute, value, reliability: 1 }));
}
