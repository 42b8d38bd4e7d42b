import type { Evidence } from '../ranking/evidence.ts';
import { violates } from '../ranking/fitting.ts';
import { Verdict } from '../ranking/verdict.ts';
import type { Turn } from './turn.ts';
import type { Reason } from './view.ts';

const VERDICT_NAMES = ['match', 'near', 'unknown', 'relaxed'] as const satisfies Reason['verdict'][];
/** The reply answers for this much of the grid. */
const ANSWERED_FOR = 100;

/** What matched, what is unknown and what was relaxed, for one product. */
export function reasonsFor(turn: Turn, row: number): Reason[] {
  return turn.findings().evidence.map(({ criterion, grades, verdicts }) => ({
    label: criterion.label,
    verdict: VERDICT_NAMES[verdicts[grades[row]]],
  }));
}

/** The musts that some result goes against, whether they were relaxed or a quotation outweighed them. */
export function brokenMusts(turn: Turn): Evidence[] {
  const rows = [...turn.ranking.top(ANSWERED_FOR), ...turn.strays, ...(turn.belief?.admitted ?? [])];
  const musts = turn.findings().evidence.filter(({ criterion }) => criterion.strength === 'must');
  return musts
    .filter((each) => turn.relaxed.includes(each) || rows.some((row) => violates(each, row)))
    .sort((a, b) => a.criterion.importance - b.criterion.importance);
}

/** The wishes that a product is not confirmed to meet, though it does not go against a must. */
export function unconfirmed(turn: Turn, row: number): Evidence[] {
  return turn.findings().evidence.filter((each) => {
    const verdict = each.verdicts[each.grades[row]];
    if (verdict === Verdict.Violates) return each.criterion.strength === 'prefer';
    return each.criterion.polarity === 'want' && verdict !== Verdict.Match;
  });
}
