import { createLexicon } from '../src/analysis/lexicon/lexicon.ts';
import { PACKS } from '../src/plugins.ts';
import type { Sqlite } from '../src/store/sqlite.ts';
import { loadBrowserSqlite } from './sqlite.ts';

/** Does what needs no catalog while the catalog is on its way. A failure is reported by the call that needs SQLite. */
export function warmUp(): Promise<Sqlite> {
  const sqlite = loadBrowserSqlite();
  sqlite.catch(() => {});
  const lexicon = createLexicon(PACKS);
  // Each of these works out its tables when it is first called.
  lexicon.findMentions([]);
  lexicon.ancestorsOf({ attribute: 'type', value: '' });
  return sqlite;
}
