import { oncePer } from '../../common/lazy.ts';
import { withScratch } from '../../common/scratch.ts';
import { eachSharedRow } from '../../common/sorted.ts';
import type { Catalog } from '../../store/catalog.ts';
import { TEXT_COLUMNS, type TextColumn } from '../../store/format.ts';
import { COLUMN, COLUMN_BITS, type Postings } from '../../store/postings.ts';
import { FIRST_PLACE } from '../../store/text-index.ts';
import settings from '../data/relevance.json';
import { addRow, emptySet, holds, rowsOfSet, type RowSet } from '../row-set.ts';
import type { Rows } from '../rows.ts';
import type { SoughtWord } from './query.ts';

/** What each feature of a listing is worth. docs/ranking.md defines them, and `npm run tune` fits them. */
export type FeatureWeights = typeof settings.features;

/** How well each listing answers some words. */
export interface Relevance {
  /** The rows that hold any of the words. */
  rows: Rows;
  /** For each of `rows`. */
  scores: Float32Array;
}

const { bm25 } = settings;
const isProse = (column: TextColumn) => column === 'features' || column === 'description';
/** By column, its weight: prose is weighed by its length too, and the title by its own. */
const [PROSE_WEIGHTS, LABEL_WEIGHTS] = [true, false].map((prose) =>
  Float64Array.from(TEXT_COLUMNS, (column) => (isProse(column) === prose ? bm25.fields[column] : 0)),
);
const NEAR = 3;
/** Words side by side in a title or a category say more than in prose. */
const PROSE_ADJACENCY = 0.5;

const measuresOf = oncePer(({ text }: Catalog) => {
  const { meanTitle, meanText, headSizes, shelfSizes } = text.measures;
  return {
    logHeadSizes: new Float32Array(headSizes).map(Math.log1p),
    /** By the length of the title. */
    titleWeights: new Float64Array(256).map(
      (_, length) => bm25.fields.title / (1 - bm25.titleLength + (bm25.titleLength * length) / meanTitle),
    ),
    proseSlope: bm25.proseLength / meanText,
    /** The credit that one word's holders bring to each head noun and shelf. It is zero between words. */
    held: { heads: new Float32Array(headSizes.length), shelves: new Float32Array(shelfSizes.length) },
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
  scored: RowSet,
  within: Uint8Array | null,
): void {
  const { titleLengths, lengths, headOffsets, forOffsets, heads, shelves } = catalog.text;
  const { titleWeights, proseSlope, held } = measuresOf(catalog);
  const { heads: heldByHead, shelves: heldByShelf } = held;
  const { rows, start, places, credits } = found;
  // The loop runs for every listing that has the word, so all else is worked out before it.
  const [proseWeights, labelWeights, bits, titleEnd] = [PROSE_WEIGHTS, LABEL_WEIGHTS, COLUMN_BITS, COLUMN];
  const [namesEnd, proseBase, saturation] = [FIRST_PLACE.features, 1 - bm25.proseLength, bm25.saturation];
  const byFrequency = worth.bm25 * shares.rare;
  const ifFound = worth.found * shares.even;
  const ifTitled = worth.inTitle * shares.even + worth.nounInTitle * shares.noun;
  const byTitleShare = worth.titleShare * weight;
  const ifHead = worth.nounIsHead * shares.noun;
  const ifAfterFor = worth.afterFor * shares.rare;
  const ifInCategory = worth.inCategory * shares.rare;
  for (let at = 0; at < rows.length; at++) {
    const row = rows[at];
    const credit = credits === null ? 1 : credits[at];
    let each = start[at];
    const first = places[each];
    if (first < namesEnd) {
      heldByHead[heads[row]] += credit;
      heldByShelf[shelves[row]] += credit;
    }
    if (within !== null && (within[row] | holds(scored, row)) === 0) continue;
    const end = start[at + 1];
    let gain = ifFound;
    let frequency = 0;
    if (first < titleEnd) {
      let isHead = false;
      for (; each < end && places[each] < titleEnd; each++) {
        frequency += titleWeights[titleLengths[row]];
        isHead ||= places[each] === headOffsets[row];
      }
      gain += ifTitled + byTitleShare / titleLengths[row] + (isHead ? ifHead : 0);
      if (first > forOffsets[row]) gain += ifAfterFor;
    }
    if (each < end && places[each] < namesEnd) gain += ifInCategory;
    let inProse = 0;
    for (; each < end; each++) {
      inProse += proseWeights[places[each] >>> bits];
      frequency += labelWeights[places[each] >>> bits];
    }
    if (inProse > 0) frequency += inProse / (proseBase + proseSlope * lengths[row]);
    score[row] += credit * (gain + (byFrequency * frequency) / (frequency + saturation));
    addRow(scored, row);
  }
}

function scorePair(
  first: Postings,
  second: Postings,
  adjacent: number,
  near: number,
  score: Float32Array,
): void {
  const namesEnd = FIRST_PLACE.features;
  eachSharedRow(first.rows, second.rows, (at, other) => {
    const end = second.start[other + 1];
    let best = 0;
    for (let own = first.start[at], next = second.start[other]; own < first.start[at + 1]; own++) {
      const place = first.places[own];
      while (next < end && second.places[next] < place) next++;
      if (next === end) break;
      const gap = second.places[next] - place;
      if (gap > NEAR) continue;
      // Two words that a listing writes as one share their place.
      const gain = (gap <= 1 ? adjacent + near : near) * (place < namesEnd ? 1 : PROSE_ADJACENCY);
      if (gain > best) best = gain;
    }
    score[first.rows[at]] += best;
  });
}

/** Adds to each group's gain by the root of its share, and clears what was counted. The first group is no group. */
function creditGroups(
  gains: Float32Array,
  held: Float32Array,
  worth: number,
  sizeOf: (id: number) => number,
): void {
  for (let id = 1; id < gains.length; id++)
    if (held[id] > 0) gains[id] += worth * Math.sqrt(held[id] / sizeOf(id));
  held.fill(0);
}

function withGroups(
  score: Float32Array,
  rows: Rows,
  { text }: Catalog,
  byHead: Float32Array,
  byShelf: Float32Array,
  byLength: Float32Array,
): Float32Array {
  const { titleLengths, heads, shelves } = text;
  const scores = new Float32Array(rows.length);
  for (let at = 0; at < rows.length; at++) {
    const row = rows[at];
    scores[at] = score[row] + (byHead[heads[row]] + byShelf[shelves[row]] + byLength[titleLengths[row]]);
  }
  return scores;
}

function scoreWords(
  catalog: Catalog,
  words: readonly SoughtWord[],
  worth: FeatureWeights,
  kind: Uint8Array | null,
  score: Float32Array,
): Relevance {
  const { meanTitle, headSizes, shelfSizes } = catalog.text.measures;
  const { logHeadSizes, held } = measuresOf(catalog);
  const scored = emptySet(catalog.size);
  const total = (of: (word: SoughtWord) => number) =>
    words.reduce((sum, word) => sum + word.weight * of(word), 0) || 1;
  const [rarities, count, nouns] = [total(({ rarity }) => rarity), total(() => 1), total(({ noun }) => noun)];
  const byHead = logHeadSizes.map((size) => worth.headSize * size);
  const byShelf = new Float32Array(shelfSizes.length);
  for (const word of words.toSorted((a, b) => b.weight - a.weight)) {
    const { weight, rarity, noun, found } = word;
    const shares = {
      rare: (weight * rarity) / rarities,
      even: weight / count,
      noun: (weight * noun) / nouns,
    };
    scoreWord(catalog, word, shares, worth, score, scored, weight < 1 ? kind : null);
    // What products of one kind call themselves stands in for a synonym: most "nightstands" are "bedside" tables.
    creditGroups(byHead, held.heads, worth.headHolds * shares.rare, () => found.rows.length);
    creditGroups(byShelf, held.shelves, worth.shelfHolds * shares.rare, (id) => shelfSizes[id] + 1);
  }
  words.forEach(({ weight, found, follows }, at) => {
    if (!follows || !at) return;
    const share = Math.min(weight, words[at - 1].weight) / Math.max(1, count - 1);
    scorePair(words[at - 1].found, found, worth.adjacent * share, worth.near * share, score);
  });
  const rows = rowsOfSet(scored);
  // Measured from the usual title and kind, so that holding a word is never worse than lacking it.
  const usual =
    worth.titleLength * Math.log1p(meanTitle) + worth.headSize * Math.log1p(catalog.size / headSizes.length);
  const byLength = LOG_LENGTHS.map((log) => worth.titleLength * log - usual);
  return { rows, scores: withGroups(score, rows, catalog, byHead, byShelf, byLength) };
}

/**
 * BM25F, with what the places of the words and the products of the same kind add to it. Given `kind`, a word that names
 * a known value counts only for the rows that are not zero there, and for those that hold one of the other words.
 */
export function scoreRelevance(
  catalog: Catalog,
  words: readonly SoughtWord[],
  worth = settings.features,
  kind: Uint8Array | null = null,
): Relevance {
  return withScratch(Float32Array, catalog.size, (score) => scoreWords(catalog, words, worth, kind, score));
}

/** Adds it to scores that are by row. */
export function addRelevance(score: Float32Array, { rows, scores }: Relevance, scale: number): void {
  for (let at = 0; at < rows.length; at++) score[rows[at]] += scale * scores[at];
}
