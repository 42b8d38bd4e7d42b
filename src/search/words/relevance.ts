import { oncePer } from '../../common/lazy.ts';
import type { Catalog } from '../../store/catalog.ts';
import { TEXT_COLUMNS } from '../../store/format.ts';
import { COLUMN, COLUMN_BITS, type Postings } from '../../store/postings.ts';
import { FIRST_PLACE } from '../../store/text-index.ts';
import settings from '../data/relevance.json';
import { allRows, rowsPassing, type Rows } from '../rows.ts';
import type { SoughtWord } from './query.ts';

/** What each feature of a listing is worth. docs/ranking.md defines them, and `npm run tune` fits them. */
export type FeatureWeights = typeof settings.features;

/** How well each listing answers some words. */
export interface Relevance {
  /** The rows that hold any of the words. */
  rows: Rows;
  /** By row. Zero outside `rows`. */
  score: Float32Array;
}

const { bm25 } = settings;
const FIELD_WEIGHTS = TEXT_COLUMNS.map((column) => bm25.fields[column]);
const IS_PROSE = TEXT_COLUMNS.map((column) => column === 'features' || column === 'description');
const NEAR = 3;
/** Words side by side in a title or a category say more than in prose. */
const PROSE_ADJACENCY = 0.5;

function groupSizes(groups: Uint32Array): Uint32Array {
  const sizes = new Uint32Array(groups.reduce((most, id) => Math.max(most, id), 0) + 1);
  for (let row = 0; row < groups.length; row++) sizes[groups[row]]++;
  return sizes;
}

const measuresOf = oncePer(({ text, size }: Catalog) => {
  let [titles, texts] = [0, 0];
  for (let row = 0; row < size; row++) {
    titles += text.titleLengths[row];
    texts += text.lengths[row];
  }
  const headSizes = groupSizes(text.heads);
  return {
    meanTitle: titles / size || 1,
    meanText: texts / size || 1,
    headSizes,
    logHeadSizes: Float32Array.from(headSizes, Math.log1p),
    shelfSizes: groupSizes(text.shelves),
  };
});
const LOG_LENGTHS = new Float32Array(256).map((_, length) => Math.log1p(length));

/** A word's part in the whole request: by its rarity, by count, and by how likely it is to be the noun. */
interface Shares {
  rare: number;
  even: number;
  noun: number;
}

/** Adds what each holder's own listing says, and counts the holders under each head noun and on each shelf. */
function scoreWord(
  catalog: Catalog,
  { found, weight }: SoughtWord,
  shares: Shares,
  worth: FeatureWeights,
  score: Float32Array,
) {
  const { titleLengths, lengths, headOffsets, forOffsets, heads, shelves } = catalog.text;
  const { meanTitle, meanText, headSizes, shelfSizes } = measuresOf(catalog);
  const held = { heads: new Float32Array(headSizes.length), shelves: new Float32Array(shelfSizes.length) };
  const { rows, start, places, credits } = found;
  for (let at = 0; at < rows.length; at++) {
    const row = rows[at];
    const titleNorm = 1 - bm25.titleLength + (bm25.titleLength * titleLengths[row]) / meanTitle;
    const proseNorm = 1 - bm25.proseLength + (bm25.proseLength * lengths[row]) / meanText;
    let frequency = 0;
    let isHead = false;
    let inCategory = false;
    for (let each = start[at]; each < start[at + 1]; each++) {
      const column = places[each] >>> COLUMN_BITS;
      frequency += FIELD_WEIGHTS[column] / (column === 0 ? titleNorm : IS_PROSE[column] ? proseNorm : 1);
      isHead ||= places[each] === headOffsets[row];
      inCategory ||= column === 1;
    }
    let gain =
      (worth.bm25 * shares.rare * frequency) / (frequency + bm25.saturation) + worth.found * shares.even;
    const first = places[start[at]];
    if (first < COLUMN) {
      gain +=
        worth.inTitle * shares.even +
        worth.nounInTitle * shares.noun +
        (worth.titleShare * weight) / titleLengths[row];
      if (isHead) gain += worth.nounIsHead * shares.noun;
      if (first > forOffsets[row]) gain += worth.afterFor * shares.rare;
    }
    if (inCategory) gain += worth.inCategory * shares.rare;
    const credit = credits ? credits[at] : 1;
    score[row] += credit * gain;
    if (first < FIRST_PLACE.features) {
      held.heads[heads[row]] += credit;
      held.shelves[shelves[row]] += credit;
    }
  }
  return held;
}

function scorePair(
  first: Postings,
  second: Postings,
  adjacent: number,
  near: number,
  score: Float32Array,
): void {
  for (let at = 0, other = 0; at < first.rows.length && other < second.rows.length; at++) {
    const row = first.rows[at];
    while (other < second.rows.length && second.rows[other] < row) other++;
    if (second.rows[other] !== row) continue;
    let best = 0;
    for (let own = first.start[at], next = second.start[other]; own < first.start[at + 1]; own++) {
      const place = first.places[own];
      while (next < second.start[other + 1] && second.places[next] < place) next++;
      const gap = next < second.start[other + 1] ? second.places[next] - place : Infinity;
      if (gap > NEAR) continue;
      // Two words that a listing writes as one share their place.
      const gain = (gap <= 1 ? adjacent + near : near) * (place < FIRST_PLACE.features ? 1 : PROSE_ADJACENCY);
      if (gain > best) best = gain;
    }
    score[row] += best;
  }
}

/** BM25F, with what the places of the words and the products of the same kind add to it. */
export function scoreRelevance(
  catalog: Catalog,
  words: readonly SoughtWord[],
  worth = settings.features,
): Relevance {
  const { titleLengths, heads, shelves } = catalog.text;
  const { headSizes, logHeadSizes, shelfSizes } = measuresOf(catalog);
  const score = new Float32Array(catalog.size);
  const holds = new Uint8Array(catalog.size);
  const total = (of: (word: SoughtWord) => number) =>
    words.reduce((sum, word) => sum + word.weight * of(word), 0) || 1;
  const [rarities, count, nouns] = [total(({ rarity }) => rarity), total(() => 1), total(({ noun }) => noun)];
  const byHead = logHeadSizes.map((size) => worth.headSize * size);
  const byShelf = new Float32Array(shelfSizes.length);
  words.forEach((word, at) => {
    const { weight, rarity, noun, found, follows } = word;
    const shares = {
      rare: (weight * rarity) / rarities,
      even: weight / count,
      noun: (weight * noun) / nouns,
    };
    const held = scoreWord(catalog, word, shares, worth, score);
    // What products of one kind call themselves stands in for a synonym: most "nightstands" are "bedside" tables.
    for (let id = 1; id < byHead.length; id++)
      if (held.heads[id])
        byHead[id] += worth.headHolds * shares.rare * Math.sqrt(held.heads[id] / found.rows.length);
    for (let id = 1; id < byShelf.length; id++)
      if (held.shelves[id])
        byShelf[id] += worth.shelfHolds * shares.rare * Math.sqrt(held.shelves[id] / (shelfSizes[id] + 1));
    for (let each = 0; each < found.rows.length; each++) holds[found.rows[each]] = 1;
    if (!follows || !at) return;
    const share = Math.min(weight, words[at - 1].weight) / Math.max(1, count - 1);
    scorePair(words[at - 1].found, found, worth.adjacent * share, worth.near * share, score);
  });
  const rows = rowsPassing(allRows(catalog), holds, Uint8Array.of(0, 1));
  const { meanTitle } = measuresOf(catalog);
  // Measured from the usual title and kind, so that holding a word is never worse than lacking it.
  const usual =
    worth.titleLength * Math.log1p(meanTitle) + worth.headSize * Math.log1p(catalog.size / headSizes.length);
  for (let at = 0; at < rows.length; at++) {
    const row = rows[at];
    score[row] +=
      byHead[heads[row]] + byShelf[shelves[row]] + worth.titleLength * LOG_LENGTHS[titleLengths[row]] - usual;
  }
  return { rows, score };
}
