import type { Field } from '../../import/options.ts';
import { readMoney } from '../values/money.ts';
import { isCostName, keyOf, wordsOf } from '../values/names.ts';
import { isMissing, readPublished, readStockWords } from '../values/states.ts';
import { pairPartOf, type Guess } from './dictionary.ts';
import { cellText, type Table } from './table.ts';
import { guessByName, isInternalName, isOptionName, standIn } from './usual-names.ts';

const SAMPLE_CELLS = 200;
const SAMPLE_LENGTH = 300;
const MAX_TITLE_LENGTH = 150;
/** Objects in JSON whose members are the product's own attributes. */
const CONTAINER =
  /^(?:variants\.)?(?:(?:details|attributes|specs|specifications|properties|options|selected_?options|fields)\.)?/i;
const UNREADABLE = /^(?:https?:|gid:|\d{4}-\d\d-\d\d[T ]\d|[^\s@]+@\S+$|[\da-f-]{24,}$)/;
/** A name or a title of anything but a person, a file or a kind. */
const ANY_NAME = /^(?!first|last|user|file|full|customer|sur|colou?r|type|group|author)[a-z]+(?:name|title)$/;
const VAGUE_TITLE = /^(?:product|item|article)$/;
const PRICE_NAME =
  /^price (?:ex|inc|per|each)|^(?:unit|sales?|shelf|ticket|customer|consumer|public) price\b/;
const CODE = /\d|^[a-z]+(?:-[a-z]+)+$/;
const IGNORE: Guess = { field: 'ignore', rank: 0 };
const DETAIL: Guess = { field: 'detail', rank: 0 };

interface Candidate {
  index: number;
  name: string;
  /** Its first filled cells. */
  sample: string[];
  guess: Guess;
}

function sampleOf({ rows }: Table, index: number): string[] {
  const sample: string[] = [];
  for (const { cells } of rows) {
    const text = cellText(cells[index]).slice(0, SAMPLE_LENGTH);
    if (text && !isMissing(text) && sample.push(text) === SAMPLE_CELLS) break;
  }
  return sample;
}

const mostly = <Item>(items: Item[], test: (item: Item) => boolean) =>
  items.filter(test).length > items.length / 2;
const isImageAddress = (text: string) => /\.(?:jpe?g|png|webp|gif|avif)\b/i.test(text);
const isAmount = (text: string) => readMoney(text) !== undefined;
const hasCurrencySign = (text: string) => /\p{Sc}/u.test(text) && isAmount(text);

/** Some names mean one thing in one shop and another in the next, so the cells decide. */
function checkedByCells(guess: Guess, sample: string[]): Guess | undefined {
  const most = (pattern: RegExp) => mostly(sample, (text) => pattern.test(text));
  const instead = (field: Field) => ({ field, rank: 50 });
  switch (guess.field) {
    case 'published':
      if (most(/^\d{4}\b/)) return undefined;
      if (sample.some((text) => readPublished(text) !== undefined)) return guess;
      return sample.some((text) => readStockWords(text) !== undefined) ? instead('stock') : undefined;
    case 'url':
      return mostly(sample, isImageAddress) ? instead('image') : guess;
    case 'image':
      return most(/[./]/) ? guess : undefined;
    case 'stock':
      return most(/\d ?(?:k?g|m?l|oz|lbs?)\b/i) ? DETAIL : guess;
    case 'rating':
      return most(/^\d(?:$|[.,/ ])|^10\//) && !mostly(sample, (text) => /^[6-9][\d.,]*$/.test(text))
        ? guess
        : DETAIL;
    case 'rating_count':
      return most(/^\(?\d/) ? guess : undefined;
    case 'title':
      return guess.rank > 2 && most(/^[A-Z-]*\d[\dA-Z-]*$/) ? instead('id') : guess;
    default:
      return guess;
  }
}

function asDetail(name: string, sample: string[]): Guess {
  const label = name.replace(CONTAINER, '');
  if (pairPartOf(name) || isOptionName(label)) return { field: 'option', rank: 0, label };
  if (isInternalName(label) || sample.length === 0 || mostly(sample, (text) => UNREADABLE.test(text)))
    return IGNORE;
  // Money under an unknown name may well be what the shop paid.
  if (mostly(sample, hasCurrencySign)) return IGNORE;
  const isOption = /^(?:varia(?:nts?|tions?)(?:\.|$)|option ?\d*$)/i.test(name);
  return { field: isOption ? 'option' : 'detail', rank: 0, label };
}

/** Under a code, one word in common is enough. Under a name such as "Shirts", it is to be expected. */
function areAlike(first: string, other: string, underCode: boolean): boolean {
  const words = new Set(wordsOf(first));
  const shared = wordsOf(other).filter((word) => words.has(word)).length;
  return !other || (underCode ? shared > 0 : shared > words.size / 2 && other[0] === first[0]);
}

/** "Group" can be a department, and "Handle" a knife's. They group variants if rows that share one have like titles. */
function groupsVariants(
  { rows }: Table,
  { index, sample }: Candidate,
  title: Candidate | undefined,
): boolean {
  const firstTitles = new Map<string, string>();
  const alike: boolean[] = [];
  for (const { cells } of rows.slice(0, 10 * SAMPLE_CELLS)) {
    const [group, own] = [cellText(cells[index]), cellText(title && cells[title.index])];
    const first = firstTitles.get(group);
    if (group && first === undefined) firstTitles.set(group, own);
    else if (group && first) alike.push(areAlike(first, own, CODE.test(group)));
  }
  return alike.length > 0 ? mostly(alike, Boolean) : mostly(sample, (text) => CODE.test(text));
}

const isSomePrice = ({ name, sample }: Candidate) =>
  PRICE_NAME.test(wordsOf(name).join(' ')) && !isCostName(name) && mostly(sample, isAmount);

/** Web addresses of pictures, or file names under a name that speaks of photos. */
function holdsPhotos({ name, sample }: Candidate): boolean {
  const isNamed = /image|img|photo|pic/.test(keyOf(name));
  return mostly(sample, (text) => isImageAddress(text) && (isNamed || /^https?:/.test(text)));
}

/** What each column of an unknown table holds, from its name and its cells. */
export function guessColumns(table: Table): Guess[] {
  const columns = table.names.map((name, index): Candidate => {
    const sample = sampleOf(table, index);
    const named = guessByName(name);
    const guess = named && sample.length > 0 ? checkedByCells(named, sample) : named;
    return { index, name, sample, guess: guess ?? asDetail(name, sample) };
  });
  const filled = columns.filter(({ sample }) => sample.length > 0);
  const best = (rate: (column: Candidate) => Guess | undefined | false) =>
    filled.filter(rate).sort((a, b) => (rate(a) as Guess).rank - (rate(b) as Guess).rank)[0] as
      Candidate | undefined;
  const guessedAs =
    (field: Field) =>
    ({ guess }: Candidate) =>
      guess.field === field && guess;
  const standsFor =
    (field: Field) =>
    ({ name, sample, guess }: Candidate) =>
      standIn(name)?.field === field &&
      guess.field !== 'group' &&
      mostly(sample, (text) => text.length <= MAX_TITLE_LENGTH) &&
      standIn(name);
  const fill = (field: Field, rate: Parameters<typeof best>[0]) => {
    const column = best(guessedAs(field)) ? undefined : best(rate);
    if (column) column.guess = { field, rank: 0 };
  };

  if (!columns.some(guessedAs('title'))) {
    fill('title', ({ name, guess }) => guess.field === 'detail' && ANY_NAME.test(keyOf(name)) && guess);
    fill('title', standsFor('title'));
  }
  for (const column of filled.filter(({ name }) => /^(?:(?:product|item)?group|handle)$/.test(keyOf(name)))) {
    if (!groupsVariants(table, column, best(guessedAs('title')))) column.guess = DETAIL;
  }
  fill('category', standsFor('category'));
  fill('price', guessedAs('compare_at'));
  fill('price', guessedAs('sale_price'));
  fill('price', (column) => isSomePrice(column) && column.guess);
  fill('image', (column) => holdsPhotos(column) && column.guess);
  // Beside "Name", a column called "Item" or "Product" is no second source of titles.
  const title = best(guessedAs('title'));
  for (const column of filled.filter(guessedAs('title'))) {
    if (column !== title && VAGUE_TITLE.test(keyOf(column.name))) column.guess = DETAIL;
  }
  if (table.names.some((name) => /^variantid/.test(keyOf(name)))) fill('group', guessedAs('id'));
  return columns.map(({ guess }) => guess);
}
