import { stemmer } from 'stemmer';
import { readTextFile } from '../../cli/files.ts';
import { openCatalogSource } from '../../cli/source/open.ts';
import { note } from '../../cli/terminal.ts';
import { countOf } from '../../common/format.ts';
import { agentFor } from '../../evaluation/agents.ts';
import { ndcgOf, parseJudged, rankingAfter } from '../../evaluation/judged.ts';
import { mean } from '../../evaluation/score.ts';
import { ENGINES, type EngineName, type SearchEngine } from './page/engine.ts';
import { engine as flexsearch } from './page/engines/flexsearch.ts';
import { engine as minisearch, miniSearchWith } from './page/engines/minisearch.ts';
import { engine as orama } from './page/engines/orama.ts';
import type { Column } from './report.ts';

/** Which of its set-ups suits MiniSearch best depends on the searches, so it runs in each. */
const SET_UPS: Partial<Record<EngineName, Record<string, SearchEngine>>> = {
  minisearch: {
    'MiniSearch, fuzzy': minisearch,
    'MiniSearch, stems': miniSearchWith({ stem: stemmer }),
    'MiniSearch, both': miniSearchWith({ stem: stemmer, fuzzy: 0.2 }),
  },
  orama: { Orama: orama },
  flexsearch: { FlexSearch: flexsearch },
};
const USUAL_ENGINES: EngineName[] = ['winnow', 'minisearch', 'orama', 'flexsearch'];

/** A ranking is the same wherever it is made, so this part needs no browser. */
export async function runJudged(files: string[], file: string, engines = USUAL_ENGINES, count?: number) {
  const searches = parseJudged(await readTextFile(file)).slice(0, count);
  const { catalog, sqlite } = await openCatalogSource({ catalog: files });
  const columns: Column[] = [];
  function score(heading: string, rank: (turns: string[]) => string[]): void {
    note(`${heading}: judged searches`);
    columns.push([heading, { judged: mean(searches.map((search) => ndcgOf(rank(search.turns), search))) }]);
  }
  for (const name of engines) {
    if (!SET_UPS[name]) {
      const agent = agentFor(catalog, sqlite, { preset: name });
      score(ENGINES[name], (turns) => rankingAfter(agent, turns));
    }
    for (const [heading, library] of Object.entries(SET_UPS[name] ?? {})) {
      const saved = await library.build(catalog.products());
      const startTalk = await library.open(new Uint8Array(await saved.arrayBuffer()));
      score(heading, (messages) => {
        const talk = startTalk({ kind: 'search', messages, target: '' });
        messages.forEach(talk.say);
        return talk.best();
      });
    }
  }
  return { setting: `${countOf(catalog.size, 'product')}, ${searches.length} judged searches.`, columns };
}
