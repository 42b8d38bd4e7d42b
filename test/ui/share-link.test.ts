import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { replay } from '../../src/dialogue/log.ts';
import { emptyState } from '../../src/dialogue/reduce.ts';
import { validatePatch } from '../../src/dialogue/validate.ts';
import { WinnowError } from '../../src/common/errors.ts';
import { formatRoute, parseRoute } from '../../src/ui/navigation/route.ts';
import { NO_SEARCH, patchToward, SETTABLE, searchOf } from '../../src/ui/navigation/search.ts';
import { decodeSearch, encodeSearch } from '../../src/ui/navigation/share-link.ts';
import frozen from '../fixtures/frozen/share-link-v1.json';
import { propertyOptions } from '../support/property.ts';

const words = fc.oneof(
  fc.string({ unit: 'grapheme', minLength: 1, maxLength: 12 }),
  fc.constantFrom('a;b:c', 'x&y=z', '?p=1', '100%', 'a+b c', '#/lab', '__proto__'),
);
const named = { value: words, concept: words, said: words };
const amount = fc.option(fc.double({ min: 0, max: 1e22, noNaN: true }).map(Math.abs));
const searches = fc.record(
  {
    category: fc.option(fc.record(named, { requiredKeys: ['value'] })),
    wishes: fc.array(
      fc.record(
        {
          ...named,
          attribute: words,
          polarity: fc.constantFrom('want', 'avoid'),
          strength: fc.constantFrom('must', 'prefer'),
          group: words,
          quoted: fc.constant(true),
        },
        { requiredKeys: ['attribute', 'value', 'polarity', 'strength'] },
      ),
      { maxLength: 5 },
    ),
    price: fc.record({ min: fc.constant(null), max: amount, around: amount }),
    sort: fc.constantFrom('relevance', 'price_low', 'rating'),
    like: fc.option(words),
    rejected: fc.array(words, { minLength: 1 }),
    catalog: fc.record({ id: words, name: words }),
  },
  { requiredKeys: ['category', 'wishes', 'price', 'sort', 'like'] },
);
const frozenCode = parseRoute(frozen.fragment).search;

describe('a share link', () => {
  it('of version 1 is still read, and written the same', () => {
    expect(decodeSearch(frozenCode)).toEqual(frozen.search);
    expect(encodeSearch(frozen.search)).toBe(frozenCode);
  });

  it('carries any search and product through an address unchanged', () => {
    fc.assert(
      fc.property(searches, fc.option(words), (search, product) => {
        const address = formatRoute({ page: 'shop', search: encodeSearch(search), product });
        const route = parseRoute(new URL(address, 'https://shop.example/').hash);
        expect(decodeSearch(route.search)).toEqual(search);
        expect(route.product).toBe(product);
      }),
      propertyOptions(),
    );
  });

  it('of arbitrary or mangled text gives a patch that the engine takes, or a plain refusal', () => {
    const mangled = fc
      .tuple(fc.nat(frozenCode.length), fc.nat(12), fc.string({ unit: 'binary', maxLength: 6 }))
      .map(([at, cut, insert]) => frozenCode.slice(0, at) + insert + frozenCode.slice(at + cut));
    fc.assert(
      fc.property(fc.oneof(fc.string({ unit: 'binary' }), mangled), (code) => {
        try {
          validatePatch(patchToward(decodeSearch(parseRoute(`#/s/${code}`).search)), emptyState());
        } catch (error) {
          expect(error).toBeInstanceOf(WinnowError);
        }
      }),
      propertyOptions(),
    );
  });

  it('carries any further field of a wish', () => {
    const wishes = [{ ...frozen.search.wishes[0], later: { min: 1.5, unit: 'a;b' } }];
    expect(decodeSearch(encodeSearch({ ...NO_SEARCH, wishes })).wishes).toEqual(wishes);
  });

  it('carries every field of the state but those of the talk: a new one needs a `setX` operation', () => {
    const talk = ['turn', 'generation', 'superseded', 'noPreference', 'skipped', 'exchanges'];
    const carried = [...SETTABLE, 'constraints', 'like', 'rejected', 'wording'];
    expect(Object.keys(emptyState()).filter((field) => ![...talk, ...carried].includes(field))).toEqual([]);
  });

  it('from a newer version is refused as such', () => {
    expect(() => decodeSearch('2/item=boots')).toThrow(/newer version/);
  });

  it.each([
    'boots',
    '1/',
    '1/item=',
    '1/max=-5',
    '1/max=lots',
    '1/min=9&max=1',
    '1/sort=up',
    '1/want=color',
    '1/constructor=color:red',
    `1/${'want=color:red&'.repeat(5000)}max=1`,
    '1/want=color:red;quoted:{',
  ])('that is damaged is refused (%#)', (code) => {
    expect(() => decodeSearch(code)).toThrow(/damaged/);
  });
});

describe('going back to a search', () => {
  const after = (...patches) =>
    replay(
      patches.flatMap((patch) => [
        { op: 'turn', heard: null },
        ...patch,
        { op: 'answered', question: null, picks: [], shown: [] },
      ]),
    );
  const there = patchToward(frozen.search);

  it('takes no patch when the state is already there', () => {
    expect(patchToward(frozen.search, after(there))).toEqual([]);
  });

  it.each([NO_SEARCH, decodeSearch('1/item=boots&prefer=color:navy&avoid=material:leather&around=50')])(
    'leaves exactly that search (%#)',
    (search) => {
      const state = after(there, patchToward(search, after(there)));
      expect(searchOf(state)).toEqual({ ...search, wishes: expect.arrayContaining(search.wishes) });
      expect(state.constraints).toHaveLength(search.wishes.length);
    },
  );
});
