import { indexTerms, UNIT_TERMS } from '../../src/analysis/index-terms.ts';
import { termOf, tokenize } from '../../src/analysis/normalize.ts';
import type { Product } from '../../src/analysis/product.ts';
import { findQuantities, type Quantity } from '../../src/analysis/quantities.ts';
import { isUnit, measureOf } from '../../src/analysis/units.ts';
import { capitalize } from '../../src/common/format.ts';
import details from './data/details.json';
import { wordSet } from '../../src/analysis/word-lists.ts';

/** What a detail or an option holds, judged from its header and from all of its cells. */
export type Column = { name: string; label: string } & (
  { is: 'flag' } | { is: 'choice' } | { is: 'quantity'; measure: string; read(cell: string): Quantity[] }
);

const [YES, NO] = [wordSet(details.yes), wordSet(details.no)];
const EMPTY = wordSet(details.empty);
const NOT_COUNTED = wordSet(details.notCounted);
const HEADER_UNIT = /^(.+?)(?:\s*[([](?:in )?([^)\]]+)[)\]]|(?: in)?[ _]([^\s_]+))$/;
const BARE_NUMBER = /^(\d+(?:\.\d+)?)$|^(\d+),(\d\d?)$/;
/** A column is of one type when this share of its filled cells is. */
const AGREEMENT = 0.7;
const SAMPLE = 200;
const MAX_CELL_WORDS = 9;

const tidy = (cell: string) => cell.trim().toLowerCase();
export const flagOf = (cell: string): boolean | null =>
  YES.has(tidy(cell)) ? true : NO.has(tidy(cell)) ? false : null;

function parseHeader(header: string): { label: string; unit?: string } {
  const spaced = (text: string) => capitalize(text.replace(/_|(?<=[a-z]{3})(?=[A-Z][a-z])/g, ' ').trim());
  const [, label, bracketed, last] = HEADER_UNIT.exec(header.trim()) ?? [];
  const written = bracketed ?? (last && UNIT_TERMS.has(last.toLowerCase()) ? last : undefined);
  const unit = written && indexTerms(`1 ${written}`).slice(1).join(' ');
  return unit && isUnit(unit) ? { label: spaced(label), unit } : { label: spaced(header) };
}

/** A bare number is in the header's unit, or else counts what the header names: "Seats", "Number of drawers". */
function cellReader(label: string, unit: string | undefined): (cell: string) => Quantity[] {
  const words = tokenize(label).map(({ word }) => word);
  const counted = words.some((word) => NOT_COUNTED.has(word))
    ? undefined
    : words.findLast((word) => word !== 'count');
  const own = unit ?? (counted && termOf(counted));
  return (cell) => {
    const [bare, plain, whole, decimals] = BARE_NUMBER.exec(cell.trim()) ?? [];
    if (bare) return own ? [{ value: Number(plain ?? `${whole}.${decimals}`), unit: own, label: null }] : [];
    const tokens = tokenize(cell);
    return tokens.length <= MAX_CELL_WORDS && /^\W*\d/.test(cell)
      ? findQuantities(cell, tokens).filter((each) => isUnit(each.unit))
      : [];
  };
}

function columnOf(header: string, cells: readonly string[]): Column {
  const { label, unit } = parseHeader(header);
  const named = { name: label.toLowerCase(), label };
  const isMostly = (count: number) => count > 0 && count >= AGREEMENT * cells.length;
  if (isMostly(cells.filter((cell) => flagOf(cell) !== null).length)) return { ...named, is: 'flag' };
  const read = cellReader(label, unit);
  const measures = cells.flatMap((cell) => read(cell).slice(0, 1)).map((each) => measureOf(each.unit));
  const measure = [...new Set(measures)].find((one) =>
    isMostly(measures.filter((other) => other === one).length),
  );
  // "100% cotton" is a material.
  const isBlend = measure === 'percentage' && !unit && cells.some((cell) => /%\s*\p{L}/u.test(cell));
  return measure && !isBlend ? { ...named, is: 'quantity', measure, read } : { ...named, is: 'choice' };
}

/** Every detail and option of a shop, by its header. */
export function describeColumns(products: readonly Product[]): Map<string, Column> {
  const cells = new Map<string, string[]>();
  for (const product of products) {
    for (const record of [product.details, ...(product.variants ?? []).map(({ options }) => options)]) {
      for (const header in record) {
        if (!cells.has(header)) cells.set(header, []);
        const seen = cells.get(header)!;
        if (seen.length < SAMPLE && record[header] && !EMPTY.has(tidy(record[header])))
          seen.push(record[header]);
      }
    }
  }
  return new Map(Array.from(cells, ([header, sample]) => [header, columnOf(header, sample)]));
}
