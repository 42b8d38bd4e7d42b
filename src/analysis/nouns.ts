import phrasing from './data/phrasing.json';

const UNCOUNTED = phrasing.uncounted.split(', ');

/** A plural, or a noun such as `swimwear`: it takes neither "a" nor a further "s". */
export function isPluralOrMass(noun: string): boolean {
  return /[^s]s$/.test(noun) || UNCOUNTED.some((ending) => noun.endsWith(ending));
}
