import { remembered } from '../../../src/common/remembered.ts';
import costs from '../data/cost-names.json';
import dictionary from '../data/table-columns.json';
import { tidy } from './html.ts';

const ACRONYMS = new Set(dictionary.acronyms);
const UNITS = new Map(Object.entries(dictionary.units));
const BRACKETED = /\([^()]*\)|\[[^[\]]*\]/g;

const spaced = (name: string) => name.replace(/(\p{Ll}|\d)(\p{Lu}\p{Ll})|(\p{Ll}{2})(\p{Lu})/gu, '$1$3 $2$4');

/** Lower-case words without accents: `ProductName` and ` product_name ` give the same. */
export function wordsOf(name: string): string[] {
  const folded = spaced(name).normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase().replaceAll('ß', 'ss');
  return folded.match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** Every reader asks about every column, and every product has its details under the same few names. */
const MAX_REMEMBERED_NAMES = 5_000;
const keys = remembered<string>(MAX_REMEMBERED_NAMES);

/** A column's name, whatever its case and spacing. */
export const keyOf = (name: string): string => keys([name], () => wordsOf(name).join(''));

/** As shops make an address of a name: `Dark Red` is `dark-red`. */
export const slugOf = (name: string): string =>
  name
    .toLowerCase()
    .replace(/['’]/g, '')
    .normalize('NFD')
    .replace(/(?<=[a-z])\p{M}+/gu, '')
    .normalize('NFC')
    .match(/[\p{L}\p{M}\p{N}]+/gu)
    ?.join('-') ?? '';

export const withoutBrackets = (name: string): string => name.normalize('NFKC').replace(BRACKETED, ' ');

/** A column's name as a detail's label: `SLEEVE LENGTH` is `Sleeve Length`, and `weightInGms` is `Weight (g)`. */
export function labelOf(name: string): string {
  const [, main, bracketed] = /^([^([]*)(.*)$/s.exec(name.normalize('NFKC'))!;
  const capitalized = (word: string) =>
    ACRONYMS.has(word) ? word.toUpperCase() : word.replace(/^\p{L}/u, (letter) => letter.toUpperCase());
  const words = spaced(main)
    .toLowerCase()
    .replace(/(?<=\p{L}{3})(colou?r)$/u, ' $1')
    .trim()
    .split(/[\s_.]+/);
  const unit = UNITS.get(bracketed ? keyOf(bracketed) : words.length > 1 ? words[words.length - 1] : '');
  if (unit && !bracketed) words.splice(words.at(-2) === 'in' && words.length > 2 ? -2 : -1);
  const rest = unit ? `(${unit})` : main === main.toUpperCase() ? bracketed.toLowerCase() : bracketed;
  return tidy(`${words.map(capitalized).join(' ')} ${rest}`);
}

export const labelOfSlug = (slug: string): string =>
  /^[a-z\d-]+$/.test(slug) ? labelOf(slug.replaceAll('-', ' ')) : slug;

const anyOf = (list: readonly string[]) => `(?:${list.join('|')})`;
const COST = new RegExp(
  anyOf([
    `(?!${anyOf(costs.innocentStems)}|${anyOf(costs.innocentWords)}\\b)${anyOf(costs.stems)}`,
    `\\b${anyOf(costs.words)}\\b`,
    `${anyOf(costs.beforeAmount)} ?(?:unit ?)?${anyOf(costs.amounts)}`,
    `price ?${anyOf(costs.afterPrice)}`,
    `^(?:unit |net )?${anyOf(costs.wholeNames)}(?: net| each)?$`,
  ]),
);

const verdicts = remembered<boolean>(MAX_REMEMBERED_NAMES);

/** What the shop paid, or anything that it can be worked out from. */
export const isCostName = (name: string): boolean =>
  verdicts([name], () => COST.test(wordsOf(name).join(' ')));

/** Whether a cell that packs several values names a cost among them: `cost=4.20`, `{'Cost price': 4}`. */
export function holdsCost(text: string): boolean {
  return [...text.matchAll(/[:=]\s*['"]?\W?\d/g)].some(({ index }) =>
    isCostName(
      text
        .slice(Math.max(0, index - 30), index)
        .split(/[,;|{]/)
        .at(-1)!,
    ),
  );
}
