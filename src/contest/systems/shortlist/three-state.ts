import type { Evidence } from '../../../search/evidence/evidence.ts';
import { isRequirement } from '../../../search/evidence/fitting.ts';
import type { Query } from '../request/query.ts';
import { Verdict } from '../../../search/evidence/verdict.ts';

/** The requirements that are sure enough to remove a product. What was quoted is not: a listing may be at odds with itself. */
export function reliableRequirements({ evidence, entries, shelf }: Query): Evidence[] {
  const quoted = [...entries, ...(shelf ? [shelf] : [])].flatMap(({ wishes }) => wishes.map(({ id }) => id));
  return evidence.filter((each) => {
    const { kind, wishes } = each.criterion;
    return (
      isRequirement(each) && !(shelf && kind === 'category') && !wishes.some(({ id }) => quoted.includes(id))
    );
  });
}

/** The shares of the criteria that a product matches and violates. On the rest it is unknown. */
export function verdictShares(
  evidence: readonly Evidence[],
  row: number,
): { match: number; violate: number } {
  const shares = { match: 0, violate: 0 };
  for (const { grades, verdicts } of evidence) {
    const verdict = verdicts[grades[row]];
    if (verdict === Verdict.Match) shares.match += 1 / evidence.length;
    else if (verdict === Verdict.Violates) shares.violate += 1 / evidence.length;
  }
  return shares;
}
