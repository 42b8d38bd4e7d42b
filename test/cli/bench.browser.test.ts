import { expect, test } from 'vitest';
import { demoProducts } from '../../catalog/demo/generate.ts';
import { inPackage } from '../../src/cli/package/root.ts';
import { describeInBrowser } from '../support/browser.ts';
import { jsonLines, readJson, start, workspace } from './helpers.ts';

describeInBrowser('npm run bench', () => {
  test('has every engine find the products from its saved index, and prints the verdicts', async () => {
    const at = workspace({ 'a.jsonl': jsonLines(demoProducts(1, 150)) });
    const options = ['a.jsonl', '--parts', 'searches', '--count', '10', '--json', 'figures.json'];
    const args = ['--prefix', inPackage(), 'run', '-s', 'bench', '--', ...options];
    const { code, stdout, stderr } = await start('npm', args, { cwd: at() }).done;
    expect(code, stdout + stderr).toBe(0);
    const [{ results, failures }] = readJson(at('figures.json')).outcomes;
    expect(failures).toEqual([]);
    expect(Object.keys(results)).toEqual(['winnow', 'starter', 'minisearch', 'orama', 'flexsearch']);
    for (const { searchHits } of Object.values<any>(results)) expect(searchHits).toBeGreaterThan(0.5);
    expect(stdout).toMatch(/Turn p50, searches .* MiniSearch .* (met|missed)/);
  });
});
