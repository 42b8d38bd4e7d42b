import type { Vocabulary } from '../../analysis/vocabulary.ts';
import { formatMoney } from '../../dialogue/labels.ts';
import { samePrice } from '../../dialogue/reduce.ts';
import data from '../data/goods.json';
import type { Draft } from '../draft/draft.ts';
import type { Piece } from '../pieces/piece.ts';

const CURRENCIES = new Map(
  Object.entries(data.currencies).flatMap(([code, names]) => names.split(' ').map((name) => [name, code])),
);
const SIGNS = new Map(
  [...CURRENCIES].filter(([name]) => /\p{Sc}/u.test(name)).map(([sign, code]) => [code, sign]),
);

function currencyIn({ words }: Piece): string | undefined {
  const marks = words.flatMap(({ word, before, after }) => [
    word.replace(/^[\d.]+/, ''),
    ...((before + after).match(/\p{Sc}/gu) ?? []),
  ]);
  return marks.map((mark) => CURRENCIES.get(mark)).find(Boolean);
}

/** A new budget keeps the currency that it was given in. Dollars are the shop's own, where its prices are in dollars. */
export function applyCurrency(
  draft: Draft,
  pieces: readonly Piece[],
  { currencies: [own] }: Vocabulary,
): void {
  if (samePrice(draft.price, draft.base.price)) return;
  const named = pieces
    .filter(({ kind }) => kind === 'amount')
    .map(currencyIn)
    .findLast(Boolean);
  if (!named) return;
  const isOwn = named === own || formatMoney(1, own).includes(SIGNS.get(named) ?? named);
  const { min, max, around } = draft.price;
  draft.price = { min, max, around, ...(!isOwn && { currency: named }) };
}
