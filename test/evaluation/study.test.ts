import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { stagesOf } from '../../src/contest/presets.ts';
import { agentFor, ALL_PRESETS } from '../../src/evaluation/agents.ts';
import { runStudy } from '../../src/evaluation/study.ts';
import { formatTable } from '../../src/evaluation/tables.ts';
import { searchTerms } from '../../src/evaluation/word-index.ts';
import { agentOf, catalogFromLines, reply, row, ROWS, session, sqlite } from './support.ts';

const catalog = await catalogFromLines(ROWS);
const sessions = ['TEE', 'BOOT', 'SOCK11'].map((id) => session(id, 'browsing', { sample_id: id }));
const study = (request: any, hooks = {}) => runStudy(catalog, sqlite, { sessions, ...request }, hooks);

describe('the starter', () => {
  const listed = (agent: any, message: string) =>
    agent.respond('s', message, 1, 10).recommendations.map((each: any) => each.parent_asin);
  const starterOver = (over: any) => {
    const agent = agentFor(over, sqlite, { preset: 'starter' });
    agent.reset('s');
    return agent;
  };

  it('takes the first 40 distinct ASCII words of a message, less its stop words', () => {
    expect(searchTerms("I'm looking for a RED red t-shirt, size 9.50, café")).toEqual(
      'red shirt size 50 caf'.split(' '),
    );
    expect(searchTerms(Array.from({ length: 50 }, (_, index) => `w${index}`).join(' '))).toHaveLength(40);
  });

  it('neither stems, remembers nor asks', () => {
    const agent = starterOver(catalog);
    expect(listed(agent, 'boots')).toEqual(['BOOT']);
    expect(agent.respond('s', 'boot')).toMatchObject({ ask_attribute: null, recommendations: [] });
  });

  it('lists ten, and keeps the rest in its ranking', () => {
    const agent = starterOver(catalog);
    expect(listed(agent, 'socks')).toHaveLength(10);
    expect(agent.state('s').ranking).toHaveLength(12);
  });

  it('weighs a title above a description', async () => {
    const rows = [
      row('TOLD', 'Hat', { description: ['Tweed'] }),
      row('NAMED', 'Tweed', { description: ['Hat'] }),
    ];
    expect(listed(starterOver(await catalogFromLines([...rows, ...ROWS])), 'tweed')).toEqual([
      'NAMED',
      'TOLD',
    ]);
  });

  it('takes query syntax as plain words', () => {
    expect(listed(starterOver(catalog), '"NEAR(title: silk* NOT \0')).toEqual(['BLOUSE']);
    expect(listed(starterOver(catalog), '')).toEqual([]);
  });
});

describe('a study', () => {
  it('of one run gives the contest’s report, from an array, text or a gzipped file alike', async () => {
    const text = sessions.map((each) => JSON.stringify(each)).join('\n');
    const { result } = await study({});
    expect(result).toMatchObject({ sample_count: 3, hit_rate_at_10: 1 });
    expect((await study({ sessions: text })).result).toEqual(result);
    expect((await study({ sessions: new File([gzipSync(text)], 's.gz') })).result).toEqual(result);
  });

  it('draws sessions if given none, and otherwise takes the first of them', async () => {
    expect((await study({ sessions: undefined, count: 7 })).result).toMatchObject({ sample_count: 7 });
    expect((await study({ count: 1 })).result).toMatchObject({ sessions: [{ sample_id: 'TEE' }] });
  });

  it('sets all presets beside the first, with progress over the whole', async () => {
    let last;
    const { runs, table, notes } = await study({ preset: 'all' }, { onProgress: (now: any) => (last = now) });
    expect(Object.keys(table)).toEqual(ALL_PRESETS);
    expect(notes).toEqual([]);
    expect(last).toEqual({ done: 21, total: 21, label: 'starter' });
    const [winnow, starter] = [runs[0], runs.at(-1)!];
    expect(starter.baseline).toBe('winnow');
    expect(starter.difference!.mean).toBeCloseTo(starter.score.mean - winnow.score.mean, 5);
    expect(starter.difference!.mean).toBeLessThan(0);
  });

  it('ablates each stage in turn, switching on those that are off', async () => {
    const stages = stagesOf('threadline');
    expect(stages.some(({ on }) => !on)).toBe(true);
    const { runs } = await study({ preset: 'threadline', ablate: true, count: 1 });
    expect(runs.slice(1).map(({ disable, enable, baseline }) => ({ disable, enable, baseline }))).toEqual(
      stages.map(({ name, on }) => ({
        disable: on ? [name] : [],
        enable: on ? [] : [name],
        baseline: 'threadline',
      })),
    );
  });

  it('compares a harsher shopper with the first', async () => {
    const { runs } = await study({ preset: 'starter', shopper: 'official,noisy' });
    expect(runs.map(({ label, baseline }) => [label, baseline])).toEqual([
      ['starter / official', null],
      ['starter / noisy', 'starter / official'],
    ]);
  });

  it('replays any session just as it was scored', async () => {
    const request = { shopper: 'noisy', seed: 9 };
    const { replay } = await study({ ...request, trace: 'SOCK11' });
    expect(replay).toMatchObject((await study(request)).runs[0].report.sessions[2]);
    expect(replay!.target).toEqual({ id: 'SOCK11', title: 'Ankle socks 11' });
    expect(replay!.turns.map(({ trace }) => trace!.turn)).toEqual(replay!.turns.map(({ turn }) => turn));
  });

  it('leaves a disabled stage out of the trace', async () => {
    const stagesRun = async (disable: string[]) =>
      (await study({ preset: 'fable7', trace: 'TEE', disable })).replay!.turns[0].trace!.stages.map(
        ({ stage }) => stage,
      );
    const switchable = stagesOf('fable7').map(({ name }) => name);
    const stage = (await stagesRun([])).find((name) => switchable.includes(name))!;
    expect(await stagesRun([stage])).not.toContain(stage);
  });

  it('scores a researcher’s own agent, and says how often it failed', async () => {
    const agent = agentOf((_, turn) => (turn === 1 ? undefined : reply(['TEE'])));
    const { result, notes } = await study({}, { agent });
    expect(result).toMatchObject({ hit_rate_at_10: 0.333333, mttc: 8 });
    expect(notes).toEqual([expect.stringMatching(/3 of the replies failed .*TEE, turn 1/)]);
  });

  it('on the demo shop says that its score is no evidence', async () => {
    const demo = await catalogFromLines(ROWS, { demo: true });
    expect((await runStudy(demo, sqlite, { count: 1 })).notes).toEqual([
      expect.stringContaining('no evidence'),
    ]);
  });

  it.each([
    [{ preset: 'best' }, 'There is no preset "best". Choose from winnow,'],
    [{ shopper: 'rude' }, 'There is no shopper "rude"'],
    [{ disable: ['nothing'] }, 'There is no stage "nothing" in winnow'],
    [{ count: 0 }, '"count" must be a whole number from 1'],
    [{ seed: 'x' }, '"seed" must be a whole number'],
    [{ sessions: 7 }, '"sessions" must be an array, a File or JSON Lines text'],
    [{ sessions: new File([new Uint8Array([0x1f, 0x8b, 0])], 's.gz') }, 'damaged gzip file'],
    [{ presets: ['winnow'] }, '"presets" is not a known name'],
    [{ trace: 'absent' }, 'The ids run from TEE to SOCK11'],
    [{ trace: 'TEE', preset: 'all' }, 'one preset and one shopper'],
    [{ frames: {}, shopper: 'noisy' }, 'Frames are for the reworded shopper'],
  ])('refuses %j', async (request, cause) => {
    await expect(study(request)).rejects.toThrow(cause);
  });

  it('refuses a gzip file that inflates without end', async () => {
    const packed = Array(500).fill(gzipSync(' '.repeat(1e6)));
    await expect(study({ sessions: new File(packed, 's.gz') })).rejects.toThrow('more than 400 times');
  });
});

it('a printed table sets words to the left and figures to the right', () => {
  const table = { a: { n: 5, word: 'x' }, longer: { n: 100, word: 'wide one' } };
  expect(formatTable(table, 'run').split('\n')).toEqual([
    'run       n  word',
    'a         5  x',
    'longer  100  wide one',
  ]);
});
