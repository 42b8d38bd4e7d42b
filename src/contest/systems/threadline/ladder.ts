import { settledAttributes, type QuestionValue } from '../../../assistant/questions.ts';
import { tallyValues } from '../../../search/facets/values.ts';
import type { Query } from '../parts/query.ts';
import rungs from './ladder.json';

/** The ladder's rungs, then the catalog's other attributes, by the share of the pool that has an answer. Ties keep their order. */
export function reorderedLadder({ catalog, state }: Query, pool: readonly number[]): QuestionValue[] {
  const settled = settledAttributes(state, catalog.lexicon);
  const tally = tallyValues(
    catalog,
    pool.map((row) => ({ row, chance: 1 })),
    [],
  );
  const { price } = catalog.offers();
  const answers = (attribute: string) => {
    if (attribute === 'budget') return pool.filter((row) => !Number.isNaN(price[row])).length;
    const values = [...(tally.get(attribute)?.values() ?? [])];
    // An answer that all would give narrows nothing.
    return values.length > 1 ? Math.round(values.reduce((sum, count) => sum + count)) : 0;
  };
  const open = (attributes: string[]) =>
    attributes
      .filter((attribute) => !settled.has(attribute))
      .map((attribute) => ({ attribute, value: answers(attribute) / pool.length }))
      .filter(({ value }) => value > 0)
      .sort((a, b) => b.value - a.value);
  return [...open(rungs), ...open([...tally.keys()].filter((attribute) => !rungs.includes(attribute)))];
}
