import { drawSessions } from '../simulator/draw.ts';
import { LAMBDAMART_FEATURES, PAIRWISE_FEATURES, type FeatureName } from '../systems/parts/features.ts';
import { linearScore } from '../systems/fable7/linear.ts';
import { MODEL_VERSION } from '../systems/parts/model-file.ts';
import { treeScore } from '../systems/narrow/trees.ts';
import { rowsOfIds } from '../../search/rows.ts';
import type { Catalog } from '../../store/catalog.ts';
import { WinnowError } from '../../common/errors.ts';
import { calibrate, measuredCoverage, sampleStanding } from './calibrate.ts';
import { fitLambdaMart } from './fit-lambdamart.ts';
import { fitPairwise } from './fit-pairwise.ts';
import { listSampler, meanReciprocalRank, type RankedList } from './lists.ts';
import { rehearse, type Rehearsal, type Sampler } from './rehearse.ts';

export interface Training {
  catalog: Catalog;
  /** Ids that must not be targets. */
  excluded: readonly string[];
  /** For each model. A quarter as many again are played to check it. */
  count: number;
  seed: number;
  onProgress?(done: number, total: number): void;
}

export interface Trained {
  /** The weight file's content. */
  model: object;
  /** How it did on sessions with targets that it had not seen. */
  check: string;
}

const CHECKED_SHARE = 0.25;
/** The rerankers meet these shoppers in turn. */
const MIXED_SHOPPERS = [
  'official',
  'official',
  'describer',
  'reworded',
  'official',
  'describer',
  'official',
  'noisy',
] as const;

function plan(
  { catalog, excluded, count, seed }: Training,
  shoppers: readonly Rehearsal['shopper'][],
): Rehearsal[] {
  const popular = drawSessions(catalog, { count, seed, exclude: excluded });
  const uniform = drawSessions(catalog, { count, seed, exclude: excluded, sampling: 'uniform' });
  return popular.map((session, at) => {
    const shopper = shoppers[at % shoppers.length];
    return { shopper, session: shopper === 'describer' ? uniform[at] : session, seed: seed * count + at };
  });
}

/** Examples to learn from, and others to check with, in which no target of the first appears. */
function gather<Example>(
  training: Training,
  trainee: { preset: string; stage: string },
  shoppers: readonly Rehearsal['shopper'][],
  samplerFor: (excluded: ReadonlySet<number>) => Sampler<Example>,
): { learned: Example[]; unseen: Example[] } {
  const { catalog, count, seed, onProgress } = training;
  const checked = Math.ceil(CHECKED_SHARE * count);
  const play = (rehearsals: Rehearsal[], excluded: readonly string[], before: number) =>
    rehearse(catalog, trainee, rehearsals, samplerFor(new Set(rowsOfIds(catalog, excluded))), (done) =>
      onProgress?.(before + done, count + checked),
    );
  const checks = plan({ ...training, count: checked, seed: seed + 1 }, shoppers);
  const excluded = [...training.excluded, ...checks.map(({ session }) => session.ground_truth.parent_asin)];
  const learned = play(plan({ ...training, excluded }, shoppers), excluded, 0);
  if (!learned.length)
    throw new WinnowError(
      `No session gave ${trainee.stage} anything to learn from. Train on a larger catalog.`,
    );
  return { learned, unseen: play(checks, training.excluded, count) };
}

function trainReranker<Model extends object>(
  training: Training,
  trainee: { preset: string; stage: string; features: readonly FeatureName[] },
  fit: (lists: RankedList[]) => Model,
  score: (model: Model, values: number[]) => number,
): Trained {
  const { features } = trainee;
  const { learned, unseen } = gather(training, trainee, MIXED_SHOPPERS, (excluded) =>
    listSampler(features, excluded),
  );
  const model = fit(learned);
  const mrr = meanReciprocalRank(unseen, (values) => score(model, values));
  return {
    model: { version: MODEL_VERSION, features, ...model },
    check: `learned from ${learned.length} turns; MRR ${mrr.toFixed(3)} on ${unseen.length} others`,
  };
}

/** Each by the name of its weight file. */
export const TRAINERS = {
  pairwise: (training) =>
    trainReranker(
      training,
      { preset: 'fable7', stage: 'pairwise-reranker', features: PAIRWISE_FEATURES },
      (lists) => fitPairwise(lists, PAIRWISE_FEATURES.length),
      linearScore,
    ),
  lambdamart: (training) =>
    trainReranker(
      training,
      { preset: 'narrow', stage: 'lambdamart', features: LAMBDAMART_FEATURES },
      fitLambdaMart,
      treeScore,
    ),
  'candidate-set'(training) {
    const trainee = { preset: 'tenfold', stage: 'candidate-set' };
    const { learned, unseen } = gather(training, trainee, ['official'], () => sampleStanding);
    const calibration = calibrate(learned);
    const coverage = (100 * measuredCoverage(calibration, unseen)).toFixed(1);
    return {
      model: { version: MODEL_VERSION, ...calibration },
      check: `calibrated on ${learned.length} turns; held the target on ${coverage}% of ${unseen.length} others`,
    };
  },
} satisfies Record<string, (training: Training) => Trained>;
