import * as v from 'valibot';
import { readModel } from '../parts/model-file.ts';
import { relative } from '../parts/hits.ts';
import type { Hit } from '../../../store/text-index.ts';

/** A split-conformal calibration. */
export interface Calibration {
  /** The share of turns on which the set should hold the target. */
  coverage: number;
  /** For turn 1, 2 and so on: the least share of the best score that a member has. The last serves all later turns. */
  thresholds: number[];
}

const share = v.pipe(v.number(), v.minValue(0), v.maxValue(1));
const schema = v.object({ coverage: share, thresholds: v.pipe(v.array(share), v.nonEmpty()) });

export const readCalibration = (name: string, file: unknown): Calibration => readModel(name, file, schema);

/** A product's score as a share of the best. One that is not on the shortlist has none. */
export function conformity(hits: readonly Hit[], row: number): number {
  return relative(hits).find((hit) => hit.row === row)?.score ?? 0;
}

export function thresholdAt({ thresholds }: Calibration, turn: number): number {
  return thresholds[Math.max(1, Math.min(turn, thresholds.length)) - 1];
}

/** How many products it takes to hold the target that often. A threshold of zero admits all that were `searched`. */
export function candidateSetSize(hits: readonly Hit[], threshold: number, searched: number): number {
  return threshold > 0 ? relative(hits).filter(({ score }) => score >= threshold).length : searched;
}
