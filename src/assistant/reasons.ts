import type { Evidence } from '../search/evidence/evidence.ts';
import { meets, violates } from '../search/evidence/fitting.ts';
import { Verdict } from '../search/evidence/verdict.ts';
import type { Results } from '../search/search.ts';
import type { Reason } from './view.ts';

const VERDICT_NAMES = ['match', 'near', 'unknown', 'relaxed'] as const satisfies Reason['verdict'][];
/** The reply answers for this much of the grid. */
const ANSWERED_FOR = 24;

/** What matched, what is unknown and what was relaxed, for one product. */
export function reasonsFor({ findings }: Results, row: number): Reason[] {
  return findings.evidence.map(({ criterion: { label, wishes }, grades, verdicts }) => {
    const verdict = VERDICT_NAMES[verdicts[grades[row]]];
    const isUnlisted = verdict === 'unknown' && wishes.some(({ allergy }) => allergy);
    return { label: isUnlisted ? `${label}: contents not listed` : label, verdict };
  });
}

/** The musts that some result on the first page goes against, whether they were relaxed or outweighed. */
export function brokenMusts({ findings, ranking, relaxed }: Results): Evidence[] {
  const rows = ranking.top(ANSWERED_FOR);
  return findings.evidence
    .filter(({ criterion }) => criterion.strength === 'must')
    .filter((each) => relaxed.includes(each) || rows.some((row) => violates(each, row)))
    .sort((a, b) => a.criterion.importance - b.criterion.importance);
}

/** The wishes that a product is not confirmed to meet, though it does not go against a must. */
export function unconfirmed({ findings }: Results, row: number): Evidence[] {
  return findings.evidence.filter(({ criterion, grades, verdicts }) => {
    const verdict = verdicts[grades[row]];
    return verdict === Verdict.Violates ? criterion.strength === 'prefer' : !meets(criterion, verdict);
  });
}
