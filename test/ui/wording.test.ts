import { describe, expect, it } from 'vitest';
import { splitReply } from '../../src/ui/assistant/reply.ts';
import { isSetAside } from '../../src/ui/results/chips.ts';
import { describeCount } from '../../src/ui/results/count.ts';
import { catalogOf, converse, product } from '../support/catalog.ts';

describe('a reply', () => {
  const asking = (text): any => [{ op: 'turn' }, { op: 'answered', question: text ? { text } : null }];

  it.each([
    ['Added red. 7 products match. ', 'What size do you need?'],
    ['Added “dr. Who”. ', 'One more thing. Is St. John the brand?'],
    ['', 'Any color in mind?'],
    ['One product matches. ', ''],
  ])('is split into "%s" and "%s"', (news, question) => {
    expect(splitReply({ reply: news + question, events: asking(question) })).toEqual({ news, question });
  });

  it('is all news if it leaves the question unsaid', () => {
    const turn = { reply: 'Goodbye!', events: asking('Any color in mind?') };
    expect(splitReply(turn)).toEqual({ news: 'Goodbye!', question: '' });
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
    const relaxed: any = [{ kind: 'category', label: 'mower', constraintIds: [] }];
    expect(describeCount({ total: 54, fitCount: 0, relaxed, state })).toBe('54 products');
  });
});

it('each of two alternatives that nothing meets is marked as set aside, and no other chip is', () => {
  const coats = catalogOf([product('green', 'Green Wool Coat', { price: 80 })]);
  const { view } = converse(coats, ['a red or blue wool coat under $100']);
  const marked = view.state.constraints.filter(({ id }) => isSetAside(view, id));
  expect(marked.map(({ value }) => value)).toEqual(['red', 'blue']);
  expect([isSetAside(view, 'category'), isSetAside(view, 'budget')]).toEqual([false, false]);
});
