import type { Fact } from '../../src/text/concept.ts';
import { findMentions, normalizeSize } from '../../src/text/lexicon.ts';
import { tokenize } from '../../src/text/normalize.ts';
import type { Product, Variant } from '../../src/text/product.ts';

export const ANALYSER_VERSION = 1;

function factsIn(text: string, reliability: Fact['reliability']): Fact[] {
  return findMentions(tokenize(text), text)
    .filter((mention) => !mention.lay && !mention.ambiguous && !mention.denied)
    .map(({ attribute, value }) => ({ attribute, value, reliability }));
}

export function ownText(product: Product): string[] {
  return product.description;
}

export function variantFacts(variant: Variant): Fact[] {
  return Object.values(variant.options).flatMap((option): Fact[] => {
    const size = normalizeSize(option);
    return size ? [{ attribute: 'size', value: size, reliability: 3 }] : factsIn(option, 3);
  });
}

export function analyse(product: Product): Fact[] {
  const facts = [
    ...factsIn([product.title, ...Object.values(product.details)].join('. '), 3),
    ...factsIn(product.features.join('. '), 2).filter((fact) => fact.attribute !== 'type'),
  ];
  if (product.store) facts.push({ attribute: 'brand', value: product.store.toLowerCase(), reliability: 3 });
  return facts.filter(
    (fact, at) => facts.findIndex((f) => f.attribute === fact.attribute && f.value === fact.value) === at,
  );
}
