import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addRow, emptySet, overlapCounter, rowsOfSet } from '../../src/search/row-set.ts';
import { placeOf, rowsPassing, rowsWhere, withRows } from '../../src/search/rows.ts';

const SIZE = 100;
const someRows = fc
  .uniqueArray(fc.nat(SIZE - 1), { size: 'medium' })
  .map((rows) => Uint32Array.from(rows).sort());
const forAnyTwoLists = (check) => fc.assert(fc.property(someRows, someRows, check), { seed: 1 });

test('a set gives back its rows, and counts those that it shares with a list', () => {
  forAnyTwoLists((members, others) => {
    const set = emptySet(SIZE);
    for (const row of members) addRow(set, row);
    expect(rowsOfSet(set)).toEqual(members);
    expect(overlapCounter(others, SIZE)([set])).toBe(others.filter((row) => members.includes(row)).length);
  });
});

test('rows added in any order are merged in ascending order', () => {
  forAnyTwoLists((rows, others) => {
    const added = [...others].filter((row) => placeOf(rows, row) < 0).reverse();
    expect(withRows(rows, added)).toEqual(Uint32Array.from(new Set([...rows, ...others])).sort());
  });
});

test('a filtered list is untouched by filters run during it and after it', () => {
  forAnyTwoLists((rows, others) => {
    const shared = rowsWhere(rows, (row) => rowsWhere(others, (other) => other === row).length > 0);
    rowsPassing(others, new Uint8Array(SIZE), Uint8Array.of(1));
    expect(shared).toEqual(rows.filter((row) => others.includes(row)));
  });
});
