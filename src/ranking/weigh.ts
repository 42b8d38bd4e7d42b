import { Grade, GRADE_COUNT } from '../retrieval/grade.ts';
import type { Rows } from '../retrieval/rows.ts';
import { conceptOf, type Criterion } from './criteria.ts';
import weights from './data/weights.json';
import type { Evidence } from './evidence.ts';

type ByGrade = Partial<Record<Lowercase<keyof typeof Grade>, number>>;

const TRUST = new Map(Object.entries(weights.trust));
const GRADE_NAMES = Object.keys(Grade).map((name) => name.toLowerCase() as keyof ByGrade);
const tableOf = (byGrade: ByGrade) => GRADE_NAMES.map((name) => byGrade[name] ?? 0);

/**
 * How likely a shopper who has this product in mind is to ask for the concept. A silent listing may have it all the
 * same, about as often as its neighbours do, so a rare wish tells products apart more than a common one.
 */
function wantTable({ grades }: Evidence, pool: Rows): number[] {
  const counts = new Uint32Array(GRADE_COUNT);
  for (let at = 0; at < pool.length; at++) counts[grades[pool[at]]]++;
  const share = (counts[Grade.Prose] + counts[Grade.Bullet] + counts[Grade.Title]) / (pool.length || 1);
  const { want } = weights;
  const silent = want.silentFloor + want.silentShare * share;
  const above = (chance: number) => silent + (1 - silent) * chance;
  return tableOf({
    lacks: silent * want.lacks,
    doubtful: silent * want.doubtful,
    silent,
    broader: above(want.broader),
    contested: above(want.contested),
    near: above(want.near),
    prose: above(want.prose),
    bullet: above(want.bullet),
    title: above(want.title),
  }).map(Math.log);
}

function logLikelihoods(evidence: Evidence, pool: Rows): number[] {
  const { kind, polarity, wishes } = evidence.criterion;
  if (kind !== 'wish') return tableOf(weights[kind]);
  const { has, ...avoid } = weights.avoid;
  if (polarity === 'avoid') return tableOf({ ...avoid, title: has, bullet: has, prose: has });
  // The lexical stage scores plain words one by one. Their grade adds only that they stand together.
  return wishes.some((wish) => wish.quoted || conceptOf(wish))
    ? wantTable(evidence, pool)
    : tableOf(weights.text);
}

/** Listings and shoppers agree more on some attributes, such as color, than on others, such as the occasion. */
function scaleOf({ attribute, strength }: Criterion): number {
  return (TRUST.get(attribute) ?? 1) * (strength === 'must' ? 1 : weights.preferScale);
}

/** Adds each criterion's log-likelihood to the scores of `rows`. Rarity is judged within `pool`. */
export function weigh(
  score: Float32Array,
  rows: ArrayLike<number>,
  evidence: readonly Evidence[],
  pool: Rows,
): void {
  for (const each of evidence) {
    const scale = scaleOf(each.criterion);
    const table = Float32Array.from(logLikelihoods(each, pool), (value) => value * scale);
    const { grades } = each;
    for (let at = 0; at < rows.length; at++) score[rows[at]] += table[grades[rows[at]]];
  }
}

export function addTo(score: Float32Array, rows: Rows, gain: number): void {
  for (let at = 0; at < rows.length; at++) score[rows[at]] += gain;
}
