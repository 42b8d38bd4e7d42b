import type { Constraint } from '../../../dialogue/state.ts';
import { Grade } from '../../../search/evidence/grade.ts';
import { rowsWhere, type Rows } from '../../../search/rows.ts';
import type { Catalog } from '../../../store/catalog.ts';
import { valueHolders, ValueMatch } from './exact-values.ts';
import { kept, type Stretches } from './stretches.ts';
import { gradeByQuote } from '../../../search/evidence/text.ts';
import { lazy } from '../../../common/lazy.ts';
import { indexTerms } from '../../../analysis/index-terms.ts';
import { conceptIn } from '../../../search/evidence/wish.ts';
import type { Evidence } from '../../../search/evidence/evidence.ts';
import credits from './credits.json';
import type { Quotation } from './quotations.ts';

/** One thing that the shopper asked for, in the form that the contest's systems search for and count. */
export interface Clause {
  kind: 'category' | 'budget' | 'wish';
  label: string;
  /** Its words, as index terms, once for each way of putting it. Empty if no words would find it. */
  wordings: string[][];
  turn: number;
  /** A requirement, as against a preference. */
  hard: boolean;
  importance: number;
  /** The wishes that it stands for. */
  wishes: Constraint[];
  /** How far a product's listing bears it out, from 0 to 1. */
  credit(row: number): number;
  /** The listing states just this, as a value of its own. */
  isExact(row: number): boolean;
}

export const meets = (clause: Clause, row: number) => clause.credit(row) >= credits.enough;

/** The share of some clauses that a product bears out. */
export function meanCredit(clauses: readonly Clause[], row: number): number {
  let sum = 0;
  for (const clause of clauses) sum += clause.credit(row);
  return sum / (clauses.length || 1);
}

export function exactShare(clauses: readonly Clause[], row: number): number {
  let count = 0;
  for (const clause of clauses) if (clause.isExact(row)) count++;
  return count / (clauses.length || 1);
}

/** So slight that the number of ratings only settles ties. */
const TIE_BREAK = 1e-4;

/** Exact values count first, then looser matches, then the number of ratings. */
export function exactness({ ratingCounts }: Catalog, clauses: readonly Clause[], row: number): number {
  return exactShare(clauses, row) + meanCredit(clauses, row) + TIE_BREAK * Math.log1p(ratingCounts[row]);
}

export function meetingAll(rows: Rows, clauses: readonly Clause[]): Rows {
  return clauses.reduce((left, clause) => rowsWhere(left, (row) => meets(clause, row)), rows);
}

/** Requirements before preferences, then by importance, then the newer first. */
export function firmestFirst(clauses: readonly Clause[]): Clause[] {
  return clauses.toSorted(
    (a, b) => Number(b.hard) - Number(a.hard) || b.importance - a.importance || b.turn - a.turn,
  );
}

/** A wish in the shopper's own words, the kind of item or the budget. `names` are the words for the kind of item. */
export function evidenceClause({ criterion, grades, verdicts }: Evidence, names: string[] = []): Clause {
  const { kind, label, polarity, strength, importance, wishes } = criterion;
  const { match, near, unknown, violates } = credits[polarity];
  const byGrade = Array.from(verdicts, (verdict) => [match, near, unknown, violates][verdict]);
  const said = wishes.flatMap((wish) => [wish.value, wish.said ?? wish.value]);
  return {
    kind,
    label,
    wordings: polarity === 'want' ? [...new Set([...names, ...said])].map(indexTerms) : [],
    turn: Math.max(0, ...wishes.map(({ turn }) => turn)),
    hard: strength === 'must',
    importance,
    wishes,
    credit: (row) => byGrade[grades[row]],
    isExact: (row) => (polarity === 'want' ? grades[row] >= Grade.Bullet : byGrade[grades[row]] === 1),
  };
}

/** A category by the shop's own name for it. The same kind of item from another shelf earns part of the credit. */
export function shelfClause(kind: Clause, shelf: Quotation, isOnShelf: (row: number) => boolean): Clause {
  return {
    ...kind,
    label: shelf.text,
    wordings: [shelf.terms],
    wishes: shelf.wishes,
    credit: (row) => (isOnShelf(row) ? 1 : credits.otherShelf * kind.credit(row)),
    isExact: isOnShelf,
  };
}

/** A quotation is judged by its words alone: whoever quotes "leather" from a listing may be reading "faux leather". */
export function quotationClause(catalog: Catalog, quotation: Quotation, stretches: Stretches): Clause {
  const { text, turn, wishes } = quotation;
  // A listing that is black need not say "color: black".
  const plain = wishes.find(conceptIn);
  const sought = plain ? (plain.said ?? plain.value) : text;
  const grades = lazy(() => gradeByQuote(catalog, sought));
  const values = lazy(() =>
    kept(catalog, ['values', text, stretches], () => valueHolders(catalog, quotation, stretches)),
  );
  const { whole, inPart } = credits.quotation;
  return {
    kind: 'wish',
    label: text,
    wordings: [indexTerms(sought)],
    turn,
    hard: true,
    importance: credits.quotation.importance,
    wishes,
    credit(row) {
      if (values()[row] !== ValueMatch.None) return whole;
      return grades()[row] === Grade.Silent ? 0 : inPart;
    },
    isExact: (row) => values()[row] === ValueMatch.Equal,
  };
}
