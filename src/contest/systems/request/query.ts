import { scopeOf } from '../scope.ts';
import type { DialogueState } from '../../../dialogue/state.ts';
import type { Lookups } from '../lookups.ts';
import { membersOf } from '../routes/hits.ts';
import { allRows, rowsWhere, withRows, type Rows } from '../../../search/rows.ts';
import { anyOf, inCoarseCategory } from '../../../store/match.ts';
import { entryKind } from '../../card.ts';
import { indexTerms as terms } from '../../../analysis/index-terms.ts';
import { categoryOf } from '../../../search/evidence/criteria.ts';
import type { Evidence, Findings } from '../../../search/evidence/evidence.ts';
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

/** By row: 1 for each product on the shelf. Also the pool, with those of them that it lacks. */
function shelved(lookups: Lookups, { ids }: Quotation, pool: Rows): { onShelf: Uint8Array; pool: Rows } {
  const { size } = lookups.catalog;
  const rows = lookups.rows(anyOf(ids.map(inCoarseCategory)));
  const inPool = membersOf(pool, size);
  const lacking = rowsWhere(rows, (row) => !inPool[row]);
  return { onShelf: membersOf(rows, size), pool: withRows(pool, lacking) };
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
  const ofKind = findings.kind?.rows.length ? findings.kind.rows : allRows(catalog);
  const named = shelf && shelved(lookups, shelf, ofKind);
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
      .map((entry) => quotationClause(lookups, entry, scopeOf(pool))),
    ...unvoiced.map((each) => evidenceClause(each)),
  ];
  const category = categoryOf(catalog, state);
  const kinds = evidence
    .filter(({ criterion }) => criterion.kind === 'category')
    .map((each) => evidenceClause(each, [category!.value, category!.said ?? category!.value]))
    .map((kind) => (named ? shelfClause(kind, shelf, (row) => named.onShelf[row] === 1) : kind));
  const clauses = [...kinds, ...details];
  const liked = state.like === null ? -1 : catalog.rowOf(state.like);
  const hints = [...request.seeds, ...(liked < 0 ? [] : [catalog.listing(liked).title])].flatMap(terms);
  const words = [...new Set([...clauses.flatMap(({ wordings }) => wordings.flat()), ...hints])];
  return { ...quotations, clauses, details, evidence, pool, terms: words };
}
