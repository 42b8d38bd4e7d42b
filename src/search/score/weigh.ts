import { Grade, GRADE_COUNT, type Grades } from '../evidence/grade.ts';
import type { Rows } from '../rows.ts';
import type { Integers } from '../../store/arrays.ts';
import type { Catalog } from '../../store/catalog.ts';
import { conceptIn } from '../evidence/wish.ts';
import weights from '../data/weights.json';
import type { Evidence, Findings } from '../evidence/evidence.ts';

type ByGrade = Partial<Record<Lowercase<keyof typeof Grade>, number>>;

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
  // Relevance scores plain words. Their grade adds only that a listing denies them.
  const isPlain = wishes.every((wish) => !wish.quoted && !wish.range && !conceptIn(wish));
  return isPlain ? tableOf({ lacks: weights.denied }) : wantTable(evidence, pool);
}

/**
 * Adds each criterion's log-likelihood to the scores of `rows`. Rarity is judged within `pool`. Outside a pack, facts
 * are fewer and less sure than the words themselves, and count for less.
 */
export function weigh(
  score: Float32Array,
  { lexicon }: Catalog,
  { evidence, inPack }: Pick<Findings, 'evidence' | 'inPack'>,
  pool: Rows,
  rows: ArrayLike<number> = pool,
): void {
  for (const each of evidence) {
    const { attribute, strength, polarity, kind, wishes } = each.criterion;
    // A measure that was typed as such is among the words already.
    const isDemand = wishes.some(({ range, said }) => range && !said);
    const isGuess = !inPack && polarity === 'want' && kind !== 'budget' && !isDemand;
    const scale =
      lexicon.traits(attribute).trust *
      (strength === 'must' ? 1 : weights.preferScale) *
      (isGuess ? weights.outsidePack : 1);
    const table = Float32Array.from(logLikelihoods(each, pool), (value) => value * scale);
    addByGrade(score, rows, each.grades, table);
  }
}

export function addTo(score: Float32Array, rows: Integers, gain: number): void {
  for (let at = 0; at < rows.length; at++) score[rows[at]] += gain;
}

export function addScaled(score: Float32Array, rows: Rows, gains: Float32Array, scale: number): void {
  for (let at = 0; at < rows.length; at++) score[rows[at]] += scale * gains[rows[at]];
}

/** Adds to each row what the table gives for its grade. */
export function addByGrade(
  score: Float32Array,
  rows: ArrayLike<number>,
  grades: Grades,
  table: Float32Array,
): void {
  for (let at = 0; at < rows.length; at++) score[rows[at]] += table[grades[rows[at]]];
}
