import usual from '../data/table-columns.json';
import { readMoney } from '../values/money.ts';
import { keyOf, wordsOf } from '../values/names.ts';
import { readPublished, readStockWords, readTruth } from '../values/states.ts';
import { pairPartOf, type Guess } from './dictionary.ts';
import { describesGoods, isBusinessName, ownName } from './goods.ts';
import { isPlainPrice, isWeakPrice } from './price-names.ts';
import { cellText, mostly, sampleOf, styledOf, type Cell, type Table } from './table.ts';
import { guessByName, isOptionName, standIn } from './usual-names.ts';

const COMPARED_ROWS = 2000;
const MAX_TITLE_LENGTH = 150;
/** A name or a title of anything but a person, a file or a kind. */
const ANY_NAME = /^(?!first|last|user|file|full|customer|sur|colou?r|type|group|author)[a-z]+(?:name|title)$/;
const VAGUE_TITLE = /^(?:product|item|article)$/;
/** These name a status in one shop, and a place or a date in the next. */
const VAGUE_STATUS = /^(?:state|estado|stato|listed|online|live|public|show)$/;
const DISCOUNT = /^discount(?:percent(?:age)?|pct|rate)?$/;
const CODE = /\d|^[a-z]+(?:-[a-z]+)+$/;
const IGNORE: Guess = { field: 'ignore', rank: 0 };
const HELD: Guess = { field: 'held', rank: 0 };
const DETAIL: Guess = { field: 'detail', rank: 0 };

interface Candidate {
  index: number;
  name: string;
  /** Its first filled cells. */
  sample: string[];
  guess: Guess;
}

const isImageAddress = (text: string) => /\.(?:jpe?g|png|webp|gif|avif)\b/i.test(text);
const isCondition = (text: string) => usual.conditions.includes(wordsOf(text).join(' '));
const isStatusWord = (text: string) => readTruth(text) === undefined && readPublished(text) !== undefined;

function statusByCells(guess: Guess, name: string, sample: string[]): Guess | undefined {
  if (sample.some((text) => readPublished(text) !== undefined && !/^\d{4}/.test(text))) return guess;
  if (sample.every((text) => readStockWords(text) !== undefined)) return { field: 'stock', rank: 50 };
  if (sample.every(isCondition) || mostly(sample, (text) => /^\d{4}$/.test(text))) return DETAIL;
  const isDate = mostly(sample, (text) => /\d{4}|\d+\/\d+\/\d/.test(text));
  return isDate || VAGUE_STATUS.test(keyOf(name)) ? undefined : guess;
}

/** Some names mean one thing in one shop and another in the next, so the cells decide. */
function checkedByCells(guess: Guess, name: string, sample: string[]): Guess | undefined {
  const most = (pattern: RegExp) => mostly(sample, (text) => pattern.test(text));
  switch (guess.field) {
    case 'published':
      return statusByCells(guess, name, sample);
    case 'price':
      return (isWeakPrice(guess) || /range|level|tier/i.test(name)) && !mostly(sample, readMoney)
        ? undefined
        : guess;
    case 'sale_price':
    case 'compare_at':
      return sample.some((text) => readMoney(text) || text.startsWith('#')) ? guess : undefined;
    case 'url':
      return mostly(sample, isImageAddress) ? { field: 'image', rank: 50 } : guess;
    case 'description':
      return most(/^[[{].*['"]\s*:/) ? HELD : guess;
    case 'stock':
      return most(/\d ?(?:k?g|m?l|oz|lbs?)\b/i) ? DETAIL : guess;
    case 'rating':
      return most(/^\d(?:$|[.,/ ])|^10\//) && !most(/^[6-9][\d.,]*$/) ? guess : DETAIL;
    case 'rating_count':
      return most(/^\(?\d/) ? guess : HELD;
    case 'title':
      return guess.rank > 2 && most(/^[A-Z-]*\d[\dA-Z-]*$/) ? { field: 'id', rank: 50 } : guess;
    default:
      return guess;
  }
}

/** A column under no usual name. */
function guessOther(name: string, sample: string[]): Guess {
  const label = ownName(name);
  if (pairPartOf(name) || isOptionName(label)) return { field: 'option', rank: 0, label };
  if (sample.length === 0) return IGNORE;
  if (keyOf(name) === 'onsale') return { field: 'sale_price', rank: 0, forRule: true };
  const isDraft = (text: string) => isStatusWord(text) && !readPublished(text);
  const isNamed = /(?:status|state|stage|visibility)$/.test(keyOf(name));
  const hasDrafts = sample.some((text) =>
    isNamed ? isDraft(text) : /^(?:draft|unpublished|archived)$/i.test(text),
  );
  if (hasDrafts && mostly(sample, isStatusWord)) return { field: 'published', rank: 50 };
  if (
    /^(?:varia(?:nts?|tions?)|option ?\d*)$|^variants\.(?:selected_?)?(?:option|attribute)/i.test(name) &&
    !isBusinessName(label)
  )
    return { field: 'option', rank: 0, label };
  if (!describesGoods(name, sample)) return { ...HELD, label };
  return { field: /^variants\./.test(name) ? 'option' : 'detail', rank: 0, label };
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
  for (const { cells } of rows.slice(0, COMPARED_ROWS)) {
    const [group, own] = [cellText(cells[index]), cellText(title && cells[title.index])];
    const first = firstTitles.get(group);
    if (group && first === undefined) firstTitles.set(group, own);
    else if (group && first) alike.push(areAlike(first, own, CODE.test(group)));
  }
  return alike.length > 0 ? mostly(alike, Boolean) : mostly(sample, (text) => CODE.test(text));
}

/** Words that the product's own title or description already tell shoppers are no secret, whatever their column. */
function isEchoed({ rows }: Table, { index, name }: Candidate, prose: Candidate[]): boolean {
  const filled = rows.slice(0, COMPARED_ROWS).filter(({ cells }) => cellText(cells[index]));
  return (
    !isBusinessName(name) &&
    mostly(filled, ({ cells }) => {
      const value = cellText(cells[index]).toLowerCase();
      const told = prose.map((column) => cellText(cells[column.index]).toLowerCase());
      return (
        /\p{L}{3}/u.test(value) &&
        readTruth(value) === undefined &&
        told.some((text) => text !== value && text.includes(value))
      );
    })
  );
}

/** Web addresses of pictures, or file names under a name that speaks of photos. */
function holdsPhotos({ name, sample }: Candidate): boolean {
  const isNamed = /image|img|photo|pic/.test(keyOf(name));
  if (isBusinessName(name.replace(/image|img|photo|thumbnail|url|link/gi, ' '))) return false;
  return mostly(sample, (text) => isImageAddress(text) && (isNamed || /^https?:/.test(text)));
}

/** Leaves as the price only the columns that could be what a shopper pays. A variant's own come before its product's. */
function settlePrices(columns: Candidate[]): void {
  const of = (field: Guess['field']) =>
    columns
      .filter(({ guess }) => guess.field === field && !guess.forRule)
      .sort((a, b) => a.guess.rank - b.guess.rank);
  const best = (among: Candidate[]) => among.filter(({ guess }) => guess.rank === among[0].guess.rank);
  const makePrice = (among: Candidate[], rank: number) =>
    among.forEach((column) => (column.guess = { field: 'price', rank }));
  const own = of('price').filter(({ guess }) => guess.rank >= 0);
  const regular = of('compare_at').filter(({ guess }) => guess.rank === 0);
  const isListPrice = of('price').length === 0;
  if (isListPrice) {
    const [first] = [of('compare_at'), of('sale_price')].filter((among) => among.length > 0);
    if (first) makePrice(best(first), first[0].guess.rank);
  } else if (own.length > 0) {
    // Beside "Retail price", a "Unit price" may be what the shop paid.
    if (isWeakPrice(own[0].guess)) makePrice(regular, own[0].guess.rank);
    for (const column of own.filter((one) => !best(own).includes(one)))
      column.guess = isPlainPrice(column.guess) ? { field: 'compare_at', rank: 2 } : IGNORE;
  }
  const discount = columns.find(
    ({ name, sample }) => DISCOUNT.test(keyOf(name)) && /%|per|pct/i.test(name + sample[0]),
  );
  if (discount && isListPrice && of('sale_price').length === 0)
    discount.guess = { field: 'discount', rank: 0 };
}

/** What each column of an unknown table holds, from its name and its cells. */
export function guessColumns(table: Table): Guess[] {
  const columns = table.names.map((name, index): Candidate => {
    const sample = sampleOf(table, index);
    const named = guessByName(name);
    const guess = named && sample.length > 0 ? checkedByCells(named, name, sample) : named;
    return { index, name, sample, guess: guess ?? guessOther(name, sample) };
  });
  const filled = columns.filter(({ sample, index }) => sample.length > 0 && !table.hidden?.has(index));
  const guessedAs = (...fields: Guess['field'][]) =>
    filled.filter(({ guess }) => fields.includes(guess.field)).sort((a, b) => a.guess.rank - b.guess.rank);
  const standingFor = (field: Guess['field']) =>
    filled
      .filter(({ name, guess }) => standIn(name)?.field === field && guess.field !== 'group')
      .filter(({ sample }) => mostly(sample, (text) => text.length <= MAX_TITLE_LENGTH))
      .sort((a, b) => standIn(a.name)!.rank - standIn(b.name)!.rank);
  const fill = (field: Guess['field'], [column]: Candidate[]) => {
    if (column && guessedAs(field).length === 0) column.guess = { field, rank: 0 };
  };

  if (!columns.some(({ guess }) => guess.field === 'title')) {
    fill(
      'title',
      guessedAs('detail', 'held').filter(({ name }) => ANY_NAME.test(keyOf(name)) && !isBusinessName(name)),
    );
    fill('title', standingFor('title'));
  }
  const [title] = guessedAs('title');
  for (const column of filled.filter(({ name }) => /^(?:(?:product|item)?group|handle)$/.test(keyOf(name)))) {
    if (!groupsVariants(table, column, title)) column.guess = DETAIL;
  }
  fill('category', standingFor('category'));
  const isLink = (cell: Cell) => styledOf(cell).link ?? /^https?:/.test(cellText(cell));
  fill(
    'url',
    standingFor('url').filter(({ index }) => table.rows.some(({ cells }) => isLink(cells[index]))),
  );
  fill('image', filled.filter(holdsPhotos));
  // A price column with nothing in it is still the price: no other may stand in.
  settlePrices(
    guessedAs('price').length > 0
      ? filled
      : columns.filter((one) => filled.includes(one) || one.guess.field === 'price'),
  );
  // Beside "Name", a column called "Item" or "Product" is no second source of titles.
  for (const column of guessedAs('title')) {
    if (column !== title && VAGUE_TITLE.test(keyOf(column.name))) column.guess = HELD;
  }
  const prose = guessedAs('title', 'description', 'features');
  for (const column of guessedAs('held')) {
    if (isEchoed(table, column, prose)) column.guess = { ...column.guess, field: 'detail' };
  }
  if (table.names.some((name) => /^variantid/.test(keyOf(name)))) fill('group', guessedAs('id'));
  return columns.map(({ guess }) => guess);
}
