import { kindOf, nextSlots, replyKey } from '../../cards/disclosure.ts';
import type { Catalog } from '../../../store/catalog.ts';
import { CARD_SLOTS } from '../../../store/quotes.ts';
import { ASK_ATTRIBUTES } from '../../card.ts';
import type { Concept } from '../../../analysis/concept.ts';
import type { QuestionValue } from '../../../assistant/questions.ts';
import { tallyValues } from '../../../search/facets/values.ts';

/**
 * IG(A) = H(C) - sum of P(v) H(C | v), in bits, over equally likely candidates. `groups` are the sizes of those that
 * would give each answer. The rest have none to give, and an empty answer rules nothing out.
 */
export function informationGain(groups: Iterable<number>, total: number): number {
  let gain = 0;
  for (const size of groups) gain += (size / total) * Math.log2(total / Math.max(1, size));
  return gain;
}

const bestFirst = (values: QuestionValue[]) =>
  values.filter(({ value }) => value > 0).sort((a, b) => b.value - a.value);

/** For a shopper in their own words, who answers with a value of the attribute. */
export function gainsByFacts(
  catalog: Catalog,
  rows: readonly number[],
  wanted: readonly Concept[],
): QuestionValue[] {
  const tally = tallyValues(
    catalog,
    rows.map((row) => ({ row, chance: 1 })),
    wanted,
  );
  return bestFirst(
    Array.from(tally, ([attribute, values]) => ({
      attribute,
      value: values.size > 1 ? informationGain(values.values(), rows.length) : 0,
    })),
  );
}

/** For a shopper who answers with their listing's values. `quoted` are the ids of those already heard. */
export function gainsByValues(
  { quotes }: Catalog,
  rows: readonly number[],
  quoted: ReadonlySet<number>,
): QuestionValue[] {
  const heard = rows.map((row) =>
    quotes.cards
      .subarray(row * CARD_SLOTS, (row + 1) * CARD_SLOTS)
      .reduce((slots, id, slot) => (quoted.has(id) ? slots | (1 << slot) : slots), 0),
  );
  // The open question is last in the list, and should win a tie.
  const values = ASK_ATTRIBUTES.toReversed().map((attribute) => {
    const groups = new Map<number, number>();
    rows.forEach((row, at) => {
      const reply = replyKey(quotes, row, nextSlots(quotes, row, heard[at], kindOf(attribute)));
      if (reply) groups.set(reply, (groups.get(reply) ?? 0) + 1);
    });
    return { attribute, value: informationGain(groups.values(), rows.length) };
  });
  return bestFirst(values);
}
