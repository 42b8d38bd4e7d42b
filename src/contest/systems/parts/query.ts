import { indexTerms } from '../../../analysis/index-terms.ts';
import type { Situation } from '../../../assistant/decision.ts';
import type { DialogueState } from '../../../dialogue/state.ts';
import { categoryOf } from '../../../search/evidence/criteria.ts';
import { gatherEvidence, type Evidence, type Findings } from '../../../search/evidence/evidence.ts';
import { showable } from '../../../search/pool.ts';
import { allRows, rowsOfIds, rowsWhere, withRows, type Rows } from '../../../search/rows.ts';
import type { Catalog } from '../../../store/catalog.ts';
import { anyOf, inCoarseCategory, type Match } from '../../../store/match.ts';
import { entryKind } from '../../card.ts';
import { passedOver } from '../../cards/passed-over.ts';
import { namesOf, type Noted } from '../system.ts';
import { evidenceClause, meetingAll, quotationClause, shelfClause, type Clause } from './clauses.ts';
import { membersOf } from './hits.ts';
import { quotationsOf, type Quotation, type Quotations } from './quotations.ts';
import type { Request } from './request.ts';
import { rowsMatching, stretchesOf } from './stretches.ts';

/** A request, made ready to search with. */
export interface Query extends Situation, Quotations {
  request: Request;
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
  /** On the whole state, whatever the request leaves out, since an exclusion always holds. */
  findings: Findings;
  /** The products that a shopper with one in mind has seen and gone on from. */
  passedOver: ReadonlySet<number>;
  showable(rows: Rows): Rows;
  /** The rows that may be shown, less those that "show more" has moved on from. */
  offered(rows: Rows): Rows;
}

/** Where to search: some rows, and if there is one, a query that lets FTS5 skip to them. */
export interface Scope {
  rows: Rows;
  within: Match | null;
}

export type Intent = 'buying' | 'browsing' | 'unknown';

/** By row: 1 for each product on the shelf. Also the pool, with those of them that it lacks. */
function shelved(catalog: Catalog, { ids }: Quotation, pool: Rows): { onShelf: Uint8Array; pool: Rows } {
  const { size } = catalog;
  const rows = rowsMatching(catalog, anyOf(ids.map(inCoarseCategory)));
  const inPool = membersOf(pool, size);
  const lacking = rowsWhere(rows, (row) => !inPool[row]);
  return { onShelf: membersOf(rows, size), pool: withRows(pool, lacking) };
}

/** A quoted price is the budget, and no listing has it in words. */
function isPrice({ text, wishes }: Quotation, { price }: DialogueState): boolean {
  return price.around !== null && !wishes.length && entryKind(text) === 'budget';
}

export function queryOf(situation: Situation, request: Request): Query {
  const { catalog, state } = situation;
  const { wishes: seen } = request;
  const findings = gatherEvidence(catalog, state);
  const isWhole =
    seen.length === state.constraints.length && seen.every((wish) => state.constraints.includes(wish));
  const { evidence, kind } = isWhole ? findings : gatherEvidence(catalog, { ...state, constraints: seen });
  const quotations = quotationsOf(catalog, state, request);
  const { shelf, entries } = quotations;
  const ofKind = kind?.rows.length ? kind.rows : allRows(catalog);
  const named = shelf && shelved(catalog, shelf, ofKind);
  const pool = named?.pool ?? ofKind;
  const voiced = new Set(
    [...entries, ...(shelf ? [shelf] : [])].flatMap(({ wishes }) => wishes.map(({ id }) => id)),
  );
  const unvoiced = evidence.filter(
    ({ criterion }) => criterion.kind !== 'category' && !criterion.wishes.some(({ id }) => voiced.has(id)),
  );
  const details = [
    ...entries
      .filter((entry) => !isPrice(entry, state))
      .map((entry) => quotationClause(catalog, entry, stretchesOf(pool))),
    ...unvoiced.map((each) => evidenceClause(each)),
  ];
  const category = categoryOf(catalog, state);
  const kinds = evidence
    .filter(({ criterion }) => criterion.kind === 'category')
    .map((each) => evidenceClause(each, [category!.value, category!.said ?? category!.value]))
    .map((clause) => (named ? shelfClause(clause, shelf, (row) => named.onShelf[row] === 1) : clause));
  const clauses = [...kinds, ...details];
  const liked = state.like === null ? -1 : catalog.rowOf(state.like);
  const hints = [...request.seeds, ...(liked < 0 ? [] : [catalog.listing(liked).title])].flatMap(indexTerms);
  const skipped = new Set(rowsOfIds(catalog, state.skipped));
  const mayShow = (rows: Rows) => showable(catalog, state, findings, rows);
  return {
    ...situation,
    ...quotations,
    request,
    clauses,
    details,
    evidence,
    pool,
    findings,
    terms: [...new Set([...clauses.flatMap(({ wordings }) => wordings.flat()), ...hints])],
    // Someone who is only describing what they want has not turned a product down by going on.
    passedOver: new Set(quotations.quoting ? passedOver(catalog, state) : []),
    showable: mayShow,
    offered: (rows) => rowsWhere(mayShow(rows), (row) => !skipped.has(row)),
  };
}

export const poolOf = ({ offered, pool }: Query): Scope => ({ rows: offered(pool), within: null });

export function categoryScope({ catalog, shelf, clauses, offered }: Query, pool: Scope): Noted<Scope> {
  const category = clauses.find(({ kind }) => kind === 'category');
  const rows = category && meetingAll(pool.rows, [category]);
  const scope = rows?.length
    ? { rows, within: shelf && anyOf(shelf.ids.map(inCoarseCategory)) }
    : { rows: offered(allRows(catalog)), within: null };
  return [
    scope,
    { category: category?.label ?? 'unknown', failedOpen: !rows?.length, products: scope.rows.length },
  ];
}

/** A requirement marks a buyer, and nothing but a kind of item a browser. Whom it is for is part of the kind. */
export function routeIntent({ details }: Query): Noted<Intent> {
  const telling = details.filter(({ wishes }) => wishes[0]?.attribute !== 'audience');
  const intent = telling.some(({ hard }) => hard) ? 'buying' : telling.length ? 'unknown' : 'browsing';
  return [
    intent,
    { intent, requirements: namesOf(details.flatMap(({ hard, label }) => (hard ? label : []))) },
  ];
}
