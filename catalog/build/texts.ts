import type { Product } from '../../src/analysis/product.ts';
import { MAX_SPELLING_LENGTH } from '../../src/analysis/spelling.ts';
import type { Spellings } from '../../src/analysis/vocabulary.ts';
import { remembered } from '../../src/common/remembered.ts';
import { TEXT_COLUMNS, writeMeta, type TextColumn } from '../../src/store/format.ts';
import { COLUMN } from '../../src/store/postings.ts';
import type { Database } from '../../src/store/sqlite.ts';
import { spellingsKey } from '../../src/store/vocabulary.ts';
import { analysed } from '../analysis/analysed.ts';
import { packSize } from '../analysis/bundles.ts';
import { flagOf, type Column } from '../analysis/columns.ts';

const MAX_LENGTH = 0xffff;
/** A text this short is likely to be in many listings. */
const LABEL_LENGTH = 32;
const MOST_TERMS = COLUMN - 2;
const SPELLABLE = new RegExp(`^[a-z]{3,${MAX_SPELLING_LENGTH}}$`);

/** A column's name is in every row, and so tells nothing, unless the value makes no sense without it. */
function detailText(header: string, value: string, column: Column | undefined): string {
  if (column?.is === 'flag') return flagOf(value) ? column.label : '';
  return column?.is === 'quantity' ? `${value} ${header.replace(/^(.*?)[([](.*)[)\]]$/, '$2 $1')}` : value;
}

/** The root is the whole shop's name for itself where there are levels below it, and says nothing of the product. */
const categoriesOf = ({ categories }: Product) => (categories.length > 2 ? categories.slice(1) : categories);

function textsOf(product: Product, columns: ReadonlyMap<string, Column>): Record<TextColumn, string[]> {
  const options = (product.variants ?? []).flatMap(({ options, sku }) => [
    ...Object.values(options),
    sku ?? '',
  ]);
  const details = Object.entries(product.details).map(([header, value]) =>
    detailText(header, value, columns.get(header)),
  );
  const pack = packSize(product.title);
  return {
    title: [product.title],
    category: categoriesOf(product),
    features: product.features,
    details: [...details, ...new Set(options), pack ? `${pack} pack` : ''],
    store: [product.store ?? ''],
    description: product.description,
  };
}

/** The rows that hold something. All that a row holds must be counted together. */
interface Tally {
  count: number;
  lastRow: number;
}

export function countIn(tally: Tally, row: number): void {
  if (tally.lastRow !== row) tally.count++;
  tally.lastRow = row;
}

export class Tallies extends Map<string, Tally> {
  of = (key: string) => this.get(key) ?? this.set(key, { count: 0, lastRow: -1 }).get(key)!;
}

export function writeSpellings(database: Database, words: Tallies): void {
  const spellable = [...words.keys()].filter((word) => SPELLABLE.test(word)).sort();
  for (let length = 1; length <= MAX_SPELLING_LENGTH; length++) {
    const ofLength = spellable.filter((word) => word.length === length);
    const spellings: Spellings = {
      letters: ` ${ofLength.join(' ')}`,
      counts: ofLength.map((word) => words.of(word).count),
    };
    if (ofLength.length) writeMeta(database, spellingsKey(length), spellings);
  }
}

/** A listing as FTS5 is given it: already analysed, so that the index and a query can never disagree. */
export interface IndexedText {
  /** The terms of each column, on a line of their own. */
  lines: string;
  length: number;
}

/** Analyses listings in any order, and counts their words as it goes. */
export function textReader(columns: ReadonlyMap<string, Column>, words: Tallies) {
  const read = (text: string) => {
    const { tokens, terms } = analysed(text);
    return {
      tallies: tokens.map(({ word }) => words.of(word)),
      terms: terms.map(({ term }) => term).join(' '),
      length: terms.length,
    };
  };
  const labels = remembered<ReturnType<typeof read>>();
  return (product: Product, at: number): IndexedText => {
    const texts = textsOf(product, columns);
    let total = 0;
    const fields = TEXT_COLUMNS.map((column) => {
      let [terms, length] = ['', 0];
      for (const text of texts[column]) {
        const piece =
          text.length > LABEL_LENGTH || column === 'title' ? read(text) : labels([text], () => read(text));
        for (const tally of piece.tallies) countIn(tally, at);
        if (!piece.length) continue;
        terms = length ? `${terms} ${piece.terms}` : piece.terms;
        length += piece.length;
      }
      total += Math.min(length, MOST_TERMS);
      return length > MOST_TERMS ? terms.split(' ', MOST_TERMS).join(' ') : terms;
    });
    return { lines: fields.join('\n'), length: Math.min(MAX_LENGTH, total) };
  };
}
