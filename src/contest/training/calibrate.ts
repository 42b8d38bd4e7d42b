import { conformity, thresholdAt, type Calibration } from '../systems/tenfold/candidate-set.ts';
import { REHEARSED_TURNS, type Sampler } from './rehearse.ts';

const COVERAGE = 0.9;
/** Below any threshold: no set holds a target that was not searched. */
const OUT_OF_REACH = -1;

/** How the target stood to the leader on one turn. */
export interface Standing {
  turn: number;
  conformity: number;
}

export const sampleStanding: Sampler<Standing> = ({ hits, scope }, target, turn) => ({
  turn,
  conformity: scope.rows.includes(target) ? conformity(hits, target) : OUT_OF_REACH,
});

/** Split conformal prediction: each turn's threshold is the ⌊0.1 (n + 1)⌋th lowest of its n standings, or else zero. */
export function calibrate(standings: readonly Standing[]): Calibration {
  const thresholds = Array.from({ length: REHEARSED_TURNS }, (_, at) => {
    const sorted = standings
      .filter(({ turn }) => turn === at + 1)
      .map((standing) => standing.conformity)
      .sort((a, b) => a - b);
    const place = sorted.length + 1 - Math.ceil(COVERAGE * (sorted.length + 1));
    return Math.floor(Math.max(0, sorted[place - 1] ?? 0) * 1e4) / 1e4;
  });
  return { coverage: COVERAGE, thresholds };
}

/** The share of turns on which the set held the target. */
export function measuredCoverage(calibration: Calibration, standings: readonly Standing[]): number {
  const held = standings.filter((each) => each.conformity >= thresholdAt(calibration, each.turn));
  return held.length / (standings.length || 1);
}
