import { describe, expect, it } from 'vitest';
import { runStudy } from '../../src/evaluation/study.ts';
import { jsonLines, winnow, workspace } from '../cli/helpers.ts';
import { catalogFromLines, row, ROWS, session, sqlite } from './support.ts';

const NOTHING_ELSE = { kind: 'plain', avoids: [], absent: [], min: null, max: null };
const FILES = {
  'shop.jsonl': ROWS.join('\n'),
  'hats.jsonl': row('HAT', 'Straw hat'),
  'sessions.jsonl': jsonLines([session('TEE'), session('BOOT', 'browsing', { sample_id: 'second' })]),
  'searches.jsonl': jsonLines([
    { id: 'a', catalog: 'shop', kind: 'plain', target: 'BOOT', turns: ['leather boots'] },
    { id: 'b', catalog: 'hats', kind: 'lay', target: 'HAT', turns: ['shade for the beach'] },
  ]),
  'dialogues.jsonl': jsonLines([
    { id: 'kept', turns: ['black boots'], wants: ['black', 'boot'], ...NOTHING_ELSE },
    { id: 'lost', turns: ['black boots'], wants: ['green'], ...NOTHING_ELSE },
  ]),
};
const run = (line: string) => winnow(workspace(FILES), ...line.split(' '));

describe('winnow eval', () => {
  it('prints only the report with --json, the one that devtools gives', async () => {
    const { stdout } = await run('eval --catalog shop.jsonl --count 12 --seed 4 --json');
    const { result } = await runStudy(await catalogFromLines(ROWS), sqlite, { count: 12, seed: 4 });
    expect(JSON.parse(stdout)).toEqual(result);
  });

  it('prints presets side by side', async () => {
    const { stdout } = await run(
      'eval --catalog shop.jsonl --sessions sessions.jsonl --preset starter fable7',
    );
    expect(stdout).toContain('2 sessions over 17 products');
    expect(stdout).toMatch(/^starter +1\.000 .*\nfable7 .* starter$/m);
  });

  it('traces a session', async () => {
    const { stdout } = await run('eval --catalog shop.jsonl --sessions sessions.jsonl --trace second');
    expect(stdout).toMatch(/shopper +I'm looking for Men Boots, but/);
    expect(stdout).toMatch(/patch +setCategory /);
    expect(stdout).toContain('BOOT Black leather boots  <- hit');
  });

  it('lists what can be chosen', async () => {
    expect((await run('eval --list')).stdout).toMatch(/threadline\n[^]* \(off\): [^]*contradicting: /);
  });

  it('refuses sessions made for another catalog', async () => {
    const { code, stdout, stderr } = await run('eval --catalog hats.jsonl --sessions sessions.jsonl');
    expect({ code, stdout }).toEqual({ code: 1, stdout: '' });
    expect(stderr).toContain('2 of the 2 sessions look for a product that is not in this catalog');
  });
});

describe('winnow score', () => {
  it('takes a catalog for each name in a searches file, and lists the misses', async () => {
    const { stdout } = await run(
      'score searches searches.jsonl --catalog hats=hats.jsonl --catalog shop.jsonl --preset starter --misses',
    );
    expect(stdout).toContain('b (lay): ranked beyond 100');
    expect(stdout).toMatch(/^all +2 +0\.500 +0\.500 +0\.500 +0\.500$/m);
  });

  it('says which catalog the searches still need', async () => {
    const { code, stderr } = await run('score searches searches.jsonl --catalog shop=shop.jsonl');
    expect(code).toBe(1);
    expect(stderr).toContain('Add --catalog hats=FILE');
  });

  it('counts the dialogues that pass, and says why the others fail', async () => {
    const { stdout } = await run('score dialogues dialogues.jsonl --catalog shop.jsonl --misses');
    expect(stdout).toMatch(/^lost[^]*green/m);
    expect(stdout).toMatch(/^all +2 +1 /m);
  });
});
