import usual from '../data/table-columns.json';
import { keyOf, withoutBrackets, wordsOf } from '../values/names.ts';
import { dictionaryOf, later, type Dictionary, type Guess } from './dictionary.ts';
import { priceGuess } from './price-names.ts';

const PREFIX = new RegExp(`^(?:${usual.prefixes.join('|')})`);
const OPTIONS = new Set(usual.options.map(keyOf));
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
const SPELLINGS: { plain: (name: string) => string; fields?: Guess['field'][] }[] = [
  // Image 2, Bullet Point 3, category_level_1
  {
    plain: (name) => keyOf(name).replace(/\d+/, ''),
    fields: ['image', 'features', 'category', 'description'],
  },
  // brand.name, thumbnail.url
  { plain: (name) => name.replace(/\.(?:amount|value|name|url|src|text|rendered)$/i, '') },
  // inventory.quantity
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
  let guess = exactly(name) ?? priceGuess(name);
  for (const { plain, fields } of SPELLINGS) {
    if (guess) break;
    const found = exactly(plain(name));
    if (found && (fields?.includes(found.field) ?? true)) guess = later(found, 0.75);
  }
  return guess;
}

export const isOptionName = (name: string): boolean => OPTIONS.has(keyOf(name).replace(PREFIX, ''));
