import { describe, expect, it } from 'vitest';
import { splitReply } from '../../src/ui/assistant/reply.ts';
import { describeCount } from '../../src/ui/results/count.ts';

describe('a reply', () => {
  it.each([
    ['Added red. 7 products match. ', 'What size do you need?'],
    ["I can't confirm “black”. ", 'Is there a material you prefer?'],
    ['Hello! ', 'What are you shopping for?'],
    ['Kept it low. ', 'Is $19.99 too much?'],
    ['', 'Any color in mind?'],
    ['One product matches. ', ''],
  ])('is split into "%s" and "%s"', (news, question) => {
    expect(splitReply(news + question)).toEqual({ news, question });
  });
});

describe('the count of results', () => {
  const state: any = { category: { value: 'mower' } };

  it.each([
    [1200, 1200, '1,200 products'],
    [1, 1, '1 product'],
    [74, 7, '7 matches · 67 close'],
    [9, 1, '1 match · 8 close'],
    [54, 0, 'No sure match · 54 close'],
  ])('of %i, with %i that fit, is "%s"', (total, fitCount, words) => {
    expect(describeCount({ total, fitCount, relaxed: [], state })).toBe(words);
  });

  it('calls nothing close to a kind of item that the shop lacks', () => {
    expect(describeCount({ total: 54, fitCount: 0, relaxed: ['mower'], state })).toBe('54 products');
  });
});
