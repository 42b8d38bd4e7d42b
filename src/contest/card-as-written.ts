import { cardOf, deriveCard, type CardSource } from './card.ts';
import type { Product } from '../analysis/product.ts';

/**
 * JSON as it was written. `JSON.parse` alone turns `20.0` into `20` and moves integer-like keys to the front,
 * so every string and key is first given the mark `s`, and every number becomes a string marked `n`.
 */
type Written = string | boolean | null | Written[] | { [markedKey: string]: Written };

const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g;
const ESCAPES: Record<string, string> = { '\\': '\\\\', '\n': '\\n', '\r': '\\r', '\t': '\\t' };
const SEARCHED_FIELDS = ['title', 'features', 'details', 'description', 'categories', 'store'];

function parseWritten(line: string): Record<string, Written | undefined> {
  const marked = line.replace(STRING_OR_NUMBER, (token) =>
    token[0] === '"' ? `"s${token.slice(1)}` : `"n${token}"`,
  );
  return JSON.parse(marked.trim()) as Record<string, Written>;
}

function printNumber(written: string): string {
  if (/^-?\d+$/.test(written)) return BigInt(written).toString();
  const value = Number(written);
  const sign = written[0] === '-' ? '-' : '';
  const size = Math.abs(value);
  if (size === Infinity) return `${sign}inf`;
  if (size !== 0 && (size < 1e-4 || size >= 1e16)) {
    return value.toExponential().replace(/e([+-])(\d)$/, 'e$10$2');
  }
  return sign + (Number.isInteger(size) ? size.toFixed(1) : String(size));
}

function escapeCharacter(character: string): string {
  const code = character.codePointAt(0)!;
  const [letter, digits] = code < 0x100 ? ['x', 2] : code < 0x10000 ? ['u', 4] : ['U', 8];
  return ESCAPES[character] ?? `\\${letter}${code.toString(16).padStart(digits, '0')}`;
}

function quote(text: string): string {
  const escaped = text.replace(/(?! )[\\\p{C}\p{Z}]/gu, escapeCharacter);
  return text.includes("'") && !text.includes('"') ? `"${escaped}"` : `'${escaped.replaceAll("'", "\\'")}'`;
}

/** Python's `repr`. */
function represent(value: Written): string {
  if (value === null) return 'None';
  if (typeof value === 'boolean') return value ? 'True' : 'False';
  if (typeof value === 'string')
    return value[0] === 's' ? quote(value.slice(1)) : printNumber(value.slice(1));
  if (Array.isArray(value)) return `[${value.map(represent).join(', ')}]`;
  const pairs = Object.entries(value).map(([key, item]) => `${represent(key)}: ${represent(item)}`);
  return `{${pairs.join(', ')}}`;
}

/** Python's `str`. */
function print(value: Written): string {
  return typeof value === 'string' && value[0] === 's' ? value.slice(1) : represent(value);
}

function isFilled(value: Written): boolean {
  return value !== null && value !== 's' && !(Array.isArray(value) && value.length === 0);
}

function printItems(
  field: Written | undefined,
  separator: string,
  keep: (item: Written) => boolean,
): string[] {
  if (field === undefined || field === null) return [];
  if (Array.isArray(field)) return field.filter(keep).map(print);
  if (typeof field !== 'object') return keep(field) ? [print(field)] : [];
  return Object.entries(field)
    .filter(([, item]) => keep(item))
    .map(([key, item]) => print(key) + separator + print(item));
}

function sourceOf(line: string): CardSource {
  const row = parseWritten(line);
  const field = (name: string) => row[`s${name}`] ?? null;
  return {
    title: field('title') === null ? '' : print(field('title')),
    entries: ['features', 'details'].flatMap((name) => printItems(field(name), ': ', isFilled)),
    text: SEARCHED_FIELDS.flatMap((name) => printItems(field(name), ' ', () => true)).join(' '),
    price: field('price') === null || field('price') === 's' ? null : print(field('price')),
  };
}

/**
 * The card that the contest's simulator derives from `line`, a JSON object, where the product made from it
 * would give another. Importing tidies a row, but the simulated shopper quotes it as written.
 */
export function cardOverride(line: string, product: Product): string[] | undefined {
  const written = deriveCard(sourceOf(line));
  const derived = cardOf(product);
  const same = written.length === derived.length && written.every((entry, at) => entry === derived[at]);
  return same ? undefined : written;
}
