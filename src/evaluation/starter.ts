import type { Agent } from '../contest/protocol.ts';
import type { Trace } from '../assistant/trace.ts';
import type { Catalog } from '../store/catalog.ts';
import { WinnowError } from '../common/errors.ts';
import { TOP_K } from './score.ts';
import { searchTerms, type Found, type WordIndex } from './word-index.ts';

export const STARTER = 'starter';

interface StarterTurn {
  terms: string[];
  found: Found[];
}

function traceOf(catalog: Catalog, { terms, found }: StarterTurn, turn: number): Trace {
  return {
    turn,
    preset: STARTER,
    patch: [],
    events: [],
    stages: [{ stage: 'word-search', notes: { terms: terms.join(' ') } }],
    routes: [{ route: 'word-search', count: found.length, overlap: {} }],
    products: found.slice(0, TOP_K).map(({ id, score }) => {
      const { title } = catalog.listing(catalog.rowOf(id));
      return {
        id,
        title,
        matches: false,
        soldOut: false,
        pinned: false,
        score,
        probability: null,
        reasons: [],
        signals: { bm25: score },
      };
    }),
    why: 'The first product has the best BM25 score for the words of the message.',
    questions: [],
    candidates: found.length,
  };
}

/** The contest's baseline: it searches for the words of the current message, lists ten and never asks. */
export function createStarter(catalog: Catalog, index: WordIndex): Agent {
  const sessions = new Map<string, StarterTurn[]>();
  const turnsOf = (sessionId: string): StarterTurn[] => {
    const turns = sessions.get(sessionId);
    if (!turns) throw new WinnowError(`There is no session "${sessionId}". Start it with reset.`);
    return turns;
  };
  return {
    reset: (sessionId) => void sessions.set(sessionId, []),
    forget: (sessionId) => void sessions.delete(sessionId),
    respond(sessionId, message, _turn, topK = TOP_K) {
      const turns = turnsOf(sessionId);
      const terms = searchTerms(message);
      const found = index.search(terms);
      turns.push({ terms, found });
      return {
        message: found.length ? 'These products match your words best.' : 'No product matches those words.',
        ask_attribute: null,
        recommendations: found.slice(0, topK).map(({ id }) => ({ parent_asin: id })),
      };
    },
    state: (sessionId) => ({
      category: null,
      constraints: [],
      price: { min: null, max: null, around: null },
      ranking: (turnsOf(sessionId).at(-1)?.found ?? []).map(({ id }) => id),
      matches: 0,
      answer: null,
    }),
    traces: (sessionId) => turnsOf(sessionId).map((turn, index) => traceOf(catalog, turn, index + 1)),
  };
}
