import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { demoProducts } from '../../catalog/demo/generate.ts';
import { calibrate, measuredCoverage } from '../../src/contest/training/calibrate.ts';
import { readTargets } from '../../src/cli/commands/train-exclusions.ts';
import { fitLambdaMart } from '../../src/contest/training/fit-lambdamart.ts';
import { fitPairwise } from '../../src/contest/training/fit-pairwise.ts';
import { listSampler, meanReciprocalRank } from '../../src/contest/training/lists.ts';
import { rehearse } from '../../src/contest/training/rehearse.ts';
import { TRAINERS } from '../../src/contest/training/train.ts';
import { readCalibration, thresholdAt } from '../../src/contest/systems/tenfold/candidate-set.ts';
import { LAMBDAMART_FEATURES, PAIRWISE_FEATURES } from '../../src/contest/systems/parts/features.ts';
import { linearScore, readLinearModel } from '../../src/contest/systems/fable7/linear.ts';
import { readTreeModel, treeScore } from '../../src/contest/systems/narrow/trees.ts';
import { seededRandom } from '../../src/common/random.ts';
import frozen from '../fixtures/frozen/models-v1.json';
import { catalogOf } from '../support/catalog.ts';
import { JACKETS } from './support.ts';

/** Lists of ten random candidates, whose target is the best by `merit`. */
function listsBy(merit, seed) {
  const random = seededRandom(seed);
  return Array.from({ length: 200 }, () => {
    const [target, ...others] = Array.from({ length: 10 }, () => [random(), random(), random()]).sort(
      (a, b) => merit(b) - merit(a),
    );
    return { target, others };
  });
}

describe('the learners', () => {
  test('the pairwise model recovers the proportions of a linear rule', () => {
    const { weights } = fitPairwise(
      listsBy(([a, b]) => 2 * a - b, 1),
      3,
    );
    expect(weights[0] / weights[1]).toBeCloseTo(-2, 0);
    expect(Math.abs(weights[2] / weights[0])).toBeLessThan(0.1);
  });

  test('LambdaMART learns a rule that no linear model can, and never falls as a feature rises', () => {
    const merit = ([a, b]) => Math.min(a, b);
    const [learned, unseen] = [listsBy(merit, 1), listsBy(merit, 2)];
    const trees = fitLambdaMart(learned);
    const linear = fitPairwise(learned, 3);
    expect(meanReciprocalRank(unseen, (values) => treeScore(trees, values))).toBeGreaterThan(
      meanReciprocalRank(unseen, (values) => linearScore(linear, values)),
    );
    const scores = Array.from({ length: 50 }, (_, at) => treeScore(trees, [0.7, 0.6, at / 50]));
    expect(scores).toEqual(scores.toSorted((a, b) => a - b));
  });

  test('a calibrated set holds about nine in ten new targets', () => {
    const random = seededRandom(1);
    const standings = () =>
      Array.from({ length: 2000 }, (_, at) => ({
        turn: 1 + (at % 2),
        conformity: random() ** (at % 2 ? 0.2 : 1),
      }));
    const calibration = calibrate(standings());
    expect(calibration.thresholds[1]).toBeGreaterThan(calibration.thresholds[0]);
    expect(Math.abs(measuredCoverage(calibration, standings()) - 0.9)).toBeLessThan(0.025);
  });

  test('too few sessions to promise 90% give a set of everything', () => {
    expect(calibrate([{ turn: 1, conformity: 1 }]).thresholds).toEqual([0, 0, 0, 0]);
  });
});

describe('training', () => {
  const catalog = catalogOf(demoProducts(1, 200));

  test.each(Object.keys(TRAINERS))(
    '%s comes out the same from the same seed, and not from another',
    (name) => {
      const train = (seed) => TRAINERS[name]({ catalog, excluded: [], count: 24, seed }).model;
      const model = train(1);
      expect(train(1)).toEqual(model);
      expect(train(2)).not.toEqual(model);
    },
  );

  test('has nothing to train on when every product is excluded', () => {
    const excluded = catalog.products().map(({ parent_asin }) => parent_asin);
    expect(() => TRAINERS.pairwise({ catalog, excluded, count: 4, seed: 1 })).toThrow(/no products left/);
  });

  test('an excluded product is not a rival either', () => {
    const jackets = catalogOf(JACKETS);
    const session = {
      sample_id: 's',
      scenario_type: 'buying',
      ground_truth: { parent_asin: 'b' },
      user_profile: {},
    };
    const rivals = (excluded) =>
      rehearse(
        jackets,
        { preset: 'fable7', stage: 'pairwise-reranker' },
        [{ session, shopper: 'official', seed: 1 }],
        listSampler(['popularity'], new Set(excluded.map(jackets.rowOf))),
      )[0].others.length;
    expect([rivals([]), rivals(['a', 'e'])]).toEqual([4, 2]);
  });
});

describe('files to exclude', () => {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'winnow-train-'));
  afterAll(() => fs.rmSync(folder, { recursive: true }));
  const fileOf = (...rows) => {
    const file = path.join(folder, 'rows.jsonl');
    fs.writeFileSync(file, rows.map((row) => JSON.stringify(row)).join('\n'));
    return file;
  };

  test('may hold sessions, transcripts and searches', async () => {
    const file = fileOf(
      { ground_truth: { parent_asin: 'a' } },
      { product: { parent_asin: 'b' } },
      { target: 7 },
    );
    expect(await readTargets(file)).toEqual(['a', 'b', '7']);
  });

  test('are refused if a row names no target', async () => {
    await expect(readTargets(fileOf({ target: 'a' }, { turns: [] }))).rejects.toThrow(
      /Row 2 of .* names no target/,
    );
  });
});

describe('weight files', () => {
  const features = ['coverage', 'rating'];

  test('of version 1 still load', () => {
    expect(linearScore(readLinearModel('pairwise', frozen.pairwise, features), [1, 2])).toBe(1);
    expect(treeScore(readTreeModel('trees', frozen.lambdamart, features), [0.8, 0.1])).toBe(0.75);
    expect(thresholdAt(readCalibration('set', frozen.candidateSet), 7)).toBe(0.95);
  });

  test('are refused if their features differ, even only in order', () => {
    expect(() => readTreeModel('trees', frozen.lambdamart, features.toReversed())).toThrow(
      /trained on other features/,
    );
    expect(() => readTreeModel('trees', frozen.lambdamart, LAMBDAMART_FEATURES)).toThrow(/winnow train/);
  });

  test('are refused if newer or damaged', () => {
    expect(() => readLinearModel('pairwise', { ...frozen.pairwise, version: 2 }, features)).toThrow(
      /newer Winnow/,
    );
    expect(() => readLinearModel('pairwise', { ...frozen.pairwise, weights: [1] }, features)).toThrow(
      /damaged/,
    );
    expect(() => readTreeModel('trees', { ...frozen.lambdamart, trees: [[2, 0, 0, 1]] }, features)).toThrow(
      /damaged/,
    );
  });

  test("Fable7's has 16 features", () => {
    expect(new Set(PAIRWISE_FEATURES).size).toBe(16);
  });
});
