import type { TermUse } from '../../src/analysis/vocabulary.ts';
import { scopeToken, TEXT_COLUMNS } from '../../src/store/format.ts';
import type { Database } from '../../src/store/sqlite.ts';
import type { Title } from '../analysis/title-heads.ts';
import { countIn, Tallies, type IndexedText } from './texts.ts';

const NEWLINE = 0x0a;
const encoder = new TextEncoder();
let room = new Uint8Array();

/** sql.js encodes text a character at a time, and FTS5 takes bytes as well. They hold until the next call. */
function encoded(lines: string): Uint8Array[] {
  if (room.length < 3 * lines.length) room = new Uint8Array(6 * lines.length);
  encoder.encodeInto(lines, room);
  let from = 0;
  return TEXT_COLUMNS.map(() => room.subarray(from, (from = room.indexOf(NEWLINE, from) + 1) - 1));
}

/** Returns how the listings use each term. */
export function writeTextIndex(
  database: Database,
  texts: readonly IndexedText[],
  titles: readonly Title[],
  coarse: Int32Array,
  step: () => void,
): TermUse[] {
  const insert = `INSERT INTO search (rowid, ${TEXT_COLUMNS.join(', ')}, scope) VALUES (?, ${TEXT_COLUMNS.map(() => '?').join(', ')}, ?)`;
  const [inTitles, asHeads] = [new Tallies(), new Tallies()];
  database.exec(`INSERT INTO search (search, rank) VALUES ('hashsize', ${32 * 2 ** 20})`);
  texts.forEach(({ lines }, row) => {
    database.run(insert, [row, ...encoded(`${lines}\n`), scopeToken(coarse[row])]);
    for (const term of titles[row].terms) countIn(inTitles.of(term), row);
    if (titles[row].head >= 0) countIn(asHeads.of(titles[row].terms[titles[row].head]), row);
    step();
  });
  database.exec(`INSERT INTO search (search) VALUES ('optimize');
    CREATE VIRTUAL TABLE temp.held USING fts5vocab(main, search, row)`);
  const held = database.rows<[string, number]>('SELECT term, doc FROM temp.held WHERE term NOT GLOB ?', [
    scopeToken('*'),
  ]);
  return held.map(([term, count]) => {
    const use = {
      products: count,
      titles: inTitles.get(term)?.count ?? 0,
      heads: asHeads.get(term)?.count ?? 0,
    };
    database.run('INSERT INTO terms VALUES (?, ?, ?, ?)', [term, use.products, use.titles, use.heads]);
    return use;
  });
}
