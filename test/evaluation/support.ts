import { buildCatalog } from '../../catalog/build/build.ts';
import { importProducts } from '../../catalog/import/import.ts';
import { sourceFromBlob } from '../../catalog/import/source.ts';
import { loadCatalog } from '../../catalog/load.ts';
import { evaluate } from '../../src/evaluation/evaluate.ts';
import { parseSessions } from '../../src/contest/simulator/sessions.ts';
import { loadSqlite } from '../../src/store/sqlite.ts';

export const sqlite = await loadSqlite();

/** The whole way from a contest file's lines to an open catalog. */
export async function catalogFromLines(lines: string[], options = {}) {
  const { products } = await importProducts([sourceFromBlob('catalog.jsonl', new Blob([lines.join('\n')]))]);
  return loadCatalog(sqlite, buildCatalog(sqlite, products, options));
}

export function row(parent_asin: string, title: string, more = {}) {
  const empty = { features: [], description: [], price: null, details: {}, store: null };
  const rated = { average_rating: 4, rating_number: 10 };
  return JSON.stringify({ parent_asin, title, categories: ['Women', 'Tops'], ...empty, ...rated, ...more });
}

export const ROWS = [
  row('TEE', 'Red cotton tee', { features: ['Crew neck with a ribbed trim', 'Machine wash'], price: 12.5 }),
  row('BLOUSE', 'Blue silk blouse', { features: ['Covered buttons', 'Dry clean only'], rating_number: 890 }),
  row('BOOT', 'Black leather boots', { categories: ['Men', 'Boots'], features: ['Rubber sole', 'Side zip'] }),
  row('WATCH', 'Diver watch', { categories: ['Men', 'Watches'], features: ['Quartz', 'Luminous hands'] }),
  row('PLAIN', 'Vest', { features: ['Racer back', 'Dropped hem'] }),
  ...Array.from({ length: 12 }, (_, index) =>
    row(`SOCK${index}`, `Ankle socks ${index}`, { categories: ['Men', 'Socks'], rating_number: 5 }),
  ),
];

export function session(target: string, scenario_type = 'buying', more = {}) {
  const fields = { sample_id: 'public_0002', scenario_type, ground_truth: { parent_asin: target }, ...more };
  return parseSessions([fields])[0];
}

export function reply(ids: string[], ask_attribute: any = null) {
  return { message: '', ask_attribute, recommendations: ids.map((parent_asin) => ({ parent_asin })) };
}

export function agentOf(respond: (message: string, turn: number) => any) {
  return { reset() {}, respond: (_id: string, message: string, turn: number) => respond(message, turn) };
}

/** What the shopper says to an agent that asks these in order and lists nothing. */
export async function hear(catalog: any, played: any, asks: (string | null)[], options = {}) {
  const messages: string[] = [];
  const agent = agentOf((message, turn) => {
    messages.push(message);
    return reply([], asks[turn - 1] ?? null);
  });
  await evaluate(catalog, agent, [played], options);
  return messages;
}

/** The product of a transcript as it was written, since parsing would turn `20.0` into `20`. */
export function productLine(transcriptLine: string) {
  return /"product": (.*), "asks": /s.exec(transcriptLine)![1];
}
