import { listOf } from '../../src/text/lexicon-data.ts';
import { terms } from '../../src/text/normalize.ts';

export function wordSet(list: string): ReadonlySet<string> {
  return new Set(listOf(list));
}

/** For lists whose words count in any inflection. */
export function termSet(list: string): ReadonlySet<string> {
  return new Set(terms(list));
}

const MAX_REMEMBERED = 50_000;

/** Catalogs repeat their categories, tags and details endlessly, so each is read once. */
export function remembered<Result>(): (key: string, compute: () => Result) => Result {
  const results = new Map<string, Result>();
  return (key, compute) => {
    if (!results.has(key)) {
      if (results.size >= MAX_REMEMBERED) results.clear();
      results.set(key, compute());
    }
    return results.get(key)!;
  };
}
