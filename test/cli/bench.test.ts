import { describe, expect, test } from 'vitest';
import { demoProducts } from '../../catalog/demo/generate.ts';
import { runJudged } from '../../src/tools/bench/judged.ts';
import { percentile, unrepeatedTimes } from '../../src/tools/bench/statistics.ts';
import { judge, judgeGrowth } from '../../src/tools/bench/targets.ts';
import { growProducts } from '../../src/tools/bench/vary-products.ts';
import { captureNotes, CATALOG, jsonLines, workspace } from './helpers.ts';

const verdictsOf = (rows) => rows.map(({ target, ratio, verdict }) => [target, ratio, verdict]);

describe('the benchmark', () => {
  test('takes percentiles by nearest rank', () => {
    const values = Array.from({ length: 100 }, (_, index) => 100 - index);
    expect([percentile(values, 0.5), percentile(values, 0.95), percentile([7], 0.95)]).toEqual([50, 95, 7]);
  });

  test('counts no turn that repeats an earlier query', () => {
    const played = [
      { messages: ['boots', 'black'], ms: [1, 2] },
      { messages: ['boots', 'brown'], ms: [3, 4] },
      { messages: ['dress', 'black', 'a black dress'], ms: [5, 6, 7] },
    ];
    expect(unrepeatedTimes(played)).toEqual([1, 2, 4, 5, 6]);
  });

  test('judges each target whose figures it has, and no other', () => {
    const results = {
      winnow: { searchP50: 6, warmStart: 1, offlineBytes: 16e6 },
      starter: { lastTurnP50: 75 },
    };
    expect(verdictsOf(judge(results))).toEqual([
      ['Bytes until ready offline', '', 'missed'],
      ['Turn p50, searches', '0.080', 'met'],
    ]);
  });

  test('lets the build keep pace with the catalog, but not a turn', () => {
    const verdicts = judgeGrowth({ build: 1, searchP50: 1 }, { build: 10, searchP50: 10 }, 10);
    expect(verdicts.map(({ verdict }) => verdict)).toEqual(['met', 'missed']);
  });

  test('grows a catalog with products that are no copies, and keeps the first ones', () => {
    const products = demoProducts(1, 300);
    const grown = growProducts(products, 3000);
    expect(grown.slice(0, 300)).toEqual(products);
    expect(new Set(grown.map((product) => product.parent_asin)).size).toBe(3000);
    expect(new Set(grown.map((product) => product.title)).size).toBeGreaterThan(2950);
    expect(growProducts(products, 3000)).toEqual(grown);
  });
});

test('judged searches score each engine by the gains of what it ranks', async () => {
  const at = workspace({
    'shop.jsonl': CATALOG,
    'judged.jsonl': jsonLines([
      { turns: ['cotton dress'], gains: { B: 2 } },
      { turns: ['sweater'], gains: { gone: 1 } },
    ]),
  });
  captureNotes();
  const { columns } = await runJudged([at('shop.jsonl')], at('judged.jsonl'));
  expect(columns.map(([, { judged }]) => judged)).toEqual(Array(6).fill(0.5));
});
