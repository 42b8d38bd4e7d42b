import type { DialogueState } from '../../dialogue/state.ts';
import { allRows, rowsWhere, withRows, type Rows } from '../../search/rows.ts';
import type { Catalog } from '../../store/catalog.ts';
import { anyOf, inCoarseCategory } from '../../store/match.ts';
import { CARD_SLOTS, type QuoteIndex } from '../../store/quotes.ts';
import settings from './cards.json';
import { UtteranceFit } from './fit.ts';
import { quotingOdds } from './quoting.ts';
import { utterancesOf, type HeardQuote, type Utterance } from './utterance.ts';

const { costs } = settings;
/** Below these log-odds the cards could not move any product. */
const NEGLIGIBLE_ODDS = -3.5;

/** Which products would have led a shopper who quotes listings to say just this, in this order. */
export interface CardEvidence {
  /** The chance that this shopper is one who quotes listings. */
  quoting: number;
  rows: Rows;
  /** By row, in nats. Zero is a perfect fit. */
  costs: Float32Array;
  lowestCost: number;
  /** By row: the slots of its card that have been heard. */
  disclosed: Uint8Array;
  /** The last exchange that the best-fitting card explains as a change of mind, however it was worded. Else zero. */
  changedAt: number;
}

function categoryCosts(categories: readonly HeardQuote[]): Map<number, number> {
  const byId = new Map<number, number>();
  categories.forEach(({ ids, exact }, at) => {
    for (const id of ids) {
      if (!byId.has(id))
        byId.set(id, (at ? costs.partOfCategory : 0) + (exact >= 0 && id !== exact ? costs.respelled : 0));
    }
  });
  return byId;
}

function rowsWithEntries({ cards }: QuoteIndex, rows: Rows, utterances: readonly Utterance[]): Rows {
  const ids = utterances.flatMap(({ entries }) => entries.flatMap((entry) => entry.ids));
  if (!ids.length) return new Uint32Array();
  const heard = new Uint8Array(ids.reduce((most, id) => Math.max(most, id + 1), 0));
  for (const id of ids) heard[id] = 1;
  return rowsWhere(rows, (row) => {
    for (let slot = row * CARD_SLOTS, end = slot + CARD_SLOTS; slot < end; slot++) {
      const id = cards[slot];
      if (id >= 0 && id < heard.length && heard[id]) return true;
    }
    return false;
  });
}

/** Null when nothing was quoted, or too little to matter. `pool` is searched if no category was quoted. */
export function weighCards(
  catalog: Catalog,
  state: DialogueState,
  pool: Rows,
  leastOdds = NEGLIGIBLE_ODDS,
): CardEvidence | null {
  const index = catalog.quotes;
  const utterances = utterancesOf(index, state);
  const odds = quotingOdds(utterances, state);
  if (odds < leastOdds) return null;
  const byCategory = categoryCosts(utterances.flatMap(({ categories }) => categories));
  const retracted = utterances.some(({ corrected }) => corrected);
  const fits = utterances.filter(UtteranceFit.limitOf).map((utterance) => ({
    at: utterance.at,
    fit: new UtteranceFit(index, utterance),
    // A shopper who took their first wish back may have meant it.
    limit: utterance.opens && retracted ? costs.retractedOpener : UtteranceFit.limitOf(utterance),
  }));
  const evidence = {
    costs: new Float32Array(catalog.size),
    disclosed: new Uint8Array(catalog.size),
    lowestCost: Infinity,
    changedAt: 0,
  };
  const tryRows = (rows: Rows) => {
    for (const row of rows) {
      let cost = byCategory.size ? (byCategory.get(index.coarse[row]) ?? costs.otherCategory) : 0;
      let strayed = false;
      for (const { fit, limit } of fits) {
        const full = fit.cost(row, evidence.disclosed[row], strayed);
        cost += Math.min(limit, full);
        if (full <= limit) strayed = fit.strayed;
        evidence.disclosed[row] = fit.disclosed;
      }
      evidence.costs[row] = cost;
      if (cost >= evidence.lowestCost) continue;
      evidence.lowestCost = cost;
      // A card that fits only loosely is no ground to think so.
      evidence.changedAt = cost < costs.outOfTurn ? (fits.findLast(({ fit }) => fit.insists)?.at ?? 0) : 0;
    }
    return rows;
  };
  let rows = tryRows(
    byCategory.size
      ? catalog.text.rows(anyOf([...byCategory.keys()].map(inCoarseCategory)))
      : rowsWithEntries(index, pool, utterances),
  );
  // Fails open: the category may have been misheard.
  if (evidence.lowestCost > costs.otherCategory) {
    const tried = new Set(rows);
    const others = rowsWhere(rowsWithEntries(index, allRows(catalog), utterances), (row) => !tried.has(row));
    rows = withRows(rows, tryRows(others));
  }
  if (!rows.length) return null;
  const faded = odds + settings.quoting.unexplained * evidence.lowestCost;
  return { ...evidence, rows, quoting: 1 / (1 + Math.exp(-faded)) };
}
