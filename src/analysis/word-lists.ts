import { listOf } from './lexicon/definitions.ts';
import { terms } from './normalize.ts';

export function wordSet(list: string): ReadonlySet<string> {
  return new Set(listOf(list));
}

/** For lists whose words count in any inflection. */
export function termSet(list: string): ReadonlySet<string> {
  return new Set(terms(list));
}
