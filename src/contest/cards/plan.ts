import type { Candidate } from '../../search/facets/values.ts';
import { kindOf, nextSlots, replyKey, type Slots } from './disclosure.ts';
import type { QuoteIndex } from '../../store/quotes.ts';
import type { AskAttribute } from '../card.ts';
import { LAST_TURN, LONGEST_LIST, reward } from '../reward.ts';

export interface Suspect extends Candidate {
  disclosed: Slots;
}

export interface Plan {
  /** The expected score. */
  value: number;
  /** The products to commit to now. */
  picks: Suspect[];
}

const OPEN = kindOf('other');
/** Up to this many look-alikes, showing one a turn always beats a longer list. */
const FEW = 7;

/** The worth of products that no question can tell apart, shown likeliest first in lists of the best lengths. */
function lookAlikeValue(group: readonly Suspect[], turn: number): number {
  const turnsLeft = LAST_TURN + 1 - turn;
  if (group.length <= Math.min(FEW, turnsLeft)) {
    return group.reduce((sum, { chance }, place) => sum + chance * reward(turn + place, 1), 0);
  }
  const count = Math.min(group.length, turnsLeft * LONGEST_LIST);
  let later = new Float64Array(count + 1);
  for (let now = LAST_TURN; now >= turn; now--) {
    const values = new Float64Array(count + 1);
    for (let shown = Math.min(count - 1, (now - turn) * LONGEST_LIST); shown >= now - turn; shown--) {
      let gained = 0;
      for (let rank = 1; rank <= LONGEST_LIST && shown + rank <= count; rank++) {
        gained += group[shown + rank - 1].chance * reward(now, rank);
        values[shown] = Math.max(values[shown], gained + later[shown + rank]);
      }
    }
    later = values;
  }
  return later[0];
}

/** Plans over the replies that a shopper who quotes listings would give. Groups are always kept likeliest first. */
export class Planner {
  constructor(
    private readonly index: QuoteIndex,
    private readonly longest: number,
  ) {}

  /** The best list to go with a question, and what the two are worth. */
  plan(suspects: readonly Suspect[], turn: number, asked: AskAttribute | null): Plan {
    const groups = asked === null ? [[...suspects]] : [...this.split(suspects, kindOf(asked)).values()];
    return this.bestList(groups, turn, this.longest);
  }

  private split(suspects: readonly Suspect[], kind: number): Map<number, Suspect[]> {
    const groups = new Map<number, Suspect[]>();
    for (const { row, chance, disclosed } of suspects) {
      const slots = nextSlots(this.index, row, disclosed, kind);
      const key = replyKey(this.index, row, slots);
      const answered = { row, chance, disclosed: disclosed | slots };
      const group = groups.get(key);
      if (group) group.push(answered);
      else groups.set(key, [answered]);
    }
    return groups;
  }

  /** Later turns are imagined with the open question, which is seldom far from the best. */
  private valueOf(group: readonly Suspect[], turn: number): number {
    if (turn > LAST_TURN || !group.length) return 0;
    if (group.length <= 2) return lookAlikeValue(group, turn);
    const groups = this.split(group, OPEN);
    if (groups.size === 1 && groups.has(0)) return lookAlikeValue(group, turn);
    return this.bestList([...groups.values()], turn, LONGEST_LIST).value;
  }

  /** Adds products to the list for as long as showing one now is worth more than leaving it to its group. */
  private bestList(groups: Suspect[][], turn: number, longest: number): Plan {
    const branches = groups.map((group) => ({ group, value: this.valueOf(group, turn + 1) }));
    const picks: Suspect[] = [];
    while (picks.length < longest) {
      const [branch] = branches
        .filter(({ group }) => group.length)
        .sort((a, b) => b.group[0].chance - a.group[0].chance);
      if (!branch) break;
      const rest = this.valueOf(branch.group.slice(1), turn + 1);
      const gain = branch.group[0].chance * reward(turn, picks.length + 1) + rest - branch.value;
      if (picks.length && gain <= 0) break;
      picks.push(branch.group[0]);
      Object.assign(branch, { group: branch.group.slice(1), value: rest });
    }
    picks.sort((a, b) => b.chance - a.chance);
    const now = picks.reduce((sum, { chance }, place) => sum + chance * reward(turn, place + 1), 0);
    return { picks, value: branches.reduce((sum, { value }) => sum + value, now) };
  }
}
