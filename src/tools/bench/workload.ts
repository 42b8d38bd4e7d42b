import { loadCatalog } from '../../../catalog/load.ts';
import { agentFor } from '../../evaluation/agents.ts';
import { drawSessions } from '../../contest/simulator/draw.ts';
import { evaluate } from '../../evaluation/evaluate.ts';
import { parseSearches } from '../../evaluation/searches.ts';
import { parseSessions, type Session } from '../../contest/simulator/sessions.ts';
import type { Catalog } from '../../store/catalog.ts';
import type { Sqlite } from '../../store/sqlite.ts';
import { WinnowError } from '../../common/errors.ts';
import type { Product } from '../../analysis/product.ts';
import { readTextFile } from '../../cli/files.ts';
import { catalogBytes, sourceFor } from '../../cli/source/open.ts';
import { drawSearches } from './draw-searches.ts';
import type { Conversation } from './page/engine.ts';

const DRAWN_SEARCHES = 60;
const SESSIONS = 200;
const WARM_UP_SEARCHES = 10;
const SEEDS = { searches: 1, warmUp: 2 };

export interface WorkloadOptions {
  catalog: string[];
  searches?: string;
  sessions?: string;
  /** At most this many searches, and as many sessions. */
  count?: number;
}

/** The products and messages that every engine gets. */
export interface Workload {
  products: Product[];
  searches: Conversation[];
  /** Other messages than those measured, played first so that the engine's code is compiled. */
  warmUp: Conversation[];
  /** Worked out when first asked for, since it takes an index of the catalog. */
  contest(): Promise<{ sessions: Session[]; transcripts: Conversation[] }>;
}

async function searchesIn(file: string, products: Product[]): Promise<Conversation[]> {
  const ids = new Set(products.map((product) => product.parent_asin));
  const searches = parseSearches(await readTextFile(file)).filter(({ target }) => ids.has(target));
  if (searches.length === 0) throw new WinnowError(`No search in ${file} is for a product of this catalog.`);
  return searches.map(({ turns, target }) => ({ kind: 'search', messages: turns, target }));
}

/** What the contest's shopper says to Winnow. The engine is deterministic, so saying it again replays the session. */
async function transcriptsOf(catalog: Catalog, sqlite: Sqlite, sessions: Session[]): Promise<Conversation[]> {
  const transcripts: Conversation[] = [];
  await evaluate(catalog, agentFor(catalog, sqlite), sessions, {
    onTurn({ turn, message }, { ground_truth, user_profile }) {
      if (turn === 1) {
        transcripts.push({
          kind: 'session',
          messages: [],
          target: ground_truth.parent_asin,
          profile: user_profile,
        });
      }
      transcripts.at(-1)!.messages.push(message);
    },
  });
  return transcripts;
}

export async function loadWorkload(options: WorkloadOptions): Promise<Workload> {
  const given =
    options.sessions === undefined ? undefined : parseSessions(await readTextFile(options.sessions));
  const { source, sqlite } = await sourceFor({ catalog: options.catalog });
  const products = source.products();
  const searches = options.searches
    ? await searchesIn(options.searches, products)
    : drawSearches(products, DRAWN_SEARCHES, SEEDS.searches);
  const playContest = async () => {
    const catalog = source.built?.catalog ?? loadCatalog(sqlite, await catalogBytes(sqlite, source));
    const sessions = (given ?? drawSessions(catalog)).slice(0, options.count ?? SESSIONS);
    return { sessions, transcripts: await transcriptsOf(catalog, sqlite, sessions) };
  };
  let contest: ReturnType<typeof playContest> | undefined;
  return {
    products,
    searches: searches.slice(0, options.count),
    warmUp: drawSearches(products, WARM_UP_SEARCHES, SEEDS.warmUp),
    contest: () => (contest ??= playContest()),
  };
}
