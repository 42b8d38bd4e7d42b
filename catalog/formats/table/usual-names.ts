import type { Field } from '../../import/options.ts';
import usual from '../data/table-columns.json';
import { isCurrencyMark } from '../values/currency.ts';
import { keyOf, withoutBrackets, wordsOf } from '../values/names.ts';
import { dictionaryOf, later, type Dictionary, type Guess } from './dictionary.ts';

const PREFIX = new RegExp(`^(?:${usual.prefixes.join('|')})`);
const OPTIONS = new Set(usual.options.map(keyOf));
const IGNORED_WORDS = new Set(usual.ignoredWords);
const IGNORED_NAMES = new Set(usual.ignoredNames.map(keyOf));
const LAST = 99;

/** A variant's own price or stock is read before its product's. Its id, name and photo are not the product's. */
function ofVariant(guess: Guess): Guess | undefined {
  if (guess.field === 'id') return { field: 'sku', rank: LAST };
  if (guess.field === 'title') return { field: 'option', rank: LAST, label: 'Option' };
  return later(guess, guess.field === 'image' ? LAST : -LAST);
}

function withPrefixes(dictionary: Dictionary): Dictionary {
  return (name) => {
    const exact = dictionary(name);
    if (exact) return exact;
    const key = keyOf(withoutBrackets(name));
    const guess = later(dictionary(key.replace(PREFIX, '')), 0.5);
    return guess && key.startsWith('varia') ? ofVariant(guess) : guess;
  };
}

const exactly = withPrefixes(dictionaryOf(usual.fields));

/** Names that can do for a field when no column has one of its usual names. */
export const standIn = withPrefixes(dictionaryOf(usual.standIns));

/** Ways in which a usual name is dressed up, each with how to undo it and the fields that it happens to. */
const SPELLINGS: { plain: (name: string) => string; fields?: Field[] }[] = [
  // Image 2, Bullet Point 3, category_level_1
  {
    plain: (name) => keyOf(name).replace(/\d+/, ''),
    fields: ['image', 'features', 'category', 'description'],
  },
  // price_usd, Price in EUR
  {
    plain: (name) =>
      wordsOf(withoutBrackets(name))
        .filter((word) => word !== 'in' && !isCurrencyMark(word))
        .join(' '),
    fields: ['price', 'sale_price', 'compare_at'],
  },
  // sale_price.amount, brand.name, thumbnail.url
  { plain: (name) => name.replace(/\.(?:amount|value|name|url|src|text|rendered)$/i, '') },
  // pricing.sale_price
  {
    plain: (name) =>
      name.replace(
        /^(?:variants\.)?(?:prices?|pricing|offers?|inventory|stock|media|fields|attributes)\./i,
        '',
      ),
  },
  // name_en
  {
    plain: (name) =>
      wordsOf(name)
        .join(' ')
        .replace(/ (?:en|english)$/, ''),
  },
];

/** What a column of an unknown table holds, by its name alone. */
export function guessByName(name: string): Guess | undefined {
  let guess = exactly(name);
  for (const { plain, fields } of SPELLINGS) {
    if (guess) break;
    const found = exactly(plain(name));
    if (found && (fields?.includes(found.field) ?? true)) guess = later(found, 0.75);
  }
  return guess;
}

export const isOptionName = (name: string): boolean => OPTIONS.has(keyOf(name).replace(PREFIX, ''));

/** Codes, logistics and notes, which mean nothing to a shopper or are not for their eyes. */
export function isInternalName(name: string): boolean {
  const isUnnamed = /^(?:column\d+)?$/.test(keyOf(name)) || name.startsWith('_');
  const isCode = /^(?:code|no)$/.test(wordsOf(name).at(-1) ?? '');
  return (
    isUnnamed ||
    isCode ||
    IGNORED_NAMES.has(keyOf(name)) ||
    wordsOf(name).some((word) => IGNORED_WORDS.has(word))
  );
}
