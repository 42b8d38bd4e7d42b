import type { Field } from '../../import/options.ts';
import usual from '../data/table-columns.json';
import { isCurrencyMark } from '../values/currency.ts';
import { keyOf, withoutBrackets, wordsOf } from '../values/names.ts';
import { isMissing, readPublished, readStockWords } from '../values/states.ts';
import { dictionaryOf, pairPartOf, type Dictionary, type Guess } from './dictionary.ts';
import { cellText, type Table } from './table.ts';

const SAMPLE_CELLS = 200;
const MAX_TITLE_LENGTH = 150;
const OPTIONS = new Set(usual.options.map(keyOf));
const IGNORED_WORDS = new Set(usual.ignoredWords);
const IGNORED_NAMES = new Set(usual.ignoredNames.map(keyOf));
const PREFIX = new RegExp(`^(?:${usual.prefixes.join('|')})`);
const NUMBERED_FIELDS: Field[] = ['image', 'features', 'category', 'description'];
const PRICE_FIELDS: Field[] = ['price', 'sale_price', 'compare_at'];
/** Objects in JSON whose members are the product's own attributes. */
const CONTAINER =
  /^(?:variants\.)?(?:(?:details|attributes|specs|specifications|properties|options|selected_?options|fields)\.)?/i;
const IGNORE: Guess = { field: 'ignore', rank: 0 };

const later = (guess: Guess | undefined, steps: number) => guess && { ...guess, rank: guess.rank + steps };

function withPrefixes(dictionary: Dictionary): Dictionary {
  return (name) => {
    const key = keyOf(withoutBrackets(name));
    // A variant's own price or stock comes before its product's, and its name after.
    const guess = dictionary(name) ?? later(dictionary(key.replace(PREFIX, '')), 0.5);
    if (!guess || !/^varia/.test(key)) return guess;
    if (guess.field === 'id') return { field: 'sku', rank: 99 };
    return guess.field === 'title'
      ? { field: 'option', rank: 99, label: 'Option' }
      : later(guess, guess.field === 'image' ? 99 : -99);
  };
}

const exactly = withPrefixes(dictionaryOf(usual.fields));
const standIn = withPrefixes(dictionaryOf(usual.standIns));

/** By the name alone: `ProductName`, `Image 2`, `price_usd`, `pricing.sale_price`. */
export const guessByName: Dictionary = (name) => {
  const exact = exactly(name);
  if (exact) return exact;
  const unnumbered = exactly(
    keyOf(name).replace(/l?\d+$|\d+/, (number) =>
      number[0] === 'l' && /url\d/.test(keyOf(name)) ? 'l' : '',
    ),
  );
  if (unnumbered && NUMBERED_FIELDS.includes(unnumbered.field)) return later(unnumbered, 0.6);
  const words = wordsOf(withoutBrackets(name));
  const unpriced = exactly(words.filter((word) => word !== 'in' && !isCurrencyMark(word)).join(' '));
  if (unpriced && PRICE_FIELDS.includes(unpriced.field)) return later(unpriced, 0.6);
  const translated = /^(?:en|english)$/.test(words.at(-1) ?? '')
    ? exactly(words.slice(0, -1).join(' '))
    : undefined;
  if (translated) return translated;
  const nested =
    /^(?:variants\.)?(?:prices?|pricing|offers?|inventory|stock|media|fields|attributes)\.(.+)/i.exec(name);
  return nested ? later(exactly(nested[1]), 0.7) : undefined;
};

export const isOptionName = (name: string): boolean => OPTIONS.has(keyOf(name).replace(PREFIX, ''));

function sampleOf({ rows }: Table, index: number): string[] {
  const sample: string[] = [];
  for (const { cells } of rows) {
    const text = cellText(cells[index]);
    if (text && !isMissing(text) && sample.push(text) === SAMPLE_CELLS) break;
  }
  return sample;
}

const mostly = (sample: string[], test: (text: string) => boolean) =>
  sample.filter(test).length > sample.length / 2;
const isImageAddress = (text: string) => /\.(?:jpe?g|png|webp|gif|avif)\b/i.test(text);
const isCode = (text: string) => /\d|^[^\s]+[-_][^\s]+$|^[A-Z]+$/.test(text);

/** Some names mean one thing in one shop and another in the next, so the cells decide. */
function checkedByCells(guess: Guess, name: string, sample: string[]): Guess | undefined {
  const { field } = guess;
  if (sample.length === 0) return guess;
  if (field === 'published' && !sample.some((text) => readPublished(text) !== undefined)) {
    return sample.some((text) => readStockWords(text) !== undefined)
      ? { field: 'stock', rank: 50 }
      : undefined;
  }
  if (field === 'published' && mostly(sample, (text) => /^\d{4}\b/.test(text))) return undefined;
  if (field === 'url' && mostly(sample, isImageAddress)) return { field: 'image', rank: 50 };
  if (field === 'image' && !mostly(sample, (text) => /[./]/.test(text))) return undefined;
  if (field === 'stock' && mostly(sample, (text) => /\d ?(?:k?g|m?l|oz|lbs?)\b/i.test(text)))
    return { field: 'detail', rank: 0 };
  if (field === 'rating' && !mostly(sample, (text) => /^\d/.test(text))) return { field: 'detail', rank: 0 };
  if (field === 'rating' && mostly(sample, (text) => parseFloat(text) > 10)) return undefined;
  if (field === 'rating_count' && !mostly(sample, (text) => /^\(?\d/.test(text))) return undefined;
  if (field === 'title' && guess.rank > 2 && mostly(sample, (text) => /^[A-Z-]*\d[\dA-Z-]*$/.test(text))) {
    return { field: 'id', rank: 50 };
  }
  return field === 'group' && /^(?:product|item)?group$/.test(keyOf(name)) && !mostly(sample, isCode)
    ? undefined
    : guess;
}

function asDetail(name: string, sample: string[]): Guess {
  const label = name.replace(CONTAINER, '');
  if (pairPartOf(name) || isOptionName(label)) return { field: 'option', rank: 0, label };
  const internal = IGNORED_NAMES.has(keyOf(label)) || wordsOf(label).some((word) => IGNORED_WORDS.has(word));
  const unreadable = mostly(sample, (text) =>
    /^(?:https?:|gid:|\d{4}-\d\d-\d\d[T ]\d|[^\s@]+@\S+$|[\da-f-]{24,}$)/.test(text),
  );
  if (
    internal ||
    unreadable ||
    sample.length === 0 ||
    /^(?:column\d+)?$/.test(keyOf(label)) ||
    label.startsWith('_')
  )
    return IGNORE;
  return {
    field: /^varia(?:nts?|tions?)(?:\.|$)/i.test(name) || /^option ?\d*$/i.test(name) ? 'option' : 'detail',
    rank: 0,
    label,
  };
}

/** What each column of an unknown table holds, from its name and its cells. */
export function guessColumns(table: Table): Guess[] {
  const samples = table.names.map((_, index) => sampleOf(table, index));
  const guesses = table.names.map((name, index) => {
    const guess = guessByName(name);
    return (guess && checkedByCells(guess, name, samples[index])) ?? asDetail(name, samples[index]);
  });
  const has = (field: Field) =>
    guesses.some((guess, index) => guess.field === field && samples[index].length > 0);
  const fill = (field: Field, candidate: (index: number) => Guess | undefined) => {
    const ranked = guesses.map((_, index) => ({
      index,
      rank: samples[index].length ? candidate(index)?.rank : undefined,
    }));
    const best = ranked.filter(({ rank }) => rank !== undefined).sort((a, b) => a.rank! - b.rank!)[0];
    if (best && !has(field)) guesses[best.index] = { field, rank: 0 };
  };
  const standsFor = (field: Field) => (index: number) => {
    const guess = standIn(table.names[index]);
    const fits =
      guesses[index].field !== 'group' && mostly(samples[index], (text) => text.length <= MAX_TITLE_LENGTH);
    return guess?.field === field && fits ? guess : undefined;
  };
  const guessedAs = (field: Field) => (index: number) =>
    guesses[index].field === field ? guesses[index] : undefined;
  // "Wine name", "Course title": any one name will do where no usual one is there.
  fill('title', (index) =>
    guesses[index].field === 'detail' &&
    /^(?!first|last|user|file|full|customer|sur)[a-z]+(?:name|title)$/.test(keyOf(table.names[index]))
      ? guesses[index]
      : undefined,
  );
  fill('title', standsFor('title'));
  fill('category', standsFor('category'));
  fill('price', guessedAs('compare_at'));
  fill('price', guessedAs('sale_price'));
  fill('image', (index) =>
    mostly(samples[index], (text) => /^https?:/.test(text) && isImageAddress(text)) ? IGNORE : undefined,
  );
  if (table.names.some((name) => /^variantid/.test(keyOf(name)))) fill('group', guessedAs('id'));
  return guesses;
}
