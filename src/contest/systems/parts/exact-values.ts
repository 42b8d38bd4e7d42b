import { oncePer } from '../../../common/lazy.ts';
import { inColumns, phrase } from '../../../store/match.ts';
import { CARD_SLOTS, type QuoteIndex } from '../../../store/quotes.ts';
import type { Catalog } from '../../../store/catalog.ts';
import { rowsMatching, type Stretches } from './stretches.ts';

export const ValueMatch = { None: 0, Contained: 1, Equal: 2 } as const;

/** The inverted index, as a chain through the cards' slots for each value. A link is a slot's place plus one. */
const chainsOf = oncePer(({ cards }: QuoteIndex) => {
  const first = new Uint32Array(cards.reduce((most, id) => Math.max(most, id + 1), 0));
  const next = new Uint32Array(cards.length);
  cards.forEach((id, at) => {
    if (id < 0) return;
    next[at] = first[id];
    first[id] = at + 1;
  });
  return { first, next };
});

/** The text index leaves out the names of details, so a quoted `name: value` is looked for here. */
const detailsOf = oncePer((catalog: Catalog) => {
  const holders = new Map<string, number[]>();
  for (let row = 0; row < catalog.size; row++) {
    for (const [name, value] of Object.entries(catalog.product(row).details)) {
      const detail = `${name}: ${value}`.toLowerCase();
      if (!holders.get(detail)?.push(row)) holders.set(detail, [row]);
    }
  }
  return [...holders];
});

/** By row: whether a value is one of the product's leading features and details, or stands whole within any of them. */
export function valueHolders(
  catalog: Catalog,
  value: { text: string; ids: readonly number[]; terms: readonly string[] },
  stretches: Stretches,
): Uint8Array {
  const matches = new Uint8Array(catalog.size);
  for (const row of rowsMatching(catalog, inColumns(['features', 'details'], phrase(value.terms)), stretches))
    matches[row] = ValueMatch.Contained;
  const text = value.text.toLowerCase();
  for (const [detail, rows] of text.includes(': ') ? detailsOf(catalog) : [])
    if (detail.includes(text)) for (const row of rows) matches[row] = ValueMatch.Contained;
  const { first, next } = chainsOf(catalog.quotes);
  for (const id of value.ids) {
    for (let link = first[id]; link; link = next[link - 1])
      matches[Math.floor((link - 1) / CARD_SLOTS)] = ValueMatch.Equal;
  }
  return matches;
}
