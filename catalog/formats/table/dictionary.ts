import type { Field } from '../../import/options.ts';
import { keyOf, withoutBrackets } from '../values/names.ts';

export interface Guess {
  /** `held` is a column that may be the owner's own business. */
  field: Field | 'held';
  /** Among the columns of one field, the lowest is read first. */
  rank: number;
  /** A detail's or an option's name, where the column's own would not do. */
  label?: string;
  /** Only the platform's own rule for the field reads it. */
  forRule?: boolean;
}

export type Dictionary = (name: string) => Guess | undefined;

/** Puts "Price (excl. VAT)", known only without its brackets, after "Price (incl. VAT)", known whole. */
const INEXACT = 30;

export const later = (guess: Guess | undefined, steps: number): Guess | undefined =>
  guess && { ...guess, rank: guess.rank + steps };

/** Looks a column up among each field's usual names, with and then without what it has in brackets. */
export function dictionaryOf(usualNames: Partial<Record<Field, string[]>>): Dictionary {
  const guesses = new Map<string, Guess>();
  for (const [field, names] of Object.entries(usualNames)) {
    names.forEach((name, rank) => guesses.set(keyOf(name), { field: field as Field, rank }));
  }
  return (name) => guesses.get(keyOf(name)) ?? later(guesses.get(keyOf(withoutBrackets(name))), INEXACT);
}

export interface PairPart {
  number: string;
  part: 'name' | 'value' | 'visible' | 'global' | 'type';
}

const PAIR = /option|variation|att?ribu|eigenschap/;
const PAIR_PARTS: [PairPart['part'], RegExp][] = [
  ['name', /name|naam|^nom|nome$/],
  ['value', /valu|valeur|valor|wert|waarde|description|choices/],
  ['visible', /visib|visiv|sichtbar|zichtbaar/],
  ['global', /global/],
  ['type', /type|default/],
];

/** Shops write options as pairs of columns: `Option1 Name` and `Option1 Value`, `Attribute 2 value(s)`. */
export function pairPartOf(name: string): PairPart | undefined {
  const key = keyOf(name);
  const number = /\d+/.exec(key)?.[0];
  const part = PAIR_PARTS.find(([, pattern]) => pattern.test(key))?.[0];
  return number && part && PAIR.test(key) ? { number, part } : undefined;
}
