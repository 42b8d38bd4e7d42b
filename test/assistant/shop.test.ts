import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { demoProducts } from '../../catalog/demo/generate.ts';
import { createShop } from '../../src/compose.ts';
import { lowestPrice } from '../../src/analysis/product.ts';
import { catalogOf, converse, product } from '../support/catalog.ts';
import { propertyOptions } from '../support/property.ts';

const catalog = catalogOf(demoProducts(5, 1500));

describe('questions', () => {
  test('come with answers whose counts are what tapping them gives', () => {
    const { question } = converse(catalog, ['a dress for women']).view;
    expect(question.choices.length).toBeGreaterThan(1);
    for (const choice of question.choices) {
      expect(converse(catalog, ['a dress for women', { choice }]).view.fitCount, choice.value).toBe(
        choice.count,
      );
    }
  });

  test('are never one whose every answer keeps every product', () => {
    const variants = ['7', '8', '9', '10'].map((Size) => ({ options: { Size }, price: 50 }));
    const boots = Array(10)
      .fill(['Suede', 'Suede', 'Canvas'])
      .flat()
      .map((material, at) => product(`B${at}`, `Black ${material} Boots`, { variants }));
    const { question } = converse(catalogOf(boots), ['black boots under $60']).view;
    expect(question.attribute).toBe('material');
  });

  test('are pointed, and never one that was answered or declined', () => {
    const { results } = converse(catalog, ['black shoes', ...Array(6).fill('no preference')]);
    const asked = results.flatMap(({ view }) => view.question?.attribute ?? []);
    expect(asked.length).toBeGreaterThan(3);
    expect(new Set(asked).size).toBe(asked.length);
    expect(asked).not.toContain('color');
    expect(asked).not.toContain('other');
  });
});

test('a question stands after a tap that does not answer it', () => {
  const { view, ids } = converse(catalog, ['a dress for women']);
  const after = converse(catalog, ['a dress for women', { patch: [{ op: 'reject', products: [ids[0]] }] }]);
  expect(after.view.question).toMatchObject({ attribute: view.question.attribute, text: view.question.text });
});

describe('the shop', () => {
  test('says how a preference orders the results once only', () => {
    const { results } = converse(catalog, ['a dress for a wedding', 'blue']);
    expect(results.map(({ message }) => message.includes('with the best for'))).toEqual([true, false]);
  });

  test('offers only kinds of what was asked for as types', () => {
    const { values } = converse(catalog, ['boots']).view.facets.find(({ attribute }) => attribute === 'type');
    for (const { value } of values) expect(value).toMatch(/boots$/);
  });

  test('completes "with" by details, and not by other products', () => {
    const offered = createShop(catalog).suggest('a dress with lo');
    expect(offered).toContain('a dress with long sleeve');
    expect(offered).not.toContain('a dress with loafers');
  });

  test('opens with examples and categories that all find products', () => {
    const { examples, categories } = createShop(catalog).info();
    expect(examples).toHaveLength(4);
    expect(categories.length).toBeGreaterThan(7);
    for (const example of examples)
      expect(converse(catalog, [example]).view.fitCount, example).toBeGreaterThan(0);
    for (const { choice } of categories)
      expect(converse(catalog, [{ choice }]).view.fitCount).toBeGreaterThanOrEqual(choice.count);
  });

  test('pages through the whole grid without a repeat', () => {
    const { shop, view, ids } = converse(catalog, ['shoes']);
    const rest = shop.results('test', ids.length, 10_000).map(({ id }) => id);
    expect(new Set([...ids, ...rest]).size).toBe(view.total);
  });

  test('offers the alternatives to a chosen color in its facet', () => {
    const { view } = converse(catalog, ['black shoes']);
    const { values } = view.facets.find(({ attribute }) => attribute === 'color');
    expect(values.find(({ value }) => value === 'black')).toMatchObject({
      constraintId: view.state.constraints[0].id,
      count: view.fitCount,
    });
    expect(values.length).toBeGreaterThan(3);
  });

  test('marks the words of a listing that match', () => {
    const { shop, ids } = converse(catalog, ['leather boots']);
    expect(shop.detail('test', ids[0]).marks.join(' ')).toMatch(/leather|suede/i);
    expect(shop.detail('test', 'gone')).toBeNull();
  });

  test('shows more like a product, and drops one that is turned down', () => {
    const [liked] = converse(catalog, ['backpack']).view.cards;
    const alike = converse(catalog, [{ patch: [{ op: 'like', product: liked.id }] }]);
    expect(alike.ids).not.toContain(liked.id);
    expect(alike.view.cards[0].look.types).toContain('backpack');
    expect(
      converse(catalog, ['backpack', { patch: [{ op: 'reject', products: [liked.id] }] }]).ids,
    ).not.toContain(liked.id);
  });

  test('moves on to other products for "show more"', () => {
    const [first, second] = converse(catalog, ['shoes', 'show me more']).results;
    expect(first.view.cards.slice(0, 10).map(({ id }) => id)).not.toContain(second.view.cards[0].id);
  });

  test('completes the word being typed from the catalog', () => {
    const shop = createShop(catalog);
    expect(shop.suggest('warm black bo')).toContain('warm black boots');
    expect(shop.suggest('boots ')).toEqual([]);
  });

  test('traces an earlier turn as it was answered', () => {
    const { shop, results } = converse(catalog, ['leather boots', 'black', 'under $200']);
    const trace = shop.trace('test', 2);
    expect(trace.patch).toMatchObject([
      { op: 'add', wish: { value: 'black' } },
      { op: 'word', wording: 'black' },
    ]);
    expect(trace.products[0].id).toBe(results[1].view.cards[0].id);
    expect(trace.candidates).toBeLessThan(shop.trace('test', 1).candidates);
    expect(() => shop.trace('test', 4)).toThrow(/no turn 4/);
  });
});

describe('whatever is said', () => {
  const pick = (words) => fc.constantFrom(...words.split(', '));
  const quality = pick(
    'black, red, navy, leather, cotton, wool, striped, floral, waterproof, long sleeves, gold',
  );
  const message = fc.oneof(
    fc.tuple(quality, pick('boots, dress, bag, jacket, necklace')).map((words) => words.join(' ')),
    fc.tuple(pick('no, must be, make it, maybe, anything but'), quality).map((words) => words.join(' ')),
    pick(
      'under $15, under $60, over $300, for men, size M, undo, cheaper, none of these, show more, no preference, start over',
    ),
  );
  const messages = fc.array(message, { minLength: 1, maxLength: 6 });

  test('no result breaks an exclusion, nor a must unless the reply says so', () => {
    fc.assert(
      fc.property(messages, (said) => {
        const { shop, view, message: reply } = converse(catalog, said);
        const { constraints, price } = view.state;
        const relaxed = view.relaxed.map(({ label }) => label);
        for (const card of shop.results('test', 0, 100)) {
          const { Color = '' } = catalog.product(catalog.rowOf(card.id)).details;
          for (const { attribute, value, polarity, strength } of constraints) {
            if (attribute === 'color' && polarity === 'avoid' && strength === 'must')
              expect(Color.toLowerCase()).not.toBe(value);
          }
          const payable = lowestPrice(catalog.product(catalog.rowOf(card.id)), Date.now());
          if (price.max !== null && payable > price.max)
            expect(reply).toMatch(/relaxed[^.]*\$|\$[^.]*relaxed/);
          for (const { label, verdict } of card.reasons) {
            const isMust = constraints.some(
              ({ value, strength }) => strength === 'must' && label.includes(value),
            );
            if (verdict === 'relaxed' && isMust) expect(relaxed).toContain(label);
          }
        }
        for (const label of view.total ? relaxed : []) expect(reply).toContain(`“${label}”`);
      }),
      propertyOptions(60),
    );
  });

  test('the stored log reopens to the same view', () => {
    fc.assert(
      fc.property(messages, (said) => {
        const { results, view } = converse(catalog, said);
        const stored = JSON.parse(JSON.stringify(results.flatMap(({ events }) => events)));
        expect(createShop(catalog).open('again', stored)).toEqual(view);
      }),
      propertyOptions(30),
    );
  });

  test('no text breaks a turn', () => {
    const text = fc.oneof(
      fc.string({ unit: 'binary', maxLength: 60 }),
      fc.string({ maxLength: 200 }),
      message,
    );
    fc.assert(
      fc.property(fc.array(text, { minLength: 1, maxLength: 3 }), (said) => {
        expect(converse(catalog, [said.join(' '), ...said]).message).not.toBe('');
      }),
      propertyOptions(),
    );
  });
});
