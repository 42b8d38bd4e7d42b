import { oncePer } from '../../common/lazy.ts';
import { firstRows } from '../../common/sorted.ts';
import type { Catalog } from '../../store/catalog.ts';
import { rowsPassingAll, rowsWhere, type Rows } from '../rows.ts';
import type { Criterion } from './criteria.ts';
import type { Evidence } from './evidence.ts';
import { Verdict } from './verdict.ts';
import { conceptIn } from './wish.ts';

export const isExclusion = ({ criterion }: Evidence) =>
  criterion.polarity === 'avoid' && criterion.strength === 'must';
export const isRequirement = ({ criterion }: Evidence) =>
  criterion.polarity === 'want' && criterion.strength === 'must';
/** A hedged wish or an occasion orders the results. Any other wish also decides which of them match. */
export const isLeaning = ({ criterion: { kind, strength, wishes } }: Evidence) =>
  strength === 'prefer' &&
  kind === 'wish' &&
  wishes.some((wish) => conceptIn(wish) || wish.range || wish.polarity === 'avoid');
export const violates = ({ verdicts, grades }: Evidence, row: number) =>
  verdicts[grades[row]] === Verdict.Violates;

/** A wish must be confirmed. An exclusion needs only no sign of the thing, unless it is an allergy. */
export function meets({ polarity, wishes }: Criterion, verdict: number): boolean {
  const needsProof = polarity === 'want' || wishes.some(({ allergy }) => allergy);
  return verdict <= (needsProof ? Verdict.Match : Verdict.Unknown);
}

function rowsWith(
  rows: Rows,
  evidence: readonly Evidence[],
  passes: (criterion: Criterion, verdict: number) => boolean,
): Rows {
  return rowsPassingAll(
    rows,
    evidence.map(({ criterion, grades, verdicts }) => [
      grades,
      verdicts.map((verdict) => Number(passes(criterion, verdict))),
    ]),
  );
}

export const withoutViolators = (rows: Rows, evidence: readonly Evidence[]): Rows =>
  rowsWith(rows, evidence, (_, verdict) => verdict !== Verdict.Violates);

/** The rows, or the offers, that meet all that decides a match. They may be sold out. */
export const fittingRows = (rows: Rows, evidence: readonly Evidence[]): Rows =>
  rowsWith(
    rows,
    evidence.filter((each) => !isLeaning(each)),
    meets,
  );

/** What a shopper can put in a basket: each variant in stock, and each such product that has no variants. */
export const buyableOffers = oncePer((catalog: Catalog): Rows => {
  const { soldOut, hasSoldOut, variantStart } = catalog.offers();
  if (!hasSoldOut && soldOut.length === catalog.size) return firstRows(catalog.size);
  const hasVariants = (offer: number) =>
    offer < catalog.size && variantStart[offer] < variantStart[offer + 1];
  return rowsWhere(firstRows(soldOut.length), (offer) => !soldOut[offer] && !hasVariants(offer));
});
