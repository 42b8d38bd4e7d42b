import { describe, expect, it } from 'vitest';
import { drawSessions } from '../../src/contest/simulator/draw.ts';
import { parseSessions } from '../../src/contest/simulator/sessions.ts';
import { catalogFromLines, ROWS } from './support.ts';

const catalog = await catalogFromLines(ROWS);
const good = { sample_id: 's1', scenario_type: 'buying', ground_truth: { parent_asin: 'TEE' } };
const line = (more = {}) => JSON.stringify({ ...good, ...more });

describe('a sessions file', () => {
  it('may have a byte-order mark, Windows line ends, blank lines and further fields', () => {
    const sessions = parseSessions(
      `\ufeff${line({ difficulty: 'easy' })}\r\n\r\n${line({ sample_id: 2 })}\r\n`,
    );
    expect(sessions).toEqual([
      { ...good, user_profile: {} },
      { ...good, sample_id: '2', user_profile: {} },
    ]);
  });

  it('may be one JSON array', () => {
    expect(parseSessions(JSON.stringify([good, good], null, 2))).toHaveLength(2);
  });

  it.each([
    ['', 'There are no sessions to run'],
    [`${line()}\n{"sample_id": `, 'Line 2 of the sessions file is not valid JSON'],
    ['7', 'Line 1 of the sessions file must be an object'],
    [line({ ground_truth: {} }), '"ground_truth.parent_asin" is missing'],
    [line({ scenario_type: 'haggling' }), /"scenario_type" must be .*"buying".*not "haggling"/],
    [line({ behavior: { override: { turn: 2.5 } } }), '"behavior.override.turn" must be a whole number'],
    [[good, null], 'Item 2 of the sessions must be an object'],
  ])('is refused with the cause: %j', (source, cause) => {
    expect(() => parseSessions(source)).toThrow(cause);
  });
});

describe('drawn sessions', () => {
  const targets = (options: object) =>
    drawSessions(catalog, { count: 2000, ...options }).map((each) => each.ground_truth.parent_asin);
  const shareOf = (id: string, ids: string[]) => ids.filter((each) => each === id).length / ids.length;

  it('are 200 in the contest’s mix', () => {
    const counts: Record<string, number> = {};
    for (const { scenario_type } of drawSessions(catalog))
      counts[scenario_type] = (counts[scenario_type] ?? 0) + 1;
    expect(counts).toEqual({ buying: 80, browsing: 80, intent_override: 30, boundary: 10 });
  });

  it('depend on the seed alone', () => {
    expect(drawSessions(catalog, { seed: 5 })).toEqual(drawSessions(catalog, { seed: 5 }));
    expect(targets({ seed: 5 })).not.toEqual(targets({ seed: 6 }));
  });

  it('follow rating counts, or not if asked', () => {
    expect(shareOf('BLOUSE', targets({}))).toBeCloseTo(890 / 990, 1);
    expect(shareOf('BLOUSE', targets({ sampling: 'uniform' }))).toBeCloseTo(1 / ROWS.length, 1);
  });

  it('never have an excluded target', () => {
    const drawn = new Set(targets({ exclude: ['BLOUSE'] }));
    expect(drawn.has('BLOUSE')).toBe(false);
    expect(drawn.size).toBe(ROWS.length - 1);
    expect(() => targets({ exclude: [...drawn, 'BLOUSE'] })).toThrow('no products left');
  });

  it('can be written out and read back', () => {
    const sessions = drawSessions(catalog, { count: 5 });
    expect(parseSessions(sessions.map((each) => JSON.stringify(each)).join('\n'))).toEqual(sessions);
  });
});
