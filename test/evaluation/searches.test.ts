import { describe, expect, it } from 'vitest';
import { parseSearches, runSearch, searchReport } from '../../src/evaluation/searches.ts';
import { WordIndex } from '../../src/evaluation/word-index.ts';
import { catalogFromLines, ROWS, sqlite } from './support.ts';

const baseline = new WordIndex(await catalogFromLines(ROWS), sqlite, { stemmed: true });
const ranking = [...Array.from({ length: 9 }, (_, index) => `SOCK${index}`), 'BOOT', 'TEE'];
const agent: any = { reset() {}, respond() {}, forget() {}, state: () => ({ ranking }) };

describe('a searches file', () => {
  const searches = parseSearches([
    { id: 'a', catalog: 'one', kind: 'lay', target: 'BOOT', turns: ['a boot', 'thanks'] },
    { id: 'b', catalog: 'two', kind: 'lay', target: 'TEE', turns: ['something comfy'] },
  ]);
  const report = searchReport(searches.map((search) => runSearch(agent, baseline, search)));

  it('is scored on the first ten of the whole ranking', () => {
    expect(report).toMatchObject({ count: 2, hit_rate_at_10: 0.5, mrr: 0.05 });
    expect(report.searches.map(({ rank }) => rank)).toEqual([10, 11]);
  });

  it('has a baseline that stems and reads every message', () => {
    expect(report.searches.map(({ bm25_rank }) => bm25_rank)).toEqual([1, null]);
    expect(report.lead_over_bm25.mrr.mean).toBe(-0.45);
  });

  it('is broken down by catalog and by kind', () => {
    expect(report.by_catalog).toMatchObject({ one: { mrr: 0.1 }, two: { mrr: 0 } });
    expect(report.by_kind).toMatchObject({ lay: { count: 2 } });
  });

  it('is refused if a row has no messages', () => {
    expect(() => parseSearches('{"id": "a", "target": "TEE"}')).toThrow(
      'Line 1 of the searches file: "turns"',
    );
  });
});
