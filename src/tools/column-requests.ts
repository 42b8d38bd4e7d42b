// Makes requests from a catalog's own columns and titles, in varied wording and units, and checks the results against
// the listings. It reads them by itself, and shares no code with the analyser. Usage: npm run requests -- CATALOG_FILE [SEED]
import { readFileSync } from 'node:fs';
import { openIfCurrent } from '../../catalog/open.ts';
import type { Product } from '../analysis/product.ts';
import { Conversation } from '../assistant/conversation.ts';
import { seededRandom } from '../common/random.ts';
import { createEngine } from '../compose.ts';
import { loadSqlite } from '../store/sqlite.ts';
import wordings from './column-requests.json';

const REQUESTS = 150;
/** Below this, a title's last word is more often a chance word than a kind of item. */
const FEWEST_HOLDERS = 5;
const COUNT_TOLERANCE = 0.05;

interface Request {
  text: string;
  isMetBy(product: Product): boolean;
}

const [path, seed = '1'] = process.argv.slice(2);
const catalog = await openIfCurrent(await loadSqlite(), readFileSync(path));
if (!catalog) throw new Error(`${path} is from another version. Build it again with \`winnow catalog\`.`);
const products = catalog.products();
const random = seededRandom(Number(seed));
const pick = <T>(list: readonly T[]): T => list[Math.floor(random() * list.length)];
const fill = (wording: string, parts: Record<string, string>) =>
  wording.replace(/\{(\w+)\}/g, (_, name: string) => parts[name]);

const COMPARE = {
  exactly: (value: number, asked: number) => Math.abs(value - asked) < 1e-6,
  atLeast: (value: number, asked: number) => value >= asked,
  atMost: (value: number, asked: number) => value <= asked,
};

function fromNumbers(header: string, cell: string): Request | null {
  const [, name, unit] = /^(.+) \((\w+)\)$/.exec(header.toLowerCase()) ?? [];
  if (!Object.hasOwn(wordings.units, unit) || !Number(cell)) return null;
  const [spelling, factor] = pick(Object.entries(wordings.units[unit as keyof typeof wordings.units]));
  const amount = Number((Number(cell) * factor).toPrecision(factor === 1 ? 6 : 2));
  const bound = pick((Object.keys(COMPARE) as (keyof typeof COMPARE)[]).slice(factor === 1 ? 0 : 1));
  return {
    text: fill(pick(wordings[bound]), { name, amount: `${amount}${spelling}` }),
    isMetBy: ({ details }) => COMPARE[bound](parseFloat(details[header]), amount / factor),
  };
}

function fromColumn(header: string, cell: string): Request | null {
  const name = header.toLowerCase();
  const isMetBy = ({ details }: Product) => details[header] === cell;
  if (cell === 'Yes' || cell === 'No') return { text: fill(pick(wordings[cell]), { name }), isMetBy };
  if (!/^[a-z]+$/i.test(cell)) return fromNumbers(header, cell);
  const holds = new RegExp(`\\b${cell}\\b`);
  return {
    text: fill(pick(wordings.choice), { name, value: cell.toLowerCase() }),
    isMetBy: ({ details }) => holds.test(details[header] ?? ''),
  };
}

/** The word that a title's name ends on, before any "in White" or "(2-Pack)". */
const nounOf = ({ title }: Product) =>
  /([a-z]{4,}?)s?$/.exec(title.toLowerCase().split(/,| (?:with|in(?!\.)|for|-) | ?\(/)[0])?.[1];
const nouns = new Map(products.map((product) => [product.title, nounOf(product)]));

function fromTitle(source: Product): Request | null {
  const { written, said } = pick(wordings.titleUnits);
  const amountsIn = (text: string) =>
    Object.entries(written).flatMap(([unit, factor]) =>
      [...text.matchAll(new RegExp(`(?<![\\d/.,-])(\\d+(?:\\.\\d+)?)[ -]?(?:${unit})`, 'gi'))].map(
        ([, each]) => +(+each * factor).toFixed(3),
      ),
    );
  const noun = nouns.get(source.title);
  const [amount, other] = amountsIn(source.title);
  if (!noun || !Number.isInteger(amount) || other) return null;
  const isMetBy = (product: Product) =>
    nouns.get(product.title) === noun && amountsIn(product.title).includes(amount);
  return products.filter(isMetBy).length < FEWEST_HOLDERS
    ? null
    : { text: `${amount}${pick(said)} ${noun}`, isMetBy };
}

function draw(): Request {
  for (let tries = 0; tries < 10_000; tries++) {
    const product = pick(products);
    const columns = Object.entries(product.details).filter(([header]) => header !== 'Brand');
    const request = columns.length ? fromColumn(...pick(columns)) : fromTitle(product);
    if (request && products.some(request.isMetBy)) return request;
  }
  throw new Error('This catalog has no columns or measures to ask for.');
}

const engine = createEngine(catalog);
const totals = { shown: 0, right: 0, counted: 0 };
for (const { text, isMetBy } of Array.from({ length: REQUESTS }, draw)) {
  const conversation = new Conversation(engine, { profile: {}, topK: 10 });
  conversation.send({ message: text });
  const { ranking, matches } = conversation.state;
  const truth = products.filter(isMetBy).length;
  const first = ranking.slice(0, Math.min(10, truth));
  const right = first.filter((id) => isMetBy(catalog.product(catalog.rowOf(id)))).length;
  const isCounted = Math.abs(matches - truth) <= COUNT_TOLERANCE * truth;
  totals.shown += Math.min(10, truth);
  totals.right += right;
  totals.counted += Number(isCounted);
  if (!isCounted || right < first.length)
    console.error(`${text}: ${right} of the first ${first.length}; ${matches} matches for ${truth}`);
}
const percent = (share: number) => `${(100 * share).toFixed(1)}%`;
console.log(`Of the first ten, ${percent(totals.right / totals.shown)} meet the request.`);
console.log(`The count is within 5% for ${percent(totals.counted / REQUESTS)} of ${REQUESTS} requests.`);
