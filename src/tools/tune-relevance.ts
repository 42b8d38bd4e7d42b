// Fits the weights of search/data/relevance.json to judged searches, by LambdaRank. Only every second search is used:
// the rest are held out, and scored beside them. Usage: npm run tune -- CATALOG_FILE SEARCHES [CATALOG_FILE SEARCHES …]
import { readFileSync } from 'node:fs';
import { catalogIn, currentDatabase } from '../../catalog/open.ts';
import { Conversation } from '../assistant/conversation.ts';
import { createEngine } from '../compose.ts';
import { ndcgOf, parseJudged, type JudgedSearch } from '../evaluation/judged.ts';
import settings from '../search/data/relevance.json';
import { placeOf } from '../search/rows.ts';
import { search } from '../search/search.ts';
import { lookCloser } from '../search/words/closer-look.ts';
import { addRelevance, scoreRelevance } from '../search/words/relevance.ts';
import type { Catalog } from '../store/catalog.ts';
import { loadSqlite } from '../store/sqlite.ts';

const CANDIDATES = 80;
const ROUNDS = 60;
const STEP = 0.15;
const SHRINKAGE = 0.02;
/** Scores are on the scale of the other parts of the ranking, where a gap of one is surer than the logistic takes it to be. */
const SHARPNESS = 1.5;
/** Matches come first whatever the weights. */
const TIER = 1000;

const START = { ...settings.features, ...settings.closerFeatures };
const NAMES = Object.keys(START) as (keyof typeof START)[];

interface Candidate {
  id: string;
  gain: number;
  features: number[];
  /** The part of its score that these weights do not give. */
  fixed: number;
}

const dot = (a: readonly number[], b: readonly number[]) =>
  a.reduce((sum, each, at) => sum + each * b[at], 0);
const mean = (values: number[]) => values.reduce((sum, each) => sum + each, 0) / values.length;
/** Places past the tenth count a little, so that a good result there is drawn up. */
const discount = (place: number) =>
  place < 10 ? 1 / Math.log2(place + 2) : 0.29 * Math.exp((9 - place) / 6);

function candidatesFor(catalog: Catalog, judged: JudgedSearch): Candidate[] {
  const conversation = new Conversation(createEngine(catalog), { profile: {}, topK: 10 });
  for (const message of judged.turns) conversation.send({ message });
  const { ranking, matches, score, scoring } = search(catalog, conversation.log.state);
  const { sought, scale, within } = scoring.words;
  const looks = lookCloser(catalog, sought, scoreRelevance(catalog, sought));
  const nothing = Object.fromEntries(NAMES.map((name) => [name, 0])) as typeof START;
  const columns = NAMES.map((name) => {
    const column = new Float32Array(catalog.size);
    if (name in settings.features)
      addRelevance(column, scoreRelevance(catalog, sought, { ...nothing, [name]: 1 }, within), 1);
    else for (const look of looks) column[look.row] = look[name as keyof typeof settings.closerFeatures];
    return column;
  });
  return ranking.top(CANDIDATES).map((row) => {
    const id = catalog.listing(row).id;
    const features = columns.map((column) => column[row]);
    const fixed = score[row] / (scale || 1) - dot(features, Object.values(START));
    const tier = placeOf(matches, row) >= 0 ? TIER : 0;
    return {
      id,
      gain: Object.hasOwn(judged.gains, id) ? judged.gains[id] : 0,
      features,
      fixed: fixed + tier,
    };
  });
}

const ranked = (candidates: Candidate[], weights: number[]) =>
  candidates
    .map(({ id, gain, features, fixed }) => ({ id, gain, features, score: fixed + dot(features, weights) }))
    .sort((a, b) => b.score - a.score);

/** Adds the pull of each pair that the judges told apart, by how much nDCG would change if the two swapped. */
function addGradient(gradient: number[], list: ReturnType<typeof ranked>, worth: number): void {
  list.slice(0, 16).forEach((upper, at) =>
    list.slice(at + 1, 50).forEach((lower, gap) => {
      const lead = upper.gain - lower.gain;
      if (!lead) return;
      const doubt = 1 / (1 + Math.exp(SHARPNESS * Math.sign(lead) * (upper.score - lower.score)));
      const pull = worth * lead * (discount(at) - discount(at + 1 + gap)) * doubt * (1 - doubt) * 2;
      for (let k = 0; k < gradient.length; k++) gradient[k] += pull * (upper.features[k] - lower.features[k]);
    }),
  );
}

const sqlite = await loadSqlite();
const paths = process.argv.slice(2);
const shops = paths.flatMap((path, at) => {
  if (at % 2) return [];
  const database = currentDatabase(sqlite, readFileSync(path));
  if (!database) throw new Error(`${path} is from another version. Build it again with \`winnow catalog\`.`);
  const catalog = catalogIn(database);
  const searches = parseJudged(readFileSync(paths[at + 1], 'utf8'));
  return [searches.map((judged) => ({ judged, candidates: candidatesFor(catalog, judged) }))];
});

function report(weights: number[]): void {
  for (const [at, shop] of shops.entries()) {
    const scores = shop.map(({ judged, candidates }) =>
      ndcgOf(
        ranked(candidates, weights).map(({ id }) => id),
        judged,
      ),
    );
    const [fitted, heldOut] = [0, 1].map((half) => mean(scores.filter((_, k) => k % 2 === half)).toFixed(4));
    console.error(`${paths[2 * at + 1]}: fitted ${fitted}, held out ${heldOut}`);
  }
}

const weights = Object.values(START);
const squares = weights.map(() => 0);
report(weights);
for (let round = 1; round <= ROUNDS; round++) {
  const gradient = weights.map((weight) => -SHRINKAGE * weight);
  for (const shop of shops)
    for (const { judged, candidates } of shop.filter((_, at) => at % 2 === 0)) {
      const gains = Object.values(judged.gains).sort((a, b) => b - a);
      const ideal = dot(gains.slice(0, 10), [...Array(10).keys()].map(discount)) || 1;
      // Each shop has the same say, however many searches it has.
      addGradient(gradient, ranked(candidates, weights), 1000 / shop.length / ideal);
    }
  gradient.forEach((slope, k) => {
    squares[k] += slope ** 2;
    weights[k] += (STEP * (1 - round / ROUNDS) * slope) / Math.sqrt(squares[k] / round + 1e-9);
  });
}
report(weights);
console.log(JSON.stringify(Object.fromEntries(NAMES.map((name, k) => [name, +weights[k].toFixed(1)]))));
