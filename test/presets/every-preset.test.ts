import { describe, expect, test } from 'vitest';
import { demoProducts } from '../../catalog/demo/generate.ts';
import { createAgent } from '../../src/contest/agent.ts';
import { stagesOf } from '../../src/contest/presets.ts';
import { drawSessions } from '../../src/contest/simulator/draw.ts';
import { evaluate } from '../../src/evaluation/evaluate.ts';
import { catalogOf, product } from '../support/catalog.ts';
import { BUY, DRESSES, JACKETS, matters, SYSTEMS, talk, without } from './support.ts';

const shop = catalogOf(demoProducts(1, 300));
const small = catalogOf([...DRESSES, ...JACKETS]);
const tools = catalogOf(
  ['Kettle', 'Toaster', 'Blender', 'Drill'].flatMap((kind) =>
    Array.from({ length: 30 }, (_, at) =>
      product(`${kind}-${at}`, `${at === 17 ? 'Cordless' : 'Classic'} ${kind} ${at}`, {
        categories: ['Home', `${kind}s`],
        price: 20 + at,
      }),
    ),
  ),
);

const STAGES = {
  threadline:
    'accumulation override-detection filler-detection intent-routing bm25 coverage-boost long-term-profile diversity open-question question-ladder',
  fable7:
    'accumulation override-detection category-scope and-route phrase-route or-route exact-evidence rank-fusion card-prefix pairwise-reranker rotation clarification abstention',
  constraintgraph:
    'accumulation event-replay intent-generations intent-routing exact-intersection broad-browsing reset-bm25 word-tf-idf character-tf-idf rank-fusion soft-profile diversity information-gain',
  tenfold:
    'accumulation selective-invalidation category-scope strict-filter relaxation-ladder bm25 coverage-reranker candidate-set clarification confidence-controller',
  narrow:
    'accumulation constraint-lifecycle patch-validation intent-routing retrieval-policy lexical-route dense-route attribute-route rank-fusion three-state-evidence lambdamart soft-profile information-gain',
};

describe.each(SYSTEMS)('%s', (preset) => {
  test('traces its own stages and no others, in order, each with notes', () => {
    const { stages } = talk(small, preset, [BUY]).trace();
    expect(stages.map(({ stage }) => stage)).toEqual(STAGES[preset].split(' '));
    for (const { notes } of stages) expect(notes).not.toEqual({});
  });

  test('still ranks every product with any one stage off', () => {
    const names = stagesOf(preset).map(({ name }) => name);
    const messages = [
      BUY,
      matters('Hidden storm flap'),
      'Actually, ignore my earlier preference. I need a red dress.',
    ];
    for (const name of names) {
      const { ranking, trace } = talk(small, without(preset, name), messages);
      expect(new Set(ranking).size, name).toBe(small.size);
      expect(trace().stages.map(({ stage }) => stage)).not.toContain(name);
    }
  });

  test('with every stage off, lists what fits and traces nothing', () => {
    const names = stagesOf(preset).map(({ name }) => name);
    const { ranking, trace } = talk(small, without(preset, ...names), ['I need a red dress.']);
    expect(ranking.slice(0, 3).sort()).toEqual(['red-cotton', 'red-linen', 'red-silk']);
    expect(trace().stages).toEqual([]);
  });

  test('remembers earlier turns only through accumulation', () => {
    const firsts = (options) =>
      ['green', 'red'].map((color) => talk(small, options, [`a ${color} dress`, 'in linen']).ranking[0]);
    expect(firsts(preset)).toEqual(['green-linen', 'red-linen']);
    const [green, red] = firsts(without(preset, 'accumulation'));
    expect(green).toBe(red);
  });

  test('never lists an excluded or rejected product, even when it forgets the turn', () => {
    for (const options of [preset, without(preset, 'accumulation')]) {
      const { ranking } = talk(small, options, ['a dress, no silk', 'red']);
      expect(ranking[0]).toMatch(/^red/);
      expect(ranking.filter((id) => id.endsWith('silk'))).toEqual([]);
    }
    const { ranking: shown } = talk(shop, preset, ['a dress']);
    const { ranking: after } = talk(shop, preset, ['a dress', 'none of these']);
    expect(after.filter((id) => shown.slice(0, 10).includes(id))).toEqual([]);
  });

  test('ranks 100 products outside apparel, the best match first and its kind next', () => {
    const { ranking } = talk(tools, preset, ['I need a cordless drill']);
    expect(new Set(ranking).size).toBe(100);
    expect(ranking[0]).toBe('Drill-17');
    expect(ranking.slice(0, 30).every((id) => id.startsWith('Drill'))).toBe(true);
  });

  test.each(['', 'hello', 'xyzzy plugh', '"NEAR( * -', 'a submarine under $3'])(
    'gives a full ranking for %j',
    (message) => {
      expect(talk(tools, preset, [message]).ranking).toHaveLength(100);
    },
  );

  test('sorts as asked, and moves on at "show more"', () => {
    expect(talk(small, preset, ['a silk dress', 'sort by lowest price']).ranking.slice(0, 3)).toEqual([
      'red-silk',
      'blue-silk',
      'green-silk',
    ]);
    const first = talk(tools, preset, ['a kettle']).ranking.slice(0, 10);
    const next = talk(tools, preset, ['a kettle', 'show me more']).ranking.slice(0, 10);
    expect(next.filter((id) => first.includes(id))).toEqual([]);
  });

  test("finds the simulated shopper's product, in the same way on each run", async () => {
    const sessions = drawSessions(shop, { count: 12, seed: 3 });
    const run = () => evaluate(shop, createAgent(shop, { preset }), sessions);
    const report = await run();
    expect(report.hit_rate_at_10).toBe(1);
    expect(await run()).toEqual(report);
  });
});

test("Threadline's two switches are the only stages that start off", () => {
  const off = SYSTEMS.flatMap((preset) =>
    stagesOf(preset).flatMap(({ name, on }) => (on ? [] : `${preset} ${name}`)),
  );
  expect(off).toEqual(['threadline profile-seeding', 'threadline tf-idf-reranker']);
});
