import type { DialogueState } from '../../dialogue/state.ts';
import data from '../data/words.json';
import { isCue, piecesOf, spokenWords } from '../grammar/phrases.ts';
import type { Statement } from '../grammar/statements.ts';
import { figureAt } from '../pieces/numbers.ts';
import { wordSet } from '../words/lists.ts';
import { nth } from './results.ts';

const QUESTION_OPENERS = wordSet(data.questionOpeners);
const MAX_PRODUCTS = 3;

/** The places in the results that a clause names. "The first two" is two of them. */
function placesIn({ claims, units }: Statement): number[] {
  return claims.flatMap(({ phrase }) => {
    const [piece] = phrase.items;
    if (piece.kind !== 'reference') return [];
    const next = units[units.indexOf(phrase) + 1];
    const count = piece.place === 1 && next ? figureAt(piecesOf(next)[0].words, 0)?.value : undefined;
    return count && count <= MAX_PRODUCTS ? Array.from({ length: count }, (_, at) => at + 1) : [piece.place];
  });
}

/** "How much is the first one?" and "is number 2 waterproof?" ask about products, and wish for nothing. */
export function productsAskedAbout(statements: readonly Statement[], state: DialogueState): string[] {
  const units = statements.flatMap((statement) => statement.units);
  const asks =
    QUESTION_OPENERS.has(spokenWords(units)[0]) &&
    !units.some((unit) => isCue(unit, 'request', 'similar', 'than'));
  if (!asks) return [];
  const shown = state.exchanges.at(-1)?.shown ?? [];
  return [...new Set(statements.flatMap(placesIn).flatMap((place) => nth(shown, place) ?? []))].slice(
    0,
    MAX_PRODUCTS,
  );
}
