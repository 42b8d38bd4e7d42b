import { convert, type Length } from 'convert';
import data from './data/units.json';

interface UnitEntry {
  measure: string;
  /** What the `convert` library calls it. A unit without one is the only unit of its measure. */
  symbol?: string;
  shown?: string;
}

const UNITS = new Map<string, UnitEntry>(Object.entries(data.units));
const BASES = new Map(Object.entries(data.bases));
const LABELS = new Map(
  Object.entries(data.labels).flatMap(([label, words]) => words.split(' ').map((word) => [word, label])),
);
const factors = new Map<string, number>();

export const isUnit = (term: string): boolean => UNITS.has(term);

/** `length` for `inch`. A thing that is counted is its own measure. */
export const measureOf = (unit: string): string => UNITS.get(unit)?.measure ?? unit;

/** How many of its measure's base unit there are in one of this unit. */
export function factorOf(unit: string): number {
  const { symbol, measure } = UNITS.get(unit) ?? {};
  if (!symbol) return 1;
  // The library's types take one measure at a time, and it checks the units itself.
  if (!factors.has(unit)) factors.set(unit, convert(1, symbol as Length).to(BASES.get(measure!) as Length));
  return factors.get(unit)!;
}

/** The one name for what a word says was measured: `width` for "W" and "wide". */
export const labelFor = (word: string): string | undefined => LABELS.get(word);

export function unitLabel(unit: string): string {
  const entry = UNITS.get(unit);
  return entry?.shown ?? entry?.symbol ?? unit;
}

/** `1.5 kg`, `40%`. */
export function formatQuantity(value: number, unit: string): string {
  return `${Number(value.toPrecision(4))}${unit === 'percent' ? '' : ' '}${unitLabel(unit)}`;
}
