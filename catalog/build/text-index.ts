import { analyseText } from '../../src/analysis/index-terms.ts';
import { tokenize } from '../../src/analysis/normalize.ts';
import type { Product } from '../../src/analysis/product.ts';
import { MAX_SPELLING_LENGTH } from '../../src/analysis/spelling.ts';
import type { Spellings, TermUse } from '../../src/analysis/vocabulary.ts';
import { remembered } from '../../src/common/remembered.ts';
import { scopeToken, TEXT_COLUMNS, writeMeta, type TextColumn } from '../../src/store/format.ts';
import { COLUMN } from '../../src/store/postings.ts';
import type { Database } from '../../src/store/sqlite.ts';
import { spellingsKey } from '../../src/store/vocabulary.ts';
import { packSize } from '../analysis/bundles.ts';
import { flagOf, type Column } from '../analysis/columns.ts';
import type { Title } from '../analysis/title-heads.ts';
import { writeTitles } from './titles.ts';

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

/** The rows that hold something. Rows must come in order. */
interface Tally {
  count: number;
  lastRow: number;
}

function countIn(tally: Tally, row: number): void {
  if (tally.lastRow !== row) tally.count++;
  tally.lastRow = row;
}

class Tallies extends Map<string, Tally> {
  of = (key: string) => this.get(key) ?? this.set(key, { count: 0, lastRow: -1 }).get(key)!;
}

function writeSpellings(database: Database, words: Tallies): void {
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

const NEWLINE = 0x0a;
const encoder = new TextEncoder();
let room = new Uint8Array();

/** sql.js encodes text a character at a time, and FTS5 takes bytes as well. They hold until the next call. */
function encoded(texts: readonly string[]): Uint8Array[] {
  const most = 3 * texts.reduce((sum, { length }) => sum + length + 1, 0);
  if (room.length < most) room = new Uint8Array(2 * most);
  const { written } = encoder.encodeInto(texts.join('\n'), room);
  let from = 0;
  return texts.map((_, at) => {
    const to = at < texts.length - 1 ? room.indexOf(NEWLINE, from) : written;
    return room.subarray(from, (from = to + 1) - 1);
  });
}

/** FTS5 is given terms that are already analysed, so that the index and a query can never disagree. Returns how the listings use each. */
export function writeTextIndex(
  database: Database,
  products: readonly Product[],
  titles: readonly Title[],
  columns: ReadonlyMap<string, Column>,
  coarse: Int32Array,
  step: () => void,
): TermUse[] {
  const insert = `INSERT INTO search (rowid, ${TEXT_COLUMNS.join(', ')}, scope) VALUES (?, ${TEXT_COLUMNS.map(() => '?').join(', ')}, ?)`;
  const [words, inTitles, asHeads] = [0, 1, 2].map(() => new Tallies());
  const read = (text: string) => {
    const tokens = tokenize(text);
    const terms = analyseText(text, tokens).map(({ term }) => term);
    return {
      tallies: tokens.map(({ word }) => words.of(word)),
      terms: terms.join(' '),
      length: terms.length,
    };
  };
  const labels = remembered<ReturnType<typeof read>>();
  const lengths = new Uint16Array(products.length);
  database.exec(`INSERT INTO search (search, rank) VALUES ('hashsize', ${32 * 2 ** 20})`);
  products.forEach((product, row) => {
    const texts = textsOf(product, columns);
    const fields = TEXT_COLUMNS.map((column) => {
      let [terms, length] = ['', 0];
      for (const text of texts[column]) {
        const piece =
          text.length > LABEL_LENGTH || column === 'title' ? read(text) : labels([text], () => read(text));
        for (const tally of piece.tallies) countIn(tally, row);
        if (!piece.length) continue;
        terms = length ? `${terms} ${piece.terms}` : piece.terms;
        length += piece.length;
      }
      lengths[row] = Math.min(MAX_LENGTH, lengths[row] + Math.min(length, MOST_TERMS));
      return length > MOST_TERMS ? terms.split(' ', MOST_TERMS).join(' ') : terms;
    });
    database.run(insert, [row, ...encoded([...fields, scopeToken(coarse[row])])]);
    for (const term of titles[row].terms) countIn(inTitles.of(term), row);
    if (titles[row].head >= 0) countIn(asHeads.of(titles[row].terms[titles[row].head]), row);
    step();
  });
  database.exec(`INSERT INTO search (search) VALUES ('optimize');
    CREATE VIRTUAL TABLE temp.held USING fts5vocab(main, search, row)`);
  const held = database.rows<[string, number]>('SELECT term, doc FROM temp.held WHERE term NOT GLOB ?', [
    scopeToken('*'),
  ]);
  const uses = held.map(([term, count]) => {
    const use = {
      products: count,
      titles: inTitles.get(term)?.count ?? 0,
      heads: asHeads.get(term)?.count ?? 0,
    };
    database.run('INSERT INTO terms VALUES (?, ?, ?, ?)', [term, use.products, use.titles, use.heads]);
    return use;
  });
  writeSpellings(database, words);
  writeTitles(database, products, titles, lengths);
  return uses;
}
