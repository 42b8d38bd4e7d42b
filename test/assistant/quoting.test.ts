import { describe, expect, test } from 'vitest';
import { createAgent } from '../../src/contest/agent.ts';
import { catalogOf, product } from '../support/catalog.ts';

const belt = (id, features, rating_number = 1) =>
  product(id, 'Belt', { features, rating_number, categories: ['Men', 'Belts'] });
const catalog = catalogOf([
  belt('famous', ['Buckle closure', 'Hand wash only', 'Imported'], 9000),
  belt('swapped', ['Hand wash only', 'Buckle closure', 'Imported']),
  belt('twin', ['Buckle closure', 'Hand wash only', 'Imported'], 50),
  belt('faux', ['Faux leather strap with no holes', 'Ratchet closure']),
  belt('real', ['Full grain leather', 'Pin closure'], 500),
  product('bag', 'Bag', {
    features: ['Hand wash only', 'Buckle closure'],
    rating_number: 99_000,
    categories: ['Men', 'Bags'],
  }),
]);

function replies(messages, options) {
  const agent = createAgent(catalog, options);
  agent.reset('s', {});
  return messages.map((message, at) => {
    const reply = agent.respond('s', message, at + 1, 10);
    return {
      ...reply,
      ids: reply.recommendations.map(({ parent_asin }) => parent_asin),
      ranking: agent.state('s').ranking,
    };
  });
}

const browsing = "I'm looking for Men Belts, but I'm still exploring.";

describe('a shopper who quotes listings', () => {
  test('gets one pick at the head of a full grid', () => {
    const [{ ids, ranking, ask_attribute }] = replies([browsing]);
    expect(ids).toEqual(['famous']);
    expect(ranking).toHaveLength(5);
    expect(ranking[0]).toBe('famous');
    expect(ask_attribute).not.toBeNull();
  });

  test('is led to the product whose card has those words in that order, in any sentence', () => {
    expect(replies(['Got any Men Belts? It has to have this: Hand wash only.'])[0].ids).toEqual(['swapped']);
  });

  test('is not shown the same pick twice, though it stays in the grid', () => {
    const [first, second] = replies([
      "I'm looking for Men Belts. A key requirement is: Buckle closure.",
      'For that, what matters is: Hand wash only; Imported.',
    ]);
    expect([first.ids, second.ids]).toEqual([['famous'], ['twin']]);
    expect(second.ranking).toContain('famous');
  });

  test('is shown an earlier pick again after a change of mind', () => {
    const turns = replies([
      "I'm looking for Men Belts. Imported",
      'For that, what matters is: Buckle closure; Hand wash only.',
      'Actually, ignore my earlier preference. What I need is: Buckle closure.',
    ]);
    expect(turns.at(-1).ids).toEqual(['famous']);
  });

  test('is shown an earlier pick again on returning to their first requirement, with no word of a change', () => {
    const turns = replies([
      "I'm looking for Men Belts. Imported",
      'For that, what matters is: Buckle closure; Hand wash only.',
      'Buckle closure.',
    ]);
    expect(turns.map(({ ids }) => ids)).toEqual([['famous'], ['twin'], ['famous']]);
  });

  test('is taken to have nothing to add when a reply names nothing, but not when it declines', () => {
    const shop = catalogOf([
      belt('first', ['Buckle closure', 'Imported'], 9000),
      belt('longer', ['Buckle closure', 'Hand wash only'], 900),
      belt('brief', ['Buckle closure'], 500),
    ]);
    const secondPick = (reply) => {
      const agent = createAgent(shop);
      agent.reset('s', {});
      agent.respond('s', "I'm looking for Men Belts. A key requirement is: Buckle closure.", 1, 10);
      return agent.respond('s', reply, 2, 10).recommendations[0].parent_asin;
    };
    expect(secondPick('Hmm.')).toBe('brief');
    expect(secondPick('No preference.')).toBe('longer');
  });

  test('who forgets one entry is not held to it at every later question', () => {
    const shop = catalogOf([
      belt('forgotten', ['Buckle closure', 'Hand wash only', 'Imported', 'Reversible'], 90_000),
      belt('rival', ['Buckle closure', 'Imported', 'Reversible', 'Braided strap']),
      ...Array.from({ length: 200 }, (_, at) => belt(`plain-${at}`, ['Pin closure'])),
    ]);
    const agent = createAgent(shop, { disable: ['rotation'] });
    agent.reset('s', {});
    const firsts = [
      "I'm looking for Men Belts. A key requirement is: Buckle closure.",
      'For that, what matters is: Imported; Reversible.',
      "I don't have an additional preference for other.",
    ].map((message, at) => agent.respond('s', message, at + 1, 10).recommendations[0].parent_asin);
    expect(firsts).toEqual(['forgotten', 'rival', 'forgotten']);
  });

  test('gets a strong fit despite a violation, and is told so', () => {
    const last = replies([
      "I'm looking for Men Belts. A key requirement is: leather.",
      'For that, what matters is: Faux leather strap with no holes; Ratchet closure.',
    ]).at(-1);
    expect(last.ids).toEqual(['faux']);
    expect(last.message).toMatch(/(relaxed|against) “leather”/);
  });

  test('is not asked again what they declined', () => {
    const [{ ask_attribute: asked }] = replies([browsing]);
    const [, second] = replies([
      browsing,
      `I don't have a preference for ${asked}; please use your judgment.`,
    ]);
    expect([asked, null]).not.toContain(second.ask_attribute);
  });
});

test('a shopper who uses their own words keeps the same best product from turn to turn', () => {
  const turns = replies(['a belt with a buckle', 'thanks', 'for men']);
  expect(turns.map(({ ids }) => ids[0])).toEqual(['famous', 'famous', 'famous']);
  expect(turns[0].ids.length).toBeGreaterThan(1);
  expect(turns.map(({ ask_attribute }) => ask_attribute)).not.toContain('other');
});
