import type { Fact } from '../../src/analysis/concept.ts';
import { isKindOf } from './lexicon.ts';
import type { Passage } from './passage.ts';

/** Shops abbreviate freely: "5-P", "3pk", "2 pairs", "Set of 12". */
const COUNTED = /\b(\d{1,2})[- ]?(?:p|pk|pck|packs?|pairs)\b|\b(?:pack|set|box) of (\d{1,3})\b/i;
const UNCOUNTED = /\b(?:pk|pck)\b/i;
const SET = { attribute: 'type', value: 'set' };

/** How many come in the pack that a title names, or null if it names none. */
export function packSize(title: string): number | null {
  const [, before, after] = COUNTED.exec(title) ?? [];
  const size = Number(before ?? after);
  return size > 1 ? size : null;
}

export function packFacts(title: string): Fact[] {
  const isPack = packSize(title) !== null || UNCOUNTED.test(title);
  return isPack ? [{ attribute: 'feature', value: 'multipack', reliability: 3 }] : [];
}

/** The garments that make up a set, since a shopper may ask for it by one of them. */
export function pieceFacts(type: string | null, passages: readonly Passage[]): Fact[] {
  if (type === null || !isKindOf({ attribute: 'type', value: type }, SET)) return [];
  return passages
    .flatMap(({ mentions }) => mentions)
    .filter((mention) => mention.attribute === 'type' && !isKindOf(mention, SET))
    .map(({ attribute, value }) => ({ attribute, value, reliability: 1 }));
}
