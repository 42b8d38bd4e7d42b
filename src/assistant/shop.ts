import { pluralOf } from '../search/facets/choices.ts';
import { lazy } from '../common/lazy.ts';
import { WinnowError } from '../common/errors.ts';
import { Verdict } from '../search/evidence/verdict.ts';
import { rowsOfIds } from '../search/rows.ts';
import { compare } from './answers/comparison.ts';
import type { Shop } from './api.ts';
import { Conversation } from './conversation.ts';
import { productCard, productDetail } from './display/cards.ts';
import { facetsOf } from '../search/facets/facets.ts';
import { suggest } from './display/suggest.ts';
import { shopInfo } from './display/welcome.ts';
import type { Engine, Turn } from './engine.ts';
import { errandView } from './errand/list.ts';
import { readProfile } from './profile.ts';
import { brokenMusts } from './reasons.ts';
import { traceTurn } from './tracing.ts';
import type { ProductCard, View } from './view.ts';

const PAGE = 24;
const TOP_PICKS = 4;
/** Further than anyone scrolls through near misses. */
const FAR_DOWN = 1000;

function cardsOf(turn: Turn, offset: number, limit: number): ProductCard[] {
  return turn.ranking
    .top(offset + limit)
    .slice(offset)
    .map((row) => productCard(turn.catalog, row, turn));
}

function viewOf({ log, turn, answer }: Conversation): View {
  const { catalog } = turn;
  return {
    state: log.state,
    shelf: log.state.category && pluralOf(log.state.category.value, turn.catalog.lexicon),
    canUndo: log.canUndo,
    question: turn.question,
    answer: answer && {
      ...answer,
      cards: rowsOfIds(catalog, answer.products)
        .slice(0, TOP_PICKS)
        .map((row) => productCard(catalog, row, turn)),
    },
    errand: log.state.errand && errandView(log.state.errand, catalog),
    cards: cardsOf(turn, 0, PAGE),
    pickCount: turn.findings.evidence.length && log.state.sort === 'relevance' ? turn.picks.length : 0,
    total: turn.ranking.total,
    fitCount: turn.matches.length,
    relaxed: brokenMusts(turn).map(({ criterion: { kind, label, wishes }, grades, verdicts }) => ({
      kind,
      label,
      constraintIds: wishes.map(({ id }) => id),
      ...(!turn.matches.length &&
        turn.ranking.top(FAR_DOWN).some((row) => verdicts[grades[row]] === Verdict.Match) && {
          isTicked: true as const,
        }),
    })),
    ...(log.state.turn
      ? facetsOf(turn.catalog, turn.state, turn.findings)
      : { facets: [], priceRange: null }),
  };
}

/** A page shows its opening screen until something is said, so nothing is ranked, or downloaded, for that. */
const blankView = ({ log: { state } }: Conversation): View => ({
  state,
  shelf: null,
  canUndo: false,
  question: null,
  answer: null,
  errand: null,
  cards: [],
  pickCount: 0,
  total: 0,
  fitCount: 0,
  relaxed: [],
  facets: [],
  priceRange: null,
});

/** An engine behind the page's interface. */
export function shopOf(engine: Engine): Shop {
  const { catalog } = engine;
  const conversations = new Map<string, Conversation>();
  function opened(id: string): Conversation {
    const conversation = conversations.get(id);
    if (!conversation)
      throw new WinnowError('This conversation is not open. Reload the page to go on with it.');
    return conversation;
  }
  return {
    info: lazy(() => shopInfo(engine)),
    open(id, events, profile) {
      conversations.set(
        id,
        new Conversation(engine, { profile: readProfile(profile), topK: TOP_PICKS }, events),
      );
      return events.length ? viewOf(opened(id)) : blankView(opened(id));
    },
    close: (id) => void conversations.delete(id),
    send(id, input) {
      const { message, events } = opened(id).send(input);
      return { message, events, view: viewOf(opened(id)) };
    },
    results: (id, offset, limit) => cardsOf(opened(id).turn, offset, limit),
    detail(id, productId) {
      const row = catalog.rowOf(productId);
      if (row < 0) return null;
      opened(id).focus = [productId];
      return productDetail(opened(id).turn, row);
    },
    compare: (id, productIds) => compare(opened(id).turn, rowsOfIds(catalog, productIds)),
    cards: (productIds) =>
      productIds.map(catalog.rowOf).map((row) => (row < 0 ? null : productCard(catalog, row))),
    suggest: (text) => suggest(catalog, text),
    trace: (id, turn) => traceTurn(engine, opened(id).log.events, turn, opened(id).settings),
  };
}

export { cardsOf, PAGE, TOP_PICKS, viewOf };
