import { describe, expect, it } from 'vitest';
import { estimate, pairedDifference } from '../../src/evaluation/bootstrap.ts';
import { evaluate } from '../../src/evaluation/evaluate.ts';
import { mean, sessionScore } from '../../src/evaluation/score.ts';
import { agentOf, catalogFromLines, hear, reply, ROWS, session } from './support.ts';

const catalog = await catalogFromLines(ROWS);
const socks = Array.from({ length: 12 }, (_, index) => `SOCK${index}`);
const resultOf = async (respond: any, played = session('TEE')) =>
  (await evaluate(catalog, agentOf(respond), [played])).sessions[0];

describe('the score', () => {
  it('is reported in the contest’s shape, a miss counting as turn 11', async () => {
    const usage = { prompt_tokens: 3, completion_tokens: 1 };
    const agent = agentOf((_, turn) => ({ ...reply(turn === 2 ? ['BOOT', 'WATCH', 'TEE'] : []), usage }));
    const sessions = [session('TEE'), session('BLOUSE', 'browsing', { sample_id: 'other' })];
    const report = await evaluate(catalog, agent, sessions);
    expect(report).toEqual({
      sample_count: 2,
      hit_rate_at_10: 0.5,
      mrr: 0.166667,
      mttc: 6.5,
      efficiency: 0.45,
      recommended_technical_score: 0.39,
      reported_token_usage: { prompt_tokens: 36, completion_tokens: 12, total_tokens: 48 },
      scenario_metrics: {
        browsing: { sample_count: 1, hit_rate_at_10: 0, mrr: 0, mttc: 11 },
        buying: { sample_count: 1, hit_rate_at_10: 1, mrr: 0.333333, mttc: 2 },
      },
      sessions: [
        {
          sample_id: 'public_0002',
          scenario_type: 'buying',
          hit: true,
          first_hit_turn: 2,
          best_rank: 3,
          reciprocal_rank: 1 / 3,
        },
        {
          sample_id: 'other',
          scenario_type: 'browsing',
          hit: false,
          first_hit_turn: null,
          best_rank: null,
          reciprocal_rank: 0,
        },
      ],
    });
    expect(mean(report.sessions.map(sessionScore))).toBeCloseTo(0.39, 6);
  });

  it('counts the first ten distinct ids that the catalog has', async () => {
    const padded = ['nothing', 'SOCK0', ...socks.slice(0, 9), 'TEE'];
    expect((await resultOf(() => reply(padded))).best_rank).toBe(10);
    expect((await resultOf(() => reply([...socks.slice(0, 10), 'TEE']))).hit).toBe(false);
  });

  it('ignores a listing before the override', async () => {
    expect((await resultOf(() => reply(['TEE']), session('TEE', 'intent_override'))).first_hit_turn).toBe(3);
  });
});

describe('an agent', () => {
  it('may answer with promises', async () => {
    expect((await resultOf(async () => reply(['TEE']))).first_hit_turn).toBe(1);
  });

  it.each([
    ['throws', () => JSON.parse('{')],
    ['rejects', () => Promise.reject(new Error('no'))],
    ['returns nothing', () => undefined],
    ['leaves out its message', () => ({ ask_attribute: 'color', recommendations: [{ parent_asin: 'TEE' }] })],
    ['gets the types wrong', () => ({ message: '', ask_attribute: 7, recommendations: 'TEE' })],
  ])('that %s lists nothing and asks nothing on that turn', async (_, fail) => {
    let heard = '';
    const result = await resultOf((message: string, turn: number) => {
      heard = message;
      return turn === 1 ? fail() : reply(['TEE']);
    });
    expect(result.first_hit_turn).toBe(2);
    expect(heard).toMatch(/^Those options are not quite right/);
  });

  it('is given the profile, but neither the target nor the sample’s id', async () => {
    const calls: unknown[][] = [];
    const agent = { ...agentOf(() => reply([])), reset: (...args: unknown[]) => calls.push(args) };
    await evaluate(catalog, agent, [
      session('TEE', 'buying', { user_profile: { preference_tags: ['fit'] } }),
    ]);
    expect(calls).toEqual([['session-1', { preference_tags: ['fit'] }]]);
  });
});

describe('a session with its own card', () => {
  const intent_card = { hard_constraints: ['waterproof', 'olive'], soft_preferences: ['roomy'] };
  const override = { turn: 2, old_value: 'cheap', new_value: 'olive', message: 'No, olive.' };

  it('follows it and its behavior', async () => {
    const played = session('TEE', 'intent_override', { intent_card, behavior: { override } });
    expect((await hear(catalog, played, ['other', 'other'])).slice(0, 3)).toEqual([
      "I'm looking for Women Tops. cheap",
      'No, olive.',
      'For that, what matters is: waterproof; roomy.',
    ]);
  });

  it('uses the listing’s card unless it has a behavior too', async () => {
    const opener = async (more: object) => (await hear(catalog, session('TEE', 'buying', more), []))[0];
    expect(await opener({ intent_card })).toMatch(/: cotton\.$/);
    expect(await opener({ intent_card, behavior: { scenario_type: 'buying' } })).toMatch(/: waterproof\.$/);
  });
});

describe('a long evaluation', () => {
  it('reports progress after each session', async () => {
    const seen: number[][] = [];
    const onProgress = (done: number, total: number) => void seen.push([done, total]);
    await evaluate(
      catalog,
      agentOf(() => reply([])),
      [session('TEE'), session('BOOT')],
      { onProgress },
    );
    expect(seen).toEqual([
      [1, 2],
      [2, 2],
    ]);
  });

  it('lets a timer in while it runs', async () => {
    let rang = false;
    setTimeout(() => (rang = true));
    const onProgress = () => {
      if (rang) throw new Error('The timer rang.');
    };
    const sessions = Array(1_000_000).fill(session('TEE'));
    const quick = { ...catalog, rowOf: () => 0 };
    const running = evaluate(
      quick,
      agentOf(() => reply([])),
      sessions,
      { onProgress },
    );
    await expect(running).rejects.toThrow('The timer rang.');
  });

  it('refuses a target that the catalog lacks', async () => {
    const running = evaluate(
      catalog,
      agentOf(() => reply([])),
      [session('TEE'), session('GONE')],
    );
    await expect(running).rejects.toThrow(/1 of the 2 sessions .* not in this catalog .*"GONE"/);
  });
});

describe('a confidence interval', () => {
  const coin = Array.from({ length: 400 }, (_, index) => index % 2);

  it('is as wide as theory says, and the same for the same seed', () => {
    const { mean, low, high } = estimate(coin, 7);
    expect(mean).toBe(0.5);
    expect(low).toBeCloseTo(0.451, 2);
    expect(high).toBeCloseTo(0.549, 2);
    expect(estimate(coin, 7)).toEqual({ mean, low, high });
  });

  it('of a paired difference leaves out the spread between sessions', () => {
    const better = coin.map((value) => value + 0.01);
    expect(pairedDifference(better, coin)).toEqual({ mean: 0.01, low: 0.01, high: 0.01 });
  });
});
