import type { Lexicon } from '../../src/analysis/lexicon/lexicon.ts';
import type { Fact } from '../../src/analysis/concept.ts';

/** Shops abbreviate freely: "5-P", "3pk", "2 pairs", "Set of 12". */
const COUNTED = /\b(\d{1,2})[- ]?(?:p|pk|pck|packs?|pairs)\b|\b(?:pack|set|box) of (\d{1,3})\b/i;
const UNCOUNTED = /\b(?:pk|pck)\b/i;

/** How many come in the pack that a title names, or null if it names none. */
export function packSize(title: string): number | null {
  const [, before, after] = COUNTED.exec(title) ?? [];
  const size = Number(before ?? after);
  return size > 1 ? size : null;
}

export function packFacts(title: string, lexicon: Lexicon): Fact[] {
  const isPack = packSize(title) !== null || UNCOUNTED.test(title);
  return isPack ? lexicon.marked('multipack').map((concept) => ({ ...concept, reliability: 3 })) : [];
}
