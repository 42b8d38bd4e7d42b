import fc from 'fast-check';
import { expect, test } from 'vitest';
import { eachSharedRow } from '../../src/common/sorted.ts';
import {
  addRow,
  addRows,
  emptySet,
  overlapCounter,
  pack,
  rowsOfSet,
  unpack,
} from '../../src/search/row-set.ts';
import {
  bestRows,
  placeOf,
  rowsPassing,
  rowsPassingAll,
  rowsWhere,
  unionOf,
  withRows,
} from '../../src/search/rows.ts';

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

test('a packed set has the same rows and overlaps, whether it is kept as bits or as a list', () => {
  const setOf = (rows) => addRows(emptySet(SIZE), rows);
  expect([pack(setOf([3]), SIZE).byteLength, pack(setOf([...Array(SIZE).keys()]), SIZE).byteLength]).toEqual([
    2, 16,
  ]);
  forAnyTwoLists((many, others) => {
    const lists = [many, many.slice(0, 3), others.slice(-2)];
    const packed = lists.map((rows) => pack(setOf(rows), SIZE));
    expect(packed.map((each) => rowsOfSet(unpack(each, SIZE)))).toEqual(lists);
    for (const picked of [[0], [1], [0, 2], [1, 2]])
      expect(overlapCounter(others, SIZE)(picked.map((at) => packed[at]))).toBe(
        others.filter((row) => picked.some((at) => lists[at].includes(row))).length,
      );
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

test('two lists give each row that they share, and their union', () => {
  forAnyTwoLists((rows, others) => {
    const shared = [];
    eachSharedRow(rows, others.subarray(0, 5), (at, other) => shared.push([rows[at], others[other]]));
    expect(shared).toEqual(
      [...others.subarray(0, 5)].filter((row) => rows.includes(row)).map((row) => [row, row]),
    );
    expect(unionOf(rows, others)).toEqual(Uint32Array.from(new Set([...rows, ...others])).sort());
  });
});

test('several sieves keep the rows that pass them all', () => {
  const byRemainder = (divisor) =>
    [new Uint8Array(SIZE).map((_, row) => row % divisor), Uint8Array.of(1, 0, 0)] as const;
  forAnyTwoLists((rows) => {
    expect(rowsPassingAll(rows, [2, 3].map(byRemainder))).toEqual(rows.filter((row) => row % 6 === 0));
    expect(rowsPassingAll(rows, [])).toEqual(rows);
  });
});

test('the best rows are the head of a full sort, with ties in the order of the rows', () => {
  const scores = fc.array(fc.nat(9), { minLength: SIZE, maxLength: SIZE });
  fc.assert(
    fc.property(someRows, scores, fc.nat(30), (rows, score, limit) => {
      const sorted = [...rows].sort((a, b) => score[b] - score[a] || a - b);
      expect(bestRows(rows, score, limit)).toEqual(sorted.slice(0, limit));
    }),
    { seed: 1 },
  );
});
