import type { DialogueState } from '../../dialogue/state.ts';
import type { Lookups } from '../../retrieval/lookups.ts';
import { allRows, rowsWhere, spanOf, type Rows } from '../../retrieval/rows.ts';
import { entryKind } from '../../text/card.ts';
import { terms } from '../../text/normalize.ts';
import { categoryOf } from '../criteria.ts';
import type { Evidence, Findings } from '../evidence.ts';
import { evidenceClause, quotationClause, shelfClause, type Clause } from './clauses.ts';
import { quotationsOf, type Quotation, type Quotations } from './quotations.ts';
import type { Request } from './request.ts';

/** A request, made ready to search with. */
export interface Query extends Quotations {
  /** The kind of item, if known, then all that was asked of it. */
  clauses: Clause[];
  /** The clauses other than the kind of item. */
  details: Clause[];
  /** Three-state evidence on the same request. */
  evidence: Evidence[];
  /** The products that could be the kind of thing asked for. */
  pool: Rows;
  /** Every term to search for. */
  terms: string[];
}

function widened(pool: Rows, everything: Rows, isAdded: (row: number) => boolean): Rows {
  const inPool = new Uint8Array(everything.length);
  for (let at = 0; at < pool.length; at++) inPool[pool[at]] = 1;
  return rowsWhere(everything, (row) => inPool[row] === 1 || isAdded(row));
}

/** A quoted price is the budget, and no listing has it in words. */
function isPrice({ text, wishes }: Quotation, { price }: DialogueState): boolean {
  return price.around !== null && !wishes.length && entryKind(text) === 'budget';
}

export function queryOf(lookups: Lookups, state: DialogueState, request: Request, findings: Findings): Query {
  const { catalog } = lookups;
  const { evidence } = findings;
  const quotations = quotationsOf(catalog, state, request);
  const { shelf, entries } = quotations;
  const isOnShelf = (row: number) => shelf!.ids.includes(catalog.quotes.coarse[row]);
  const pool = shelf ? widened(findings.pool, allRows(catalog), isOnShelf) : findings.pool;
  const voiced = new Set(
    [...entries, ...(shelf ? [shelf] : [])].flatMap(({ wishes }) => wishes.map(({ id }) => id)),
  );
  const unvoiced = evidence.filter(
    ({ criterion }) => criterion.kind !== 'category' && !criterion.wishes.some(({ id }) => voiced.has(id)),
  );
  const details = [
    ...entries
      .filter((entry) => !isPrice(entry, state))
      .map((entry) => quotationClause(lookups, entry, [spanOf(pool)])),
    ...unvoiced.map((each) => evidenceClause(each)),
  ];
  const category = categoryOf(catalog, state);
  const kinds = evidence
    .filter(({ criterion }) => criterion.kind === 'category')
    .map((each) => evidenceClause(each, [category!.value, category!.said ?? category!.value]))
    .map((kind) => (shelf ? shelfClause(kind, shelf, isOnShelf) : kind));
  const clauses = [...kinds, ...details];
  const liked = state.like === null ? -1 : catalog.rowOf(state.like);
  const hints = [...request.seeds, ...(liked < 0 ? [] : [catalog.listing(liked).title])].flatMap(terms);
  const words = [...new Set([...clauses.flatMap(({ wordings }) => wordings.flat()), ...hints])];
  return { ...quotations, clauses, details, evidence, pool, terms: words };
}
