import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { demoProducts } from '../../catalog/demo/generate.ts';
import { createShop } from '../../src/compose.ts';
import { DialogueLog, replay } from '../../src/dialogue/log.ts';
import { emptyState } from '../../src/dialogue/reduce.ts';
import { validatePatch } from '../../src/dialogue/validate.ts';
import { catalogOf, converse } from '../support/catalog.ts';
import { sampleMessages } from '../support/dialogues.ts';
import { propertyOptions } from '../support/property.ts';

const catalog = catalogOf(demoProducts(3, 400));
const conversations = fc.array(fc.constantFrom(...sampleMessages()), { minLength: 1, maxLength: 6 });
const eventsOf = ({ results }) => results.flatMap(({ events }) => events);
/** The state without the record of who said what when, which an undo leaves alone. */
const request = (state) => ({ ...state, turn: 0, exchanges: [] });
const black = { attribute: 'color', value: 'black', polarity: 'want', strength: 'must' };

describe('the log', () => {
  test('replays to the state after each turn, also once stored as JSON', () => {
    fc.assert(
      fc.property(conversations, (said) => {
        const { results } = converse(catalog, said);
        results.forEach(({ view }, at) => {
          const stored = JSON.parse(JSON.stringify(eventsOf({ results: results.slice(0, at + 1) })));
          expect(replay(stored)).toEqual(view.state);
        });
      }),
      propertyOptions(),
    );
  });

  test('is the same each time for the same conversation', () => {
    fc.assert(
      fc.property(conversations, (said) => {
        const [one, other] = [said, said].map((each) => JSON.stringify(eventsOf(converse(catalog, each))));
        expect(one).toBe(other);
      }),
      propertyOptions(30),
    );
  });

  test('undoes any change, whether by word or by button, and keeps its events', () => {
    const change = fc.constantFrom('make it mustard', 'no velvet', 'under $37', 'start over, a fedora', {
      patch: [{ op: 'setSort', sort: 'price_high' }],
    });
    const undo = fc.constantFrom('undo', 'undo that', { patch: [{ op: 'undo' }] });
    fc.assert(
      fc.property(conversations, change, undo, (said, changing, undoing) => {
        const { results } = converse(catalog, [...said, changing, undoing]);
        const [before, changed, after] = results.slice(-3).map(({ view }) => request(view.state));
        fc.pre(JSON.stringify(before) !== JSON.stringify(changed));
        expect(after).toEqual(before);
        expect(new DialogueLog(eventsOf({ results })).events).toEqual(eventsOf({ results }));
      }),
      propertyOptions(),
    );
  });

  test('undoes its way back to nothing', () => {
    fc.assert(
      fc.property(conversations, (said) => {
        const undos = said.map(() => ({ patch: [{ op: 'undo' }] }));
        const { view } = converse(catalog, [...said, ...undos]);
        expect(request(view.state)).toEqual(emptyState());
        expect(view.canUndo).toBe(false);
      }),
      propertyOptions(40),
    );
  });

  test('passes over small talk when undoing', () => {
    const { view } = converse(catalog, ['boots', 'black', 'thanks!', 'undo']);
    expect(view.state).toMatchObject({ category: { value: 'boots' }, constraints: [] });
  });

  test('is refused when damaged, with the place of the fault', () => {
    const damaged = [
      { op: 'turn', heard: null },
      { op: 'add', wish: { ...black, polarity: 'maybe' } },
    ];
    expect(() => createShop(catalog).open('x', damaged)).toThrow(/damaged at 1\.wish\.polarity/);
  });
});

describe('a patch', () => {
  test.each([
    ['an unknown operation', [{ op: 'explode' }], /not valid at 0\.op/],
    ['a negative price', [{ op: 'setPrice', price: { min: null, max: -1, around: null } }], /price\.max/],
    ['a wish that is gone', [{ op: 'remove', id: 7, reason: 'removed' }], /no longer part/],
  ])('with %s is refused', (_, patch, message) => {
    expect(() => validatePatch(patch, emptyState())).toThrow(message);
  });

  test('that is refused changes nothing', () => {
    const { shop, view } = converse(catalog, ['boots']);
    expect(() => shop.send('test', { patch: [{ op: 'add', wish: black }, { op: 'explode' }] })).toThrow();
    expect(request(shop.send('test', { patch: [] }).view.state)).toEqual(request(view.state));
  });
});
